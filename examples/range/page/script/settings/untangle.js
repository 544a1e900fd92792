// Undoes what chat, mail and prose do to a link on its way.

const ASCII_ESCAPE = /%([0-7][\da-f])/gi;
const ESCAPED_AMPERSAND = /&((amp|#38|#x26)(;|%3B))+/gi;
/** What a cut leaves of an escape. */
const BROKEN_ESCAPE = /%(25)*[\da-f]?$/i;
const BROKEN_AMPERSAND = /&a(mp?)?$/i;
/** The last value of a link ends in a letter or a digit. */
const TRAILING_PUNCTUATION = /[^\p{L}\p{N}]+$/u;

/**
 * @param {string} fragment
 * @returns {string[][]} Each key, with its value.
 */
export function pairsOf(fragment) {
  let text = fragment;
  // Only until the link's own marks show, so that the escapes within a value are read once.
  while (!/=.*&.*=/s.test(text)) {
    const plainer = text.replace(ASCII_ESCAPE, (_, code) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    if (plainer === text) break;
    text = plainer;
  }
  text = text.replace(ESCAPED_AMPERSAND, "&").replace(BROKEN_ESCAPE, "");
  text = text.replace(BROKEN_AMPERSAND, "");

  const pairs = [...new URLSearchParams(text)];
  const [key, value] = pairs.pop() ?? ["", ""];
  if (value) return [...pairs, [key, value.replace(TRAILING_PUNCTUATION, "")]];
  const start = key.replace(TRAILING_PUNCTUATION, "");
  return start ? [...pairs, [start, ""]] : pairs;
}
