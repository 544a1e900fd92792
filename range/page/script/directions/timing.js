// Timing the methods, in slices, so that the page still answers.

import { call } from "../library.js";

const ROUNDS = 7;
/** Some browsers' clocks tick only once a millisecond. */
const BATCH_MS = 20;
const FIRST_BATCH = 10_000;
/** A clock that is held still must not hang the page. */
const MAX_BATCH = 20_000_000;
const NS_PER_MS = 1e6;

/**
 * The methods take turns, and each keeps its best batch, since other work only ever adds time.
 * @param {string[]} methods
 * @param {() => boolean} isWanted
 * @returns {Promise<number[] | undefined>} The nanoseconds that each takes for a direction, unless
 *   they stopped being wanted.
 */
export async function timeMethods(methods, isWanted) {
  const best = methods.map(() => Infinity);
  const batches = methods.map(() => FIRST_BATCH);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, method] of methods.entries()) {
      await new Promise((resume) => setTimeout(resume));
      if (!isWanted()) return undefined;
      let elapsed = timeBatch(method, batches[index]);
      while (elapsed < BATCH_MS && batches[index] < MAX_BATCH) {
        batches[index] *= 2;
        elapsed = timeBatch(method, batches[index]);
      }
      best[index] = Math.min(best[index], (elapsed * NS_PER_MS) / batches[index]);
    }
  }
  return best;
}

/**
 * @param {string} method
 * @param {number} samples
 * @returns {number} In milliseconds.
 */
function timeBatch(method, samples) {
  const start = performance.now();
  call("run_directions", { method, samples, seed: 1 });
  return performance.now() - start;
}
