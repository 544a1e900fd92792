// Texts and numbers as C++ and Rust spell them, in plain ASCII.

/** MSVC takes a string only in pieces of up to about this length. */
const CPP_PIECE = /.{1,16000}/gs;
const NOT_PLAIN = /[^\w ./-]/gu;

/**
 * @param {string} file
 * @returns {string}
 */
export function cppFile(file) {
  return (embedded(file).match(CPP_PIECE) ?? []).map((piece) => `R"json(${piece})json"`).join("\n");
}

/**
 * @param {string} file
 * @returns {string}
 */
export function rustFile(file) {
  return `r#"${embedded(file)}"#`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function cppText(text) {
  /** @type {(byte: number) => string} */
  const octal = (byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  const encoder = new TextEncoder();
  return `"${text.replace(NOT_PLAIN, (letter) => Array.from(encoder.encode(letter), octal).join(""))}"`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function rustText(text) {
  return `"${text.replace(NOT_PLAIN, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`)}"`;
}

/**
 * The fewest digits that name the same 32-bit float that the library was given.
 * @param {string | number} value
 * @returns {string}
 */
export function float(value) {
  const exact = Math.fround(Number(value));
  let digits = 1;
  while (Math.fround(Number(exact.toPrecision(digits))) !== exact) digits += 1;
  const text = String(Number(exact.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/**
 * The file as plain ASCII that cannot end a raw string. JSON has such characters only inside its
 * strings, where an escape means the same.
 * @param {string} file
 * @returns {string}
 */
function embedded(file) {
  return file
    .trim()
    .replace(/\r\n?/g, "\n")
    .replace(/[^\t\n -~]|(?<=")#|\)(?=json)/g, (letter) => {
      return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
    });
}
