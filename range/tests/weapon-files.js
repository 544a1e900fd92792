// Weapon files for the tests.

import { readdirSync, readFileSync } from "node:fs";
import { decode } from "../page/script/settings/link.js";
import { STORED_LINKS_2 } from "./stored-links.js";

export const FOLDER = new URL("../../examples/weapons/", import.meta.url);

/** The names of the examples that are 3D. */
export const EXAMPLES = readdirSync(FOLDER).filter(
  (name) =>
    name.endsWith(".json") &&
    JSON.parse(readFileSync(new URL(name, FOLDER), "utf8")).dimensions !== 2,
);

/** Two files of version 1 that never change, since a stored link has them. */
export const { "a.file": OLD_RIFLE, "b.file": OLD_SHOTGUN } = decode(
  STORED_LINKS_2[0].fragment,
).settings;

/** With no input, its rate, its pellets and its aim all change through a spray. */
export const MODERN = `{
  "version": 2,
  "rate": "95.5 ms",
  "spread": { "triangular": { "half_width": "7 mrad", "half_height": "0.2 deg" } },
  "pellet_spread": "95% within 0.1 deg",
  "bloom": {
    "max_size": "1 deg",
    "size_per_shot": "0.1 deg",
    "cool_half_life": "10% left after 0.368 s",
    "term_half_life": "8 /s",
    "shot_term": null
  },
  "kicks": [[0, "0.3 deg"], ["0.2 deg", "0.4 deg"]],
  "kick_noise": { "box": { "half_angle": "0.1 deg" } },
  "recoil": { "limit_x": "2 deg", "stays": "30%", "flip_chance": 0.2 },
  "modifiers": {
    "crouch": { "times": { "spread": 0.5, "kicks.y": 0.8 } },
    "spun_up": { "by_shots": [[0, 0], [4, 1]], "times": { "rate": 2 }, "plus": { "pellets.count": 2 } }
  },
  "events": { "land": { "size": "0.5 deg" } },
  "game": { "damage":  31, "spread": null, "sounds": [] }
}
`;

/** As Notepad saves one, with odd spellings, and text that could end a raw string or a tag. */
export const AWKWARD = [
  "\ufeff{",
  '\t"name" : "<img src=x onerror=alert(1)> $& )json\\" \\"# ??/ 銃 🔫 \u202e",',
  '\t"notes": ["#1 )json", "C:\\\\guns\\\\"],',
  '\t"spre\\u0061d": "80 % Within 4.5in at 55\u00a0YD",',
  '\t"bloom":{"max_scale":"250%","heat_per_shot":0.20,"cool_us":400000,"cool_delay":0},',
  '\t"kicks": [["−0.1°", "3 cm at 10 m"], {"size": 1e-2, "angle": "350 Degrees"}],',
  '\t"recoil": {"recover_us": "0.3 sec", "recover_speed": "30 deg/s"}',
  "}",
].join("\r\n");

/** A weapon's keys in a link, with a parent that changes a grandparent of version 1. */
export const CHILD = {
  file: '{ "version": 2, "extends": "../rifles.json", "name": "Carbine" }',
  file_name: "army/carbine.json",
  parents: JSON.stringify([
    [
      "old ü.json",
      '{ "kick_noise": { "gaussian": { "sigma": 0.002 } }, "bloom": { "cool_us": 400000 } }',
    ],
    [
      "rifles.json",
      JSON.stringify({
        version: 2,
        extends: "old ü.json",
        rate: "600 rpm",
        spread: "80% within 12 cm at 50 m",
        bloom: { max_scale: 3, heat_per_shot: "20%" },
        kicks: [
          [0, "0.3 deg"],
          ["0.1 deg", "0.4 deg"],
        ],
        times: { rate: 1.5 },
        modifiers: { crouch: { blend: "100 ms", times: { spread: 0.5 } } },
      }),
    ],
  ]),
};
