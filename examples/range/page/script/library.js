// Calls into the wasm module. The other half is wasm/src/page.rs.

/** @typedef {Readonly<Record<string, string | number | readonly number[]>>} Inputs */
/** @typedef {Record<string, number[]>} Results */
/**
 * @typedef {"describe_weapon" | "convert_size" | "measure_bloom"
 *   | "fire_group" | "fire_shot" | "read_next_shot" | "plot_falloff"
 *   | "find_even_odds" | "sample_directions" | "measure_direction_luck" | "run_directions"
 *   | "measure_points"} CallName
 */

/** The library turned down one of its arguments. */
export class Refusal extends Error {
  /**
   * @param {string} argument
   * @param {string} message
   */
  constructor(argument, message) {
    super(message);
    this.argument = argument;
  }
}

/** @type {{ inputs: Inputs, results: Results, refusal?: Refusal }} */
let current = { inputs: {}, results: {} };

/** The module passes only constant strings, so each is decoded once. @type {Map<number, string>} */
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
    const list = (current.results[textAt(name, nameLength)] ??= []);
    for (const value of numbersAt(values, count)) list.push(value);
  },
  write_refusal(argument, argumentLength, message, messageLength) {
    current.refusal = new Refusal(textAt(argument, argumentLength), textAt(message, messageLength));
  },
};

const download = fetch(new URL("../range.wasm", import.meta.url));
const { exports } = (await WebAssembly.instantiateStreaming(download, { page })).instance;
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

/**
 * @param {CallName} name
 * @param {Inputs} inputs
 * @returns {Results}
 * @throws {Refusal}
 */
export function call(name, inputs) {
  current = { inputs, results: {} };
  /** @type {() => void} */ (exports[name])();
  if (current.refusal) throw current.refusal;
  return current.results;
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
    text = new TextDecoder().decode(new Uint8Array(memory.buffer, address, length));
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
