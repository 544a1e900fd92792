// The rows of `scattershot table` for a folder. See wasm/src/arsenal.rs.

import { chainOf, fingerprint, packed } from "../disk/files.js";
import { ask, call, Refusal } from "../library.js";
import { rows as inRows } from "../ui/picture.js";

/** @import { DiskFile } from "../disk/files.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @typedef {{ file: DiskFile, name: string, kind: string }} Entry */
/** @typedef {{ path: string, place: number[], message: string, isError: boolean }} Remark */
/**
 * One weapon in one stance.
 * @typedef {object} Row
 * @property {string} id The same after the folder is read again.
 * @property {string} name
 * @property {DiskFile[]} chain Its file, and then its parents.
 * @property {number} index Of its stance. The base is 0.
 * @property {string} stance
 * @property {string[][]} inputs What the game says in that stance.
 * @property {boolean} hasRate
 * @property {number[]} figures In the order of the table's columns.
 */

/** The command's defaults. */
export const COURSE = call("describe_course", {});

/** The page answers between slices of this length. */
const SLICE_MS = 40;

/** Those of the last folder, so that a save measures only what it changed. @type {Map<string, Row[]>} */
let measured = new Map();

/**
 * @param {DiskFile[]} files
 * @returns {{ entries: Entry[], remarks: Remark[] }} Errors come first.
 */
export function review(files) {
  const readable = files.filter(({ problem }) => !problem);
  const { texts, numbers } = ask("review_files", packed(readable));
  const remarks = inRows(numbers.places ?? [], 2).map((place, at) => ({
    path: texts.paths[at],
    place,
    message: texts.messages[at],
    isError: numbers.is_error[at] === 1,
  }));
  const unread = files.flatMap(({ path, problem }) =>
    problem ? { path, place: [], message: problem, isError: true } : [],
  );
  return {
    entries: readable.map((file, at) => ({ file, name: texts.names[at], kind: texts.kinds[at] })),
    remarks: [...unread, ...remarks].sort((one, other) => +other.isError - +one.isError),
  };
}

/**
 * @param {Entry[]} weapons
 * @param {DiskFile[]} files
 * @param {Settings} course
 * @param {(done: number) => boolean} goesOn Is asked after each slice.
 * @returns {Promise<{ rows: Row[], remarks: Remark[] } | undefined>} Nothing, if it was stopped.
 */
export async function measure(weapons, files, course, goesOn) {
  /** @type {typeof measured} */
  const kept = new Map();
  const remarks = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [done, { file, name }] of weapons.entries()) {
    if (performance.now() > sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      if (!goesOn(done)) return undefined;
      sliceEnd = performance.now() + SLICE_MS;
    }
    const chain = chainOf(file, files);
    const key = JSON.stringify([course, signature(chain)]);
    try {
      kept.set(key, measured.get(key) ?? rowsOf(name, chain, course));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remarks.push({ path: file.path, place: [], message: error.message, isError: true });
    }
  }
  measured = kept;
  return { rows: [...kept.values()].flat(), remarks };
}

/**
 * @param {Row} row
 * @param {Settings} course
 * @param {number[]} distances
 * @returns {number[][]} The first shot's hit chance at each, and then the spray's.
 */
export function chancesOf({ chain, index }, course, distances) {
  const { chances } = call("measure_stances", {
    ...packed(chain),
    ...course,
    distances,
    stance: index,
  });
  return inRows(chances, distances.length);
}

/**
 * @param {DiskFile[]} files
 * @returns {string} It differs if any of them does.
 */
export function signature(files) {
  return JSON.stringify(
    files.map(({ path, bytes, problem }) => [path, problem ?? fingerprint(bytes)]),
  );
}

/**
 * @param {string} name
 * @param {DiskFile[]} chain
 * @param {Settings} course
 * @returns {Row[]}
 */
function rowsOf(name, chain, course) {
  const { distances } = COURSE;
  const { texts, numbers } = ask("measure_stances", { ...packed(chain), ...course, distances });
  const [figures, chances] = [numbers.figures, numbers.chances].map((all) =>
    inRows(all, all.length / texts.stances.length),
  );
  return texts.stances.map((stance, index) => ({
    id: JSON.stringify([chain[0].path, stance]),
    ...{ name, chain, index, stance },
    inputs: texts.inputs[index] ? [[texts.inputs[index], texts.values[index]]] : [],
    hasRate: numbers.has_rate[0] === 1,
    figures: [...figures[index], ...chances[index]],
  }));
}
