// Calls into the wasm module. The other half is wasm/src/page.rs.

import { rowsIn } from "./settings/rule.js";
import { remembered } from "./ui/memory.js";

/** @typedef {Readonly<Record<string, string | number | readonly number[] | Uint8Array>>} Inputs */
/** @typedef {Record<string, number[]>} Results */
/** @typedef {{ numbers: Results, texts: Record<string, string[]> }} Answer */
/**
 * @typedef {"describe_format" | "describe_weapon" | "describe_firing" | "measure_spread"
 *   | "write_version_1_file" | "convert_amount" | "plot_list" | "move_entry" | "lay_out_table"
 *   | "outline_file" | "edit_file" | "read_amounts" | "read_unit" | "plot_timeline" | "measure_bloom"
 *   | "describe_parents" | "upgrade_file" | "lay_out_curve" | "measure_timeline" | "send_event"
 *   | "fire_group" | "fire_shot" | "read_next_shot" | "plot_falloff"
 *   | "find_even_odds" | "sample_directions" | "measure_direction_luck" | "run_directions"
 *   | "fingerprint" | "name_parents" | "review_files" | "describe_course" | "measure_stances"
 *   | "measure_points"} CallName
 */

/** The library turned down one of its arguments. */
export class Refusal extends Error {
  /**
   * @param {string} argument
   * @param {string} message
   * @param {string} detail The message, without a place in a file.
   */
  constructor(argument, message, detail = message) {
    super(message);
    this.argument = argument;
    this.detail = detail;
  }
}

/** @type {Answer & { inputs: Inputs, refusal?: Refusal }} */
let current = { inputs: {}, numbers: {}, texts: {} };
/** The texts whose last is being written. @type {string[]} */
let writing = [];

const encoded = remembered((text) => new TextEncoder().encode(text));
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Names are constants of the module, so each is decoded once. @type {Map<number, string>} */
const strings = new Map();

/** @type {Record<string, (...words: number[]) => number | boolean | void>} */
const page = {
  read_numbers(name, nameLength, room, roomLength) {
    const value = current.inputs[textAt(name, nameLength)] ?? [];
    const numbers = typeof value === "object" ? value : String(value).split(",").map(Number);
    numbersAt(room, roomLength).set(numbers);
    return numbers.length;
  },
  is_choice(name, nameLength, choice, choiceLength) {
    return current.inputs[textAt(name, nameLength)] === textAt(choice, choiceLength);
  },
  write_numbers(name, nameLength, values, count) {
    const list = (current.numbers[textAt(name, nameLength)] ??= []);
    for (const value of numbersAt(values, count)) list.push(value);
  },
  read_bytes(name, nameLength, room, roomLength) {
    return fill(room, roomLength, current.inputs[textAt(name, nameLength)] ?? "");
  },
  count_rows(name, nameLength) {
    return tableAt(name, nameLength).length;
  },
  read_cell(name, nameLength, place, room, roomLength) {
    const [row, column] = new Uint32Array(memory.buffer, place, 2);
    return fill(room, roomLength, tableAt(name, nameLength)[row][column]);
  },
  start_text(name, nameLength) {
    writing = current.texts[textAt(name, nameLength)] ??= [];
    writing.push("");
  },
  extend_text(piece, length) {
    writing[writing.length - 1] += decoder.decode(new Uint8Array(memory.buffer, piece, length));
  },
  refuse(argument, argumentLength) {
    const [message, detail] = current.texts.refusal;
    current.refusal = new Refusal(textAt(argument, argumentLength), message, detail);
  },
};

const download = fetch(import.meta.resolve("../range.wasm"));
const { exports } = (await WebAssembly.instantiateStreaming(download, { page })).instance;
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

/**
 * @param {CallName} name
 * @param {Inputs} inputs
 * @returns {Results}
 * @throws {Refusal}
 */
export function call(name, inputs) {
  return ask(name, inputs).numbers;
}

/**
 * The same, for a call that also writes texts.
 * @param {CallName} name
 * @param {Inputs} inputs
 * @returns {Answer}
 * @throws {Refusal}
 */
export function ask(name, inputs) {
  current = { inputs, numbers: {}, texts: {} };
  /** @type {() => void} */ (exports[name])();
  const { numbers, texts, refusal } = current;
  if (refusal) throw refusal;
  return { numbers, texts };
}

/**
 * @param {number} address
 * @param {number} length
 * @returns {string}
 */
function textAt(address, length) {
  const key = address * 256 + length;
  let text = strings.get(key);
  if (text === undefined) {
    text = decoder.decode(new Uint8Array(memory.buffer, address, length));
    strings.set(key, text);
  }
  return text;
}

/**
 * @param {number} address
 * @param {number} length
 * @returns {Float64Array}
 */
function numbersAt(address, length) {
  return new Float64Array(memory.buffer, address, length);
}

/**
 * @param {number} name
 * @param {number} nameLength
 * @returns {readonly string[][]}
 */
function tableAt(name, nameLength) {
  return rowsIn(String(current.inputs[textAt(name, nameLength)] ?? ""));
}

/**
 * @param {number} room
 * @param {number} roomLength
 * @param {Inputs[string]} value
 * @returns {number} How many of its bytes fit.
 */
function fill(room, roomLength, value) {
  const all = value instanceof Uint8Array ? value : encoded(String(value));
  const bytes = all.subarray(0, roomLength);
  new Uint8Array(memory.buffer, room, roomLength).set(bytes);
  return bytes.length;
}
