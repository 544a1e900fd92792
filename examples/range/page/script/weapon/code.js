// A weapon as a program. These are the page's only templates, and they make the calls that
// wasm/src/tuning.rs and firing.rs make. tests/code.js compiles them and compares the bits.

/** @import { Results } from "../library.js" */
/** @import { Settings } from "../settings/rules.js" */
/**
 * `set` is the settings in a designer's units, and `told` the arguments that they became.
 * @typedef {(set: Settings, told: Results) => string} Template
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
function cpp(set, told) {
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
    const sct::Spread profile = ${profile(set, CPP)};
    const sct::Vector2 kicks[] = {{${kick(told, CPP)}}}; ${kickNote(set)}

    sct::WeaponSettings settings;
    settings.kicks = kicks;
    ${assignments(set, told, CPP)}
    return checked(sct::Weapon::make(settings));
}

int main() {
    const sct::Weapon weapon = make_weapon();
    const sct::Aim aim = checked(sct::Aim::make({0.0f, 0.0f, -1.0f}, {0.0f, 1.0f, 0.0f}));
    sct::WeaponState state;
    for (uint32_t number = 0; number < ${set.group_shots}; ++number) {
        if (number % ${set.spray_shots} == 0) {
            state = sct::WeaponState(); // Each spray starts from rest.
        }
        const int64_t time_us = int64_t{number} * ${told.interval_us[0]}; // ${set.rate_rpm} rpm
        const sct::ShotKey key{${set.seed}, 0, number}; // match seed, shooter, shot number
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
function rust(set, told) {
  return `//! A weapon from the Scattershot range, and the shots of one group.

use scattershot::weapon::{${isEven(set) ? "Pattern, " : ""}Settings, ShotKey, State, Weapon};
use scattershot::{Aim, ${set.size_unit === "cm" ? "" : "Angle, "}Error, Spread, Vector2, Vector3};

fn make_weapon() -> Result<Weapon, Error> {
    let profile = ${profile(set, RUST)};
    let kicks = [Vector2::new(${kick(told, RUST)})]; ${kickNote(set)}

    let mut settings = Settings::default();
    settings.kicks = &kicks;
    ${assignments(set, told, RUST)}
    Weapon::new(&settings)
}

fn main() -> Result<(), Error> {
    let weapon = make_weapon()?;
    let aim = Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))?;
    let mut state = State::default();
    for number in 0..${set.group_shots}_u32 {
        if number.is_multiple_of(${set.spray_shots}) {
            state = State::default(); // Each spray starts from rest.
        }
        let time_us = i64::from(number) * ${told.interval_us[0]}; // ${set.rate_rpm} rpm
        let key = ShotKey { match_seed: ${set.seed}, shooter: 0, shot_number: number.into() };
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
 * @param {Settings} set
 * @param {Dialect} dialect
 * @returns {string}
 */
function profile(set, { float, list, unwrap, scope }) {
  const scales = `${float(1)}, ${float(set.stretch)}`;
  /** @type {Record<string, string>} */
  const calls = {
    uniform: `power(${scales}, ${float(0.5)})`,
    gaussian: `gaussian(${scales})`,
    capped: `capped(${scales}, ${float(set.cap_sigmas)})`,
    power: `power(${scales}, ${float(set.exponent)})`,
    curve: `curve(${scales}, ${list(set.radii.split(",").map(float).join(", "))})`,
  };
  return unwrap(`${scope}Spread::${calls[set.profile]}`);
}

/**
 * @param {Settings} set
 * @param {Results} told
 * @param {Dialect} dialect
 * @returns {string}
 */
function assignments(set, told, { float, unwrap, scope, even }) {
  const share = float(told.share[0]);
  const sizing =
    set.size_unit === "cm"
      ? `with_share_in_radius(${share}, ${float(told.radius_m[0])}, ${float(set.size_at_m)})`
      : `with_share_in_half_angle(${share}, ${scope}Angle::from_${set.size_unit}(${float(set.size)}))`;
  const shake = float(told.shake[0]);
  const lines = [
    `kick_noise = // ${set.shake_deg} degrees\n        ${unwrap(`${scope}Spread::gaussian(${shake}, ${shake})`)};`,
    `${set.pellets === "1" ? "spread" : "pellet_spread"} =\n        ${unwrap(`profile.${sizing}`)};`,
    `pellets.count = ${set.pellets};`,
    ...(isEven(set) ? [`pellets.pattern = ${scope}Pattern::${even};`] : []),
    `bloom.max_scale = ${float(set.bloom_scale)};`,
    `bloom.heat_per_shot = ${float(told.heat_per_shot[0])};`,
    `bloom.cool_delay_us = ${told.cool_delay_us[0]};`,
    `bloom.cool_us = ${told.cool_us[0]};`,
    `recoil.limit = ${float(told.recoil_limit[0])}; // ${set.recoil_limit_deg} degrees`,
    `recoil.recover_delay_us = ${told.recover_delay_us[0]};`,
    `recoil.recover_us = ${told.recover_us[0]};`,
  ];
  return lines.map((line) => `settings.${line}`).join("\n    ");
}

/**
 * @param {Results} told
 * @param {Dialect} dialect
 * @returns {string}
 */
function kick({ drift, climb }, { float }) {
  return `${float(drift[0])}, ${float(climb[0])}`;
}

/**
 * @param {Settings} set
 * @returns {string}
 */
function kickNote({ drift_deg, climb_deg }) {
  return `// ${drift_deg} degrees right, ${climb_deg} up`;
}

/**
 * @param {Settings} set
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
