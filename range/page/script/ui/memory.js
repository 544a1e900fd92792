const KEPT = 16;

/**
 * @template T
 * @param {(text: string) => T} work
 * @returns {(text: string) => T} The same, but quick for the texts that it has lately had.
 */
export function remembered(work) {
  /** @type {Map<string, T>} */
  const results = new Map();
  return (text) => {
    const result = results.get(text) ?? work(text);
    results.delete(text);
    results.set(text, result);
    if (results.size > KEPT) results.delete(results.keys().next().value ?? text);
    return result;
  };
}
