//! What modifiers make of a weapon's numbers.

use super::support::{MS, all_pellets, assert_near, file, first_shot, key, offset, with_inputs};
use scattershot::internal::Setting;
use scattershot::weapon::{SettingInfo, SettingKind, State, Weapon};
use scattershot::{Aim, Fan, FloatRange, Keyed, Sampler};

fn size(weapon: &Weapon, state: &State, time_us: i64) -> [f64; 2] {
    weapon.read(state, time_us, 1.0).unwrap().spread.scale().to_array().map(f64::from)
}

const DISC: &str = r#""spread": { "uniform": { "radius": "2 m at 100 m" } }"#;

#[test]
fn changes_follow_the_formula_in_any_order() {
    let mut parts = [
        r#""a": { "set": { "spread": "1 m at 100 m" }, "plus": { "spread.x": "1 m at 100 m" } }"#,
        r#""b": { "set": { "spread": "5 m at 100 m" }, "times": { "spread": 0.5 } }"#,
        r#""c": { "times": { "spread.y": "300%" }, "plus": { "spread": "-1 cm at 10 m" } }"#,
    ];
    let weapon = |parts: &[&str]| -> Weapon {
        file(&format!(r#"{DISC}, "modifiers": {{ {} }}"#, parts.join(",")))
    };
    let (first, mut rng) = (weapon(&parts), Keyed::new(1, 2, 3));
    for _ in 0..200 {
        parts.rotate_left(1);
        assert_eq!(weapon(&parts).hash(), first.hash());
        let weights = [(); 3].map(|()| FloatRange::new(0.0, 1.0).unwrap().sample(&mut rng));
        let mut inputs: Vec<_> = ["a", "b", "c"].into_iter().zip(weights).collect();
        let state = with_inputs(&first, &inputs);
        inputs.reverse();
        assert_eq!(with_inputs(&first, &inputs), state);

        let [a, b, c] = weights.map(f64::from);
        let moved = 0.02 + (a * (0.01 - 0.02) + b * (0.05 - 0.02)) / (a + b).max(1.0);
        let halved = moved * (1.0 - 0.5 * b);
        let expected = [halved + 0.01 * a - 0.001 * c, halved * (1.0 + 2.0 * c) - 0.001 * c];
        assert_near(size(&first, &state, 0), expected.map(|it| it as f32));
    }
}

/// Shots, kicks and heat over bursts and rests.
fn behaviour(weapon: &Weapon, mut state: State) -> Vec<f32> {
    let mut seen = Vec::new();
    // Long after the inputs, so that no term of the plain weapon's still lingers.
    let mut time_us = 60_000 * MS;
    for (number, wait_ms) in
        (0..).zip([0, 30, 30, 200, 30, 110, 30, 970, 20, 20, 20, 140, 20, 90, 20, 250, 70])
    {
        time_us += wait_ms * MS;
        let shot = weapon.fire(&mut state, &Aim::default(), time_us, 1.0, key(number)).unwrap();
        seen.extend(all_pellets(weapon, &shot).iter().flat_map(|pellet| pellet.to_array()));
        seen.extend(shot.aim_change().to_array());
        seen.push((weapon.next_shot_us(&state, time_us).unwrap() - time_us) as f32 * 1e-6);
    }
    seen
}

/// A modifier at full weight is the weapon that a layer with the same change builds, so a new
/// setting needs no test of its own here.
#[test]
fn any_number_can_be_modified() {
    let shared = r#""rate": "600 rpm", "spread": "80% within 1 deg", "pellets": { "keep_size": true },
        "pellet_spread": "80% within 2 deg", "kick_noise": "80% within 1 deg",
        "kicks": [["1 deg", "2 deg"], ["2 deg", "1 deg"], ["1 deg", "3 deg"]]"#;
    let bases = [
        r#""pellet_table": [["1 deg", "2 deg"]],
           "bloom": { "min_scale": 0.5, "max_scale": 3, "heat_per_shot": 0.2, "exact_after": "300 ms",
                      "exact_max_multiplier": 1.5, "shot_term": 1, "term": 1, "term_half_life": "1 s" },
           "recoil": { "repeat_last": 2, "limit": "4 deg", "stays": 0.2, "flip_chance": 0.9 }"#,
        r#""bloom": { "scale_curve": [[0, 1], [1, 3]], "heat_per_shot_curve": [[0, 0.2], [1, 0.4]],
                      "cooling_curve": [[0, 1], [1, 2]] },
           "recoil": { "rise_half_life": "20 ms", "recover_half_life": "200 ms", "recover_speed": "1 deg/s",
                       "rewind_delay": "50 ms", "rewind_half_life": "200 ms", "rewind_speed": 12,
                       "length_limit": "6 deg" }"#,
        r#""bloom": { "max_size": "3 deg", "size_per_shot": "1 deg", "cool_speed": "4 deg/s",
                      "floor": "0.2 deg" },
           "recoil": { "limit_x": "2 deg", "limit_y": "3 deg" }"#,
        r#""bloom": { "max_scale": 3, "heat_per_shot": 0.2, "cool_half_life": "100 ms" }"#,
    ];
    let numbers = SettingInfo::all()
        .filter(|it| !matches!(it.kind, SettingKind::Flag | SettingKind::Pattern));
    for name in numbers.map(|info| info.name.to_str().unwrap()) {
        let factor = if name == "pellets.count" { 3.0 } else { 0.5 };
        let has_effect = |base: &&str| {
            let plain: Weapon = file(&format!("{shared}, {base}"));
            // A layer's rate would move these too.
            let delays = ["bloom.cool_delay", "recoil.recover_delay"].map(|it| (it, "150 ms"));
            let plain = plain.edited(delays).unwrap();
            let change = format!("times.{name}");
            let Ok(baked) = plain.edited([(&change, factor.to_string())]) else { return false };
            let modified =
                plain.edited([(format!("modifiers.m.{change}"), factor.to_string())]).unwrap();
            let found = behaviour(&modified, with_inputs(&modified, &[("m", 1.0)]));
            let expected = behaviour(&baked, State::default());
            assert_eq!(found.len(), expected.len(), "{name}");
            assert!(found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-6), "{name}");
            assert_eq!(behaviour(&modified, State::default()), behaviour(&plain, State::default()));
            expected != behaviour(&plain, State::default())
        };
        assert_ne!(bases.into_iter().filter(has_effect).count(), 0, "{name} changes nothing");
    }
    assert_eq!(SettingInfo::all().count(), Setting::ALL.len());
}

