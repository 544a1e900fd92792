// A weapon as a program. These are the page's only templates, and they make the calls that
// wasm/src/tuning.rs and firing.rs make. tests/code.js compiles them and compares the bits.

/** @import { Results } from "../library.js" */
/** @import { Settings } from "../settings/rules.js" */
/**
 * `design` is the settings in a designer's units, and `converted` the arguments that they became.
 * @typedef {(design: Settings, converted: Results) => string} Template
 */
/**
 * How a language spells things.
 * @typedef {object} Dialect
 * @property {(value: string | number) => string} float
 * @property {(items: string) => string} list
 * @property {(call: string) => string} unwrap
 * @property {string} scope
 * @property {string} even
 */

/** @type {Readonly<Record<string, Template>>} */
export const LANGUAGES = { "C++": cpp, Rust: rust };

/** @type {Dialect} */
const CPP = {
  float: (value) => `${float(value)}f`,
  list: (items) => `{${items}}`,
  unwrap: (call) => `checked(${call})`,
  scope: "sct::",
  even: "even",
};

/** @type {Dialect} */
const RUST = {
  float,
  list: (items) => `&[${items}]`,
  unwrap: (call) => `${call}?`,
  scope: "",
  even: "Even",
};

/** @type {Template} */
function cpp(design, converted) {
  return `// A weapon from the Scattershot range, and the shots of one group.

#include <scattershot.hpp>

#include <cstdio>
#include <cstdlib>

template <typename T>
static T checked(const sct::Result<T> &result) {
    if (!result) {
        std::fprintf(stderr, "%s\\n", result.message());
        std::exit(EXIT_FAILURE);
    }
    return *result;
}

static sct::Weapon make_weapon() {
    const sct::Spread profile = ${profile(design, CPP)};
    const sct::Vector2 kicks[] = {{${kick(converted, CPP)}}}; ${kickNote(design)}

    sct::WeaponSettings settings;
    settings.kicks = kicks;
    ${assignments(design, converted, CPP)}
    return checked(sct::Weapon::make(settings));
}

int main() {
    const sct::Weapon weapon = make_weapon();
    // In a game, pass the camera's own forward and up.
    const sct::Aim aim = checked(sct::Aim::make({0.0f, 0.0f, -1.0f}, {0.0f, 1.0f, 0.0f}));
    sct::WeaponState state;
    for (uint32_t number = 0; number < ${design.group_shots}; ++number) {
        if (number % ${design.spray_shots} == 0) {
            state = sct::WeaponState(); // Each spray starts from rest.
        }
        const int64_t time_us = int64_t{number} * ${converted.interval_us[0]}; // ${design.rate_rpm} rpm
        const sct::ShotKey key{${design.seed}, 0, number}; // match seed, shooter, shot number
        const sct::Weapon::Shot shot = checked(weapon.fire(state, aim, time_us, 1.0f, key));
        for (size_t index = 0; index < weapon.pellet_count(); ++index) {
            const sct::Direction3 pellet = checked(weapon.pellet(shot, index));
            std::printf("%.9g %.9g %.9g\\n", pellet.x, pellet.y, pellet.z);
        }
    }
}
`;
}

/** @type {Template} */
function rust(design, converted) {
  return `//! A weapon from the Scattershot range, and the shots of one group.

use scattershot::weapon::{${isEven(design) ? "Pattern, " : ""}Settings, ShotKey, State, Weapon};
use scattershot::{Aim, ${design.size_unit === "cm" ? "" : "Angle, "}Error, Spread, Vector2, Vector3};

fn make_weapon() -> Result<Weapon, Error> {
    let profile = ${profile(design, RUST)};
    let kicks = [Vector2::new(${kick(converted, RUST)})]; ${kickNote(design)}

    let mut settings = Settings::default();
    settings.kicks = &kicks;
    ${assignments(design, converted, RUST)}
    Weapon::new(&settings)
}

fn main() -> Result<(), Error> {
    let weapon = make_weapon()?;
    // In a game, pass the camera's own forward and up.
    let aim = Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))?;
    let mut state = State::default();
    for number in 0..${design.group_shots}_u32 {
        if number.is_multiple_of(${design.spray_shots}) {
            state = State::default(); // Each spray starts from rest.
        }
        let time_us = i64::from(number) * ${converted.interval_us[0]}; // ${design.rate_rpm} rpm
        let key = ShotKey { match_seed: ${design.seed}, shooter: 0, shot_number: number.into() };
        let shot = weapon.fire(&mut state, &aim, time_us, 1.0, key)?;
        for index in 0..weapon.pellet_count() {
            let pellet = weapon.pellet(&shot, index)?;
            println!("{} {} {}", pellet.x(), pellet.y(), pellet.z());
        }
    }
    Ok(())
}
`;
}

