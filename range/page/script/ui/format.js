// Numbers as text.

/**
 * @param {number} share
 * @param {number} decimals
 * @returns {string}
 */
export function percent(share, decimals = 1) {
  return share.toLocaleString("en", { style: "percent", minimumFractionDigits: decimals });
}

/**
 * @param {number} value
 * @param {number} digits
 * @returns {string}
 */
export function rounded(value, digits) {
  return String(Number(value.toPrecision(digits)));
}

/**
 * @param {number[]} values
 * @param {number} digits Those of the largest. The others stop at the same place.
 * @returns {string[]}
 */
export function roundedLike(values, digits) {
  const largest = Math.max(...values.map(Math.abs));
  const decimals = digits - 1 - Number(largest.toExponential().split("e")[1]);
  return values.map((value) => String(Number(value.toFixed(Math.min(Math.max(decimals, 0), 20)))));
}

/**
 * @param {string} key Such as `max_scale`.
 * @returns {string}
 */
export function titled(key) {
  return key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
}

/**
 * @param {number} metres
 * @returns {string}
 */
export function length(metres) {
  if (metres >= 10_000) return `${rounded(metres / 1000, 3)} km`;
  return metres < 1 ? `${rounded(metres * 100, 3)} cm` : `${rounded(metres, 3)} m`;
}

/**
 * @param {number} amount
 * @param {string} noun
 * @returns {string}
 */
export function counted(amount, noun) {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}
