// Undoes what chat, mail and prose do to a link on its way.

/** What a cut leaves of an escape. */
const BROKEN_ESCAPE = /%[\da-f]?$/i;
const ESCAPED_AMPERSAND = /&((amp|#38|#x26);)+/gi;
/** The last value of a link ends in a letter or a digit. */
const TRAILING_PUNCTUATION = /[^\p{L}\p{N}]+$/u;
const BROKEN_AMPERSAND = /&a(mp?)?$/i;

/**
 * No key or value holds an & or an =, so the whole can be decoded before it is split.
 * @param {string} fragment
 * @returns {string[][]} Each key, with its value.
 * @throws {URIError} A % in it starts no character.
 */
export function pairsOf(fragment) {
  return decodeURIComponent(fragment.replace(BROKEN_ESCAPE, ""))
    .replace(ESCAPED_AMPERSAND, "&")
    .replace(TRAILING_PUNCTUATION, "")
    .replace(BROKEN_AMPERSAND, "")
    .split("&")
    .filter(Boolean)
    .map((pair) => {
      const [key, ...value] = pair.split("=");
      return [key, value.join("=")];
    });
}
