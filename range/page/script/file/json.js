// Edits JSON as text, so that all but the edited member stays as its author wrote it.
// The library has checked every text that comes here.

import { remembered } from "../ui/memory.js";

/** Keys and list indices, from the top. @typedef {readonly (string | number)[]} Path */
/** @typedef {{ start: number, end: number, entries: Entry[] }} Span */
/** It starts at its key, if it has one. @typedef {{ key: string | number, start: number, value: Span }} Entry */

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s"[\]{},:]+/g;

const outline = remembered((text) => {
  const tokens = [...text.matchAll(TOKEN)].reverse();
  /** @type {() => RegExpExecArray} */
  const next = () => /** @type {RegExpExecArray} */ (tokens.pop());
  /** @type {(first: RegExpExecArray) => Span} */
  const read = ({ 0: word, index: start }) => {
    /** @type {Entry[]} */
    const entries = [];
    if (word !== "{" && word !== "[") return { start, end: start + word.length, entries };
    for (let token = next(); ; token = next()) {
      if (token[0] === "}" || token[0] === "]") return { start, end: token.index + 1, entries };
      const key = word === "{" ? JSON.parse(token[0]) : entries.length;
      entries.push({ key, start: token.index, value: read(word === "{" ? next() : token) });
    }
  };
  return read(next());
});

/**
 * @param {string} text
 * @param {Path} path
 * @returns {string | undefined} The JSON of the value there.
 */
export function jsonAt(text, path) {
  const span = find(text, path);
  return span && text.slice(span.start, span.end);
}

/**
 * @param {string} text
 * @param {Path} path
 * @returns {Entry["key"][]} Those of the object or list there. Anything else has none.
 */
export function keysAt(text, path) {
  return find(text, path)?.entries.map(({ key }) => key) ?? [];
}

/**
 * Replaces a value, or adds it, with any objects that lead to it.
 * @param {string} text
 * @param {Path} path
 * @param {string} json
 * @returns {string}
 */
export function put(text, path, json) {
  const span = find(text, path);
  if (span) return spliced(text, span.start, span.end, json);
  const [parent, member] = [path.slice(0, -1), `${JSON.stringify(path.at(-1))}: ${json}`];
  if (!find(text, parent)) return put(text, parent, `{ ${member} }`);
  const { length } = keysAt(text, parent);
  return length ? insert(text, [...parent, length], member) : put(text, parent, `{ ${member} }`);
}

/**
 * Adds an entry to a list or an object that has some, laid out like its last.
 * @param {string} text
 * @param {Path} path It ends with the new entry's index.
 * @param {string} entry
 * @returns {string}
 */
export function insert(text, path, entry) {
  const entries = find(text, path.slice(0, -1))?.entries ?? [];
  const before = text.slice(0, entries[entries.length - 1].start);
  const gap = before.slice(before.trimEnd().length) || (entries.length === 1 ? " " : "");
  const index = Number(path.at(-1));
  if (index === 0) return spliced(text, entries[0].start, entries[0].start, `${entry},${gap}`);
  const { end } = entries[index - 1].value;
  return spliced(text, end, end, `,${gap}${entry}`);
}

/**
 * Also removes a list or an object that this leaves empty.
 * @param {string} text
 * @param {Path} path
 * @returns {string}
 */
export function remove(text, path) {
  const parent = path.slice(0, -1);
  const entries = find(text, parent)?.entries ?? [];
  const index = entries.findIndex(({ key }) => key === path.at(-1));
  if (index < 0) return text;
  if (entries.length === 1) return parent.length ? remove(text, parent) : put(text, [], "{}");
  if (index === 0) return spliced(text, entries[0].start, entries[1].start, "");
  return spliced(text, entries[index - 1].value.end, entries[index].value.end, "");
}

/**
 * @param {string} text
 * @param {Path} path
 * @param {string} name A word that needs no escape.
 * @returns {string}
 */
export function rename(text, path, name) {
  const entry = find(text, path.slice(0, -1))?.entries.find(({ key }) => key === path.at(-1));
  if (!entry || entry.key === name) return text;
  return spliced(text, entry.start, text.lastIndexOf('"', entry.value.start - 1) + 1, `"${name}"`);
}

/**
 * @param {string} json
 * @returns {string} What a string says, or else the JSON itself.
 */
export function wordsOf(json) {
  return json.startsWith('"') ? JSON.parse(json) : json;
}

/**
 * @param {string} text
 * @param {Path} path
 * @returns {Span | undefined}
 */
function find(text, path) {
  /** @type {Span | undefined} */
  let span = outline(text);
  for (const step of path) span = span?.entries.find(({ key }) => key === step)?.value;
  return span;
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {string} piece
 * @returns {string}
 */
function spliced(text, start, end, piece) {
  return text.slice(0, start) + piece + text.slice(end);
}
