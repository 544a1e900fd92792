// Weapon files for the tests.

import { readdirSync, readFileSync } from "node:fs";

export const FOLDER = new URL("../../examples/weapons/", import.meta.url);

/** The names of the examples that are 3D. */
export const EXAMPLES = readdirSync(FOLDER).filter(
  (name) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8")).dimensions !== 2,
);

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
