//! Weapons that use all of version 2, from seeded edits.

use super::round_trip::{Random, random_weapon};
use scattershot::Keyed;
use scattershot::internal::{Setting, Unit};
use scattershot::rand_core::Rng;
use scattershot::weapon::{Scatter, Weapon};

pub const NAMES: [&str; 6] =
    ["crouch", "set", "à b-2", "7", "true", "the_longest_name_that_may_be_31"];

fn any<T: Copy>(rng: &mut Keyed, items: &[T]) -> T {
    items[rng.next_u32() as usize % items.len()]
}

/// Each `#` becomes a share, each `@` a name and each `^` an offset.
fn filled(rng: &mut Keyed, form: &str) -> String {
    let fill = |character| match character {
        '#' => {
            let long = rng.next_u32() as f32 / 5e9;
            any(rng, &[0.0, 1e-9, 0.25, 1.0, long, long, long]).to_string()
        }
        '@' => any(rng, &NAMES).into(),
        '^' => {
            let form =
                any(rng, &[r##""# deg""##, r##""# rad""##, r##""-# MOA""##, r##""# m at 7 m""##]);
            filled(rng, form)
        }
        other => other.to_string(),
    };
    form.chars().map(fill).collect()
}

const SPREADS: [&str; 7] = [
    "95% within # deg",
    r#"{"gaussian": {"sigma": ^}}"#,
    r##"{"capped": {"half_angle": "# deg", "max_sigmas": 3}}"##,
    r##"{"uniform": {"full_angle": "# deg"}}"##,
    r#"{"box": {"half_width": ^, "half_height": ^}}"#,
    r##"{"triangular": {"full_angle": "# deg"}}"##,
    r#"{"gaussian": {"sigma_x": ^, "sigma_y": ^}}"#,
];

/// The forms of a name and a value, which may be refused.
fn change(rng: &mut Keyed) -> (String, &'static str) {
    let setting = any(rng, &[&Setting::SPREADS[..], &[Setting::Kicks], Setting::ALL, Setting::ALL]);
    let setting = any(rng, setting);
    let spread = any(rng, &SPREADS);
    let value = match setting.unit() {
        Unit::Offset => any(rng, &["^", "^", "[^, ^]", spread]),
        Unit::OffsetPerSecond => "# deg/s",
        Unit::PerMinute => "6# rpm",
        Unit::Microseconds => any(rng, &["# s", "-# s", "4000.1 s"]),
        _ => any(rng, &["#", "-#", "3"]),
    };
    let path = setting.path_without_unit();
    let target = format!("{path}{}", any(rng, &["", "", "", ".x", ".y"]));
    let others = [
        ("modifiers.@.input", "[[-3, #], [#, #], [1e9, #]]"),
        ("modifiers.@.by_shots", "[[#, #], [9, #]]"),
        ("modifiers.@.stacks", "[[0, 0], [5, 1#]]"),
        ("modifiers.@.blend", "# s"),
        ("modifiers.@.reads", "@"),
        ("modifiers.@.when", "@"),
        ("modifiers.@.unless", r#"["@", "@"]"#),
        ("events.@", r#"{"heat": -#, "min_heat": #}"#),
        ("events.@.size", "^"),
        ("events.@.kick", any(rng, &["^", "[^, ^]"])),
    ];
    match rng.next_u32() % 10 {
        0 => (path.into(), value),
        1 => (format!("{}.{target}", any(rng, &["set", "plus"])), value),
        2 => (format!("modifiers.@.times.{target}"), any(rng, &["#", "9#", "null"])),
        3..7 => (format!("modifiers.@.{}.{target}", any(rng, &["set", "plus"])), value),
        _ => Some(any(rng, &others)).map(|(name, value)| (name.into(), value)).unwrap(),
    }
}

pub fn modified_weapon<S: Random>(index: u64) -> Weapon<S> {
    let rng = &mut Keyed::new(3, 4, index);
    let plain = Weapon::from_json("{}").unwrap();
    let start = match index % 3 {
        0 => random_weapon(index),
        1 => plain.edited([("recoil_angles", "true"), ("bloom.max_size", "3 deg")]).unwrap(),
        _ => plain,
    };
    let start = start.edited([("rate", "100 rpm")]).unwrap();
    (0..index % 16 * 8).fold(start, |weapon, _| {
        let (name, value) = change(rng);
        weapon.edited([(filled(rng, &name), filled(rng, value))]).unwrap_or(weapon)
    })
}

/// Its hash, and those of edits that show what the hash leaves out: the terms and the profile of
/// each spread, and which delays follow the rate.
pub fn fingerprint<S: Scatter>(weapon: &Weapon<S>) -> [Option<u64>; 2] {
    let mut probes = Setting::SPREADS.map(|it| (format!("plus.{}", it.path()), "1 deg")).to_vec();
    probes.push(("rate".into(), "7 rpm"));
    [Some(weapon.hash()), weapon.edited(probes).ok().map(|it| it.hash())]
}
