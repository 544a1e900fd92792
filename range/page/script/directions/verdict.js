// Which method to use, going by the times.

/** @import { Method } from "./methods.js" */

/** A page's timing cannot part methods that are closer than this. */
const TIE = 1.1;

/**
 * @param {Method[]} methods
 * @param {number[]} times
 * @returns {string}
 */
export function verdict(methods, times) {
  const fair = times.map((time, index) => (methods[index].isWrong ? Infinity : time));
  const fastest = methods.filter((_, index) => fair[index] <= TIE * Math.min(...fair));
  const names = new Intl.ListFormat("en-GB").format(fastest.map(({ title }) => title));
  return fastest.length === 1
    ? `${names} is the fastest fair method here.`
    : `${names} tie as the fastest fair methods here.`;
}
