// What a file says that is no part of the weapon's hash.

import { pathAfterRename } from "../disk/names.js";
import { jsonAt, keysAt, put, putLines, remove, wordsOf } from "../file/text.js";
import { hashOf, isVersion1, nameOf } from "../file/weapon.js";
import { TypingError } from "../settings/typed.js";

/** @import { Weapon } from "../file/weapon.js" */
/** @import { Field } from "../ui/field.js" */

/** What follows the last folder. */
const BASE_NAME = /[^/]*$/;

/** @type {(lane: string) => Field[]} */
export const headerFields = (lane) => [
  {
    key: "name",
    label: "Name",
    isWords: true,
    value: nameOf,
    hint: (weapon) => `Hash ${hashOf(weapon)}`,
    read: (text, weapon) => ({
      ...withKey(weapon, "name", text && JSON.stringify(text)),
      file_name: pathAfterRename(weapon, lane, text),
    }),
  },
  {
    key: "file_name",
    label: "File name",
    isWords: true,
    value: ({ file_name }) => BASE_NAME.exec(file_name)?.[0] ?? "",
    read(text, { file_name }) {
      const name = text.trim().replace(/\.json$/i, "");
      if (!name || /[/\\:*?"<>|\p{Cc}]/u.test(name)) {
        throw new TypingError('Enter a name with none of / \\ : * ? " < > |');
      }
      return { file_name: file_name.replace(BASE_NAME, () => `${name}.json`) };
    },
  },
  {
    key: "notes",
    label: "Notes",
    isWords: true,
    isLines: true,
    value: ({ file }) => textsAt(file, "notes").join("\n"),
    read: (text, { file }) => ({
      file: text ? putLines(file, ["notes"], text) : remove(file, ["notes"]),
    }),
  },
  {
    key: "game",
    label: "Game data",
    hint: 'Any JSON object, for your game to read:\n{ "damage": 31 }',
    isWords: true,
    isLines: true,
    isShown: (weapon) => !isVersion1(weapon),
    value: ({ file }) => jsonAt(file, ["game"])?.replaceAll("\r", "") ?? "",
    read(text, weapon) {
      // The library refuses any text but an object.
      if (text.trim()) keysAt(text, []);
      return withKey(weapon, "game", text.trim());
    },
  },
  {
    key: "allow",
    label: "Slips meant",
    hint: "The settings that a game is to load, though they look like mistakes.",
    isWords: true,
    isShown: ({ file }) => keysAt(file, ["allow"]).length > 0,
    value: ({ file }) => textsAt(file, "allow").join(", "),
    read(text, weapon) {
      const names = text
        .split(/[,;\s]+/)
        .filter(Boolean)
        .map((name) => JSON.stringify(name));
      return withKey(weapon, "allow", names.length > 0 ? `[${names.join(", ")}]` : "");
    },
  },
];

/**
 * @param {string} file
 * @param {string} key
 * @returns {string[]} Its one text, or those of its list.
 */
function textsAt(file, key) {
  const json = jsonAt(file, [key]) ?? "[]";
  const jsons = json.startsWith("[")
    ? keysAt(file, [key]).map((at) => jsonAt(file, [key, at]))
    : [json];
  return jsons.map((each) => wordsOf(each ?? ""));
}

/**
 * @param {Weapon} weapon
 * @param {string} key
 * @param {string} json Empty, to leave it out.
 * @returns {Weapon}
 */
function withKey({ file }, key, json) {
  return { file: json ? put(file, [key], json) : remove(file, [key]) };
}