/**
 * @param {Settings} design
 * @param {Dialect} dialect
 * @returns {string}
 */
function profile(design, { float, list, unwrap, scope }) {
  const scales = `${float(1)}, ${float(design.stretch)}`;
  /** @type {Record<string, string>} */
  const calls = {
    uniform: `power(${scales}, ${float(0.5)})`,
    gaussian: `gaussian(${scales})`,
    capped: `capped(${scales}, ${float(design.cap_sigmas)})`,
    power: `power(${scales}, ${float(design.exponent)})`,
    curve: `curve(${scales}, ${list(design.radii.split(",").map(float).join(", "))})`,
  };
  return unwrap(`${scope}Spread::${calls[design.profile]}`);
}

/**
 * @param {Settings} design
 * @param {Results} converted
 * @param {Dialect} dialect
 * @returns {string}
 */
function assignments(design, converted, { float, unwrap, scope, even }) {
  const share = float(converted.share[0]);
  const sizing =
    design.size_unit === "cm"
      ? `with_share_in_radius(${share}, ${float(converted.radius_m[0])}, ${float(design.size_at_m)})`
      : `with_share_in_half_angle(${share}, ${scope}Angle::from_${design.size_unit}(${float(design.size)}))`;
  const shake = float(converted.shake[0]);
  const lines = [
    `kick_noise = // ${design.shake_deg} degrees\n        ${unwrap(`${scope}Spread::gaussian(${shake}, ${shake})`)};`,
    `${design.pellets === "1" ? "spread" : "pellet_spread"} =\n        ${unwrap(`profile.${sizing}`)};`,
    `pellets.count = ${design.pellets};`,
    ...(isEven(design) ? [`pellets.pattern = ${scope}Pattern::${even};`] : []),
    `bloom.max_scale = ${float(design.bloom_scale)};`,
    `bloom.heat_per_shot = ${float(converted.heat_per_shot[0])};`,
    `bloom.cool_delay_us = ${converted.cool_delay_us[0]};`,
    `bloom.cool_us = ${converted.cool_us[0]};`,
    `recoil.limit = ${float(converted.recoil_limit[0])}; // ${design.recoil_limit_deg} degrees`,
    `recoil.recover_delay_us = ${converted.recover_delay_us[0]};`,
    `recoil.recover_us = ${converted.recover_us[0]};`,
  ];
  return lines.map((line) => `settings.${line}`).join("\n    ");
}

/**
 * @param {Results} converted
 * @param {Dialect} dialect
 * @returns {string}
 */
function kick({ drift, climb }, { float }) {
  return `${float(drift[0])}, ${float(climb[0])}`;
}

/**
 * @param {Settings} design
 * @returns {string}
 */
function kickNote({ drift_deg, climb_deg }) {
  return `// ${drift_deg} degrees right, ${climb_deg} up`;
}

/**
 * @param {Settings} design
 * @returns {boolean}
 */
function isEven({ pellets, pattern }) {
  return pellets !== "1" && pattern === "even";
}

/**
 * The fewest digits that name the same 32-bit float that the library was given.
 * @param {string | number} value
 * @returns {string}
 */
function float(value) {
  const exact = Math.fround(Number(value));
  let digits = 1;
  while (Math.fround(Number(exact.toPrecision(digits))) !== exact) digits += 1;
  const text = String(Number(exact.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}
