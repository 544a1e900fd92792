// A program that loads a weapon's file and fires a group. It makes the calls that
// wasm/src/tuning.rs and firing.rs make. tests/code.js compiles them and compares the bits.

import { parentsOf } from "../file/parents.js";
import { NO_CONDITIONS } from "../settings/opening.js";
import { cppFile, cppText, float, rustFile, rustText } from "./literals.js";
import { firingOf } from "./stance.js";

/** @import { Settings } from "../settings/rules.js" */
/** @typedef {(design: Settings) => string} Template */

/** @type {Readonly<Record<string, Template>>} */
export const LANGUAGES = { "C++": cpp, Rust: rust };

/** @type {Template} */
function cpp(design) {
  const { intervalUs, held, settlingUs } = firingOf(design);
  const parents = parentsOf(design).map(
    ({ path, file }) => `\n        {${cppText(path)}, ${cppFile(file)}},`,
  );
  const name = cppText(design.file_name);
  const load =
    parents.length > 0
      ? `from_files(${name}, {\n        {${name}, weapon_file},${parents.join("")}\n    })`
      : "from_json(weapon_file)";
  const stance = held.map(
    ([input, value]) =>
      `\n            if (!weapon.set_input(state, time_us - ${settlingUs}, ${cppText(input)}, ${float(value)}f)) return EXIT_FAILURE;`,
  );
  const time = intervalUs
    ? `time_us += ${intervalUs}; // ${design.rate_rpm} rpm`
    : "time_us = checked(weapon.next_shot_us(state, time_us));";
  return `// A weapon from the Scattershot range, and the shots of one group.

#include <scattershot.hpp>

#include <cstdio>
#include <cstdlib>

// In a game, read this from the saved file.
static const char weapon_file[] = ${cppFile(design.file)};

template <typename Result>
static auto checked(const Result &result) {
    if (!result) {
        std::fprintf(stderr, "%s\\n", result.message());
        std::exit(EXIT_FAILURE);
    }
    return *result;
}

int main() {
    const sct::Weapon weapon = checked(sct::Weapon::${load});
    sct::Conditions conditions;${conditions(design, "f")}
    // In a game, pass the camera's own forward and up.
    const sct::Aim ahead = checked(sct::Aim::make({0.0f, 0.0f, -1.0f}, {0.0f, 1.0f, 0.0f}));
    sct::Aim aim = ahead;
    sct::WeaponState state;
    int64_t time_us = 0;
    for (uint32_t number = 0; number < ${design.group_shots}; ++number) {
        if (number % ${design.spray_shots} == 0) {
            state = sct::WeaponState(); // Each spray starts from rest.
            aim = ahead;${stanceOf(stance)}
        }
        ${time}
        const sct::ShotKey key{${design.seed}, 0, number}; // match seed, shooter, shot number
        const auto shot = checked(weapon.fire_with(state, aim, time_us, conditions, key));
        aim = checked(weapon.turned(aim, shot.aim_change())); // What stays of its kick
        for (size_t index = 0; index < shot.pellet_count(); ++index) {
            const sct::Direction3 pellet = checked(weapon.pellet(shot, index));
            std::printf("%.9g %.9g %.9g\\n", pellet.x, pellet.y, pellet.z);
        }
    }
}
`;
}

/** @type {Template} */
function rust(design) {
  const { intervalUs, held, settlingUs } = firingOf(design);
  const parents = parentsOf(design).map(
    ({ path, file }) => `\n        (${rustText(path)}, ${rustFile(file)}),`,
  );
  const name = rustText(design.file_name);
  const load =
    parents.length > 0
      ? `from_files(${name}, [\n        (${name}, WEAPON_FILE),${parents.join("")}\n    ])`
      : "from_json(WEAPON_FILE)";
  const stance = held.map(
    ([input, value]) =>
      `\n            weapon.set_input(&mut state, time_us - ${settlingUs}, ${rustText(input)}, ${float(value)})?;`,
  );
  const changes = conditions(design, "");
  const time = intervalUs
    ? `time_us += ${intervalUs}; // ${design.rate_rpm} rpm`
    : "time_us = weapon.next_shot_us(&state, time_us)?;";
  return `//! A weapon from the Scattershot range, and the shots of one group.

use scattershot::weapon::{Conditions, ShotKey, State, Weapon};
use scattershot::{Aim, Vector3};

// In a game, read this from the saved file.
const WEAPON_FILE: &str = ${rustFile(design.file)};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let weapon: Weapon = Weapon::${load}?;
    let ${changes ? "mut " : ""}conditions = Conditions::default();${changes}
    // In a game, pass the camera's own forward and up.
    let ahead = Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))?;
    let (mut aim, mut state, mut time_us) = (ahead, State::default(), 0);
    for number in 0..${design.group_shots}_u32 {
        if number.is_multiple_of(${design.spray_shots}) {
            (aim, state) = (ahead, State::default()); // Each spray starts from rest.${stanceOf(stance)}
        }
        ${time}
        let key = ShotKey { match_seed: ${design.seed}, shooter: 0, shot_number: number.into() };
        let shot = weapon.fire_with(&mut state, &aim, time_us, &conditions, key)?;
        aim = weapon.turned(&aim, shot.aim_change())?; // What stays of its kick
        for index in 0..shot.pellet_count() {
            let pellet = weapon.pellet(&shot, index)?;
            println!("{} {} {}", pellet.x(), pellet.y(), pellet.z());
        }
    }
    Ok(())
}
`;
}

/**
 * @param {string[]} lines Each sets an input.
 * @returns {string}
 */
function stanceOf(lines) {
  const why = "\n            // The stance is taken early, so that its blends are over.";
  return lines.length > 0 ? why + lines.join("") : "";
}

/**
 * @param {Settings} design
 * @param {string} suffix What ends a float.
 * @returns {string} A line for each condition that is not at its default.
 */
function conditions(design, suffix) {
  return Object.entries(NO_CONDITIONS)
    .filter(([key, usual]) => design[key] !== usual)
    .map(
      ([key]) =>
        `\n    conditions.${key.replace("term", "terms[0]")} = ${float(design[key])}${suffix};`,
    )
    .join("");
}
