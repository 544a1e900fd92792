// The kinds of rule that a setting can have.

import { remembered } from "../ui/memory.js";

/**
 * @typedef {object} Rule
 * @property {"choice" | "number" | "whole" | "list" | "text"} kind
 * @property {string} wants Finishes the sentence "Enter ...".
 * @property {(text: string) => string | undefined} read The value as a link holds it, if it is good.
 * @property {boolean} [isMostlyWhole] Then "10,000" is not 10.
 * @property {number} [min]
 * @property {number} [max]
 */

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** @type {Rule} */
export const TEXT = { kind: "text", wants: "text, as base64url", read: (text) => text };

/**
 * @param {string[]} choices
 * @returns {Rule}
 */
export function oneOf(...choices) {
  return {
    kind: "choice",
    wants: `one of ${choices.join(", ")}`,
    read: (text) => choices.find((choice) => choice === text),
  };
}

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule}
 */
export function number(min, max) {
  return {
    kind: "number",
    min,
    max,
    wants: `a number from ${min} to ${max}`,
    read(text) {
      const value = DECIMAL.test(text.trim()) ? Number(text) : NaN;

      return min <= value && value <= max ? String(value) : undefined;
    },
  };
}

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule}
 */
export function whole(min, max) {
  return {
    kind: "whole",
    wants: `a whole number from ${min} to ${max}`,
    read: (text) => (Number.isInteger(Number(text)) ? number(min, max).read(text) : undefined),
  };
}

/**
 * @param {number} maxCount
 * @param {number} max
 * @returns {Rule}
 */
export function risingList(maxCount, max) {
  return {
    kind: "list",
    wants: `2 to ${maxCount} numbers from 0 to ${max}, with commas between, that never fall`,
    read(text) {
      const values = text.split(",").map((part) => Number(number(0, max).read(part)));
      const neverFalls = values.every((value, index) => value >= (values[index - 1] ?? 0));
      const fits = values.length >= 2 && values.length <= maxCount;
      return neverFalls && fits ? values.join(",") : undefined;
    },
  };
}

/**
 * Rows of texts, as JSON. With no rows it is empty.
 * @param {number} maxRows
 * @param {Record<string, Rule>} columns
 * @returns {Rule}
 */
export function table(maxRows, columns) {
  const rules = Object.values(columns);
  /** @type {(row: unknown) => boolean} */
  const isRow = (row) =>
    Array.isArray(row) &&
    row.length === rules.length &&
    row.every((cell, at) => typeof cell === "string" && rules[at].read(cell) !== undefined);
  return {
    kind: "text",
    wants: `up to ${maxRows} rows of ${Object.keys(columns).join(", ")}`,
    read(text) {
      try {
        const rows = rowsIn(text);
        return Array.isArray(rows) && rows.length <= maxRows && rows.every(isRow)
          ? text
          : undefined;
      } catch (error) {
        if (error instanceof SyntaxError) return undefined;
        throw error;
      }
    },
  };
}

/** @type {(table: string) => readonly string[][]} */
export const rowsIn = remembered((text) => JSON.parse(text || "[]"));

/**
 * @param {readonly string[][]} rows
 * @returns {string}
 */
export function tableOf(rows) {
  return rows.length > 0 ? JSON.stringify(rows) : "";
}