#[test]
fn an_entry_is_the_same_whether_or_not_its_axes_come_apart() {
    let with = |changes| -> Weapon {
        file(&format!(r#""modifiers": {{ "m": {{ "plus": {changes} }} }}"#))
    };
    let apart = with(r#"{ "kicks.x": "1 deg", "kicks.y": "1 deg" }"#);
    assert_eq!(apart, with(r#"{ "kicks": ["1 deg", "1 deg"] }"#));
    assert_eq!(apart, Weapon::from_json(apart.to_json().to_string()).unwrap());
}

#[test]
fn a_value_stays_in_its_range_and_a_rate_stays_on() {
    let weapon: Weapon = file(&format!(
        r#"{DISC}, "kicks": [[0, "1 deg"]], "recoil": {{ "recover_speed": "10 deg/s" }},
        "modifiers": {{ "m": {{ "plus": {{ "spread": "-10 deg", "pellets.count": 256 }},
                                "times": {{ "recoil.recover_speed": 0 }} }} }}"#
    ));
    let mut state = with_inputs(&weapon, &[("m", 1.0)]);
    let shot = weapon.fire(&mut state, &Aim::default(), 0, 1.0, key(0)).unwrap();
    assert_eq!((size(&weapon, &state, 0), shot.pellet_count()), ([0.0; 2], 256));
    let recoil = weapon.read(&state, 60_000 * MS, 1.0).unwrap().recoil;
    assert_near([recoil.y.into()], [1_f32.to_radians()]);
}

#[test]
fn a_modified_count_lays_out_an_even_pattern_as_that_count_would() {
    let pellets = |count| {
        format!(
            r#""pellet_spread": {{ "uniform": {{ "half_angle": "3 deg" }} }},
            "pellets": {{ "count": {count}, "pattern": "even", "centre": true }}"#
        )
    };
    let both: Weapon = file(
        &(pellets(6) + r#", "modifiers": { "both barrels": { "times": { "pellets.count": 2 } } }"#),
    );
    let mut state = with_inputs(&both, &[("both barrels", 1.0)]);
    assert_eq!(both.read(&state, 0, 1.0).unwrap().pellet_count, 12);
    let shot = both.fire(&mut state, &Aim::default(), 0, 1.0, key(4)).unwrap();
    assert_eq!(
        all_pellets(&both, &shot),
        first_shot(&file::<scattershot::Spread>(&pellets(12)), 4)
    );
}

#[test]
fn a_size_is_in_the_terms_of_its_spread() {
    let rows = [
        (r#"{ "uniform": { "half_angle": "1 deg" } }"#, 1.0, 1.0),
        (r#"{ "uniform": { "full_angle": "1 deg" } }"#, 1.0, 2.0),
        (r#"{ "capped": { "half_angle": "1 deg", "max_sigmas": 3 } }"#, 1.0, 1.0),
        (r#"{ "capped": { "full_angle": "1 deg", "max_sigmas": 2 } }"#, 1.0, 2.0),
        (r#""95% within 1 deg""#, 0.95, 1.0),
    ];
    for (spread, share, halves) in rows {
        let text = |spread: &str| {
            format!(
                r#""spread": {spread}, "modifiers": {{ "run": {{ "plus": {{ "spread": "1 deg" }} }},
                "hip": {{ "set": {{ "spread": "30 deg" }} }} }}"#
            )
        };
        let none = spread.replace("1 deg", "0 deg");
        for (spread, input, degrees) in
            [(spread, "run", 2.0), (spread, "hip", 30.0), (none.as_str(), "run", 1.0)]
        {
            let weapon: Weapon = file(&text(spread));
            let reading = weapon.read(&with_inputs(&weapon, &[(input, 1.0)]), 0, 1.0).unwrap();
            let found = reading.spread.radius(share).unwrap().atan().to_degrees() * halves;
            assert!((found / degrees - 1.0).abs() < 1e-3, "{spread}, {input}: {found}");

            let weapon: Weapon<Fan> = file(&(text(spread) + r#", "dimensions": 2"#));
            let reading = weapon.read(&with_inputs(&weapon, &[(input, 1.0)]), 0, 1.0).unwrap();
            let found = reading.spread.half_angle(share).unwrap().degrees() * halves;
            assert!((found / degrees - 1.0).abs() < 1e-5, "{spread}, {input}: {found} in 2D");
        }
    }
}

#[test]
fn a_perfect_gun_that_grows_is_uniform_unless_it_names_a_profile() {
    let run = r#""modifiers": { "run": { "plus": { "spread": "1 m at 100 m" } } }"#;
    let spread = |text: &str| {
        let weapon: Weapon = file(text);
        weapon.read(&with_inputs(&weapon, &[("run", 1.0)]), 0, 1.0).unwrap().spread
    };
    assert_eq!(spread(run), scattershot::Spread::power(0.01, 0.01, 0.5).unwrap());
    let named = format!(r#"{run}, "spread": {{ "gaussian": {{ "sigma": 0 }} }}"#);
    assert_eq!(spread(&named), scattershot::Spread::gaussian(0.01, 0.01).unwrap());
}

#[test]
fn modifiers_can_depend_on_each_other_and_stack() {
    let weapon: Weapon = file(
        r#""kicks": [[0, 0]], "recoil": { "recover_delay": "1 s" }, "modifiers": {
            "air": {},
            "speed": { "input": [[0, 0], [8, 1]] },
            "running": { "reads": "speed", "input": [[3, 0], [4, 1]], "unless": "air" },
            "spray": { "stacks": [[0, 0], [100, 100]] },
            "climb": { "when": ["spray", "speed"], "plus": { "kicks.y": "10 mrad" } }
        }"#,
    );
    let weight =
        |inputs: &[_], name| weapon.weight(&with_inputs(&weapon, inputs), 0, name).unwrap();
    assert_eq!(weight(&[("speed", 3.5)], "running"), 0.5);
    assert_eq!(weight(&[("speed", 9.0), ("air", 0.75)], "running"), 0.25);
    assert_eq!(weight(&[("speed", -2.0)], "speed"), 0.0);

    // Five shots have kicked by 0 + 1 + 2 + 3 + 4 halves. After a rest the count starts again.
    let mut state = with_inputs(&weapon, &[("speed", 4.0)]);
    let mut fire = |ms: i64| {
        let shot = weapon.fire(&mut state, &Aim::default(), ms * MS, 1.0, key(0)).unwrap();
        offset(weapon.pellet(&shot, 0).unwrap())[1].atan()
    };
    let climbs = [0, 100, 200, 300, 400, 500, 9000, 9100, 9200].map(&mut fire);
    assert_near(climbs, [0.0, 0.0, 0.005, 0.015, 0.03, 0.05, 0.0, 0.0, 0.005]);

    let names: Vec<_> = weapon.inputs().map(|it| (it.name, it.has_curve, it.min, it.max)).collect();
    assert_eq!(names, [(c"air", false, 0.0, 1.0), (c"speed", true, 0.0, 8.0)]);
}

#[test]
fn settings_build_the_weapon_again_with_its_modifiers() {
    let weapon: Weapon = file(
        r#""spread": "80% within 1 deg", "modifiers": { "run": { "plus": { "spread": "1 deg" } } },
        "events": { "hit": { "kick": [0, "1 deg"] } }"#,
    );
    assert_eq!(Weapon::new(&weapon.settings()).unwrap().hash(), weapon.hash());

    let (mut settings, table) = (weapon.settings(), [scattershot::Vector2::new(0.0, 0.0); 256]);
    (settings.pellet_table, settings.kicks) = (&table, &table[..128]);
    (settings.pellets.count, settings.pellets.pattern) = (256, scattershot::weapon::Pattern::Table);
    assert!(settings.check().unwrap_err().to_string().contains("share 3072 bytes"));
    settings.modifiers = Default::default();
    assert_eq!(settings.check(), Ok(()));
}

#[test]
fn a_setting_that_is_off_takes_a_set_in_full_at_any_weight() {
    let weapon: Weapon = file(&format!(
        r#"{DISC}, "modifiers": {{ "slow": {{ "set": {{ "rate": "600 rpm" }} }} }}"#
    ));
    for weight in [0.25, 0.5, 1.0] {
        let mut state = with_inputs(&weapon, &[("slow", weight)]);
        let _ = weapon.fire(&mut state, &Aim::default(), 0, 1.0, key(0)).unwrap();
        assert_eq!(weapon.next_shot_us(&state, 0).unwrap(), 100 * MS, "{weight}");
    }
}
