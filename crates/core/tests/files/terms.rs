//! Each of a designer's terms gives what the same thing in code gives.

use super::weapon;
use scattershot::weapon::{Pattern, Weapon};
use scattershot::{Angle, Error, Fan, Spread};

fn spread(text: &str) -> Spread {
    weapon::<Spread>(&format!(r#""spread": {text}"#)).settings().spread
}

fn fan(text: &str) -> Fan {
    weapon::<Fan>(&format!(r#""spread": {text}"#)).settings().spread
}

#[test]
fn sizes_in_3d() -> Result<(), Error> {
    let (degrees, round) = (Angle::from_degrees, Spread::default());
    let (disc, capped) = (Spread::power(1.0, 1.0, 0.5)?, Spread::capped(1.0, 1.0, 3.0)?);
    for (text, expected) in [
        (r#""80% within 12 cm at 50 m""#, round.with_share_in_radius(0.8, 0.12, 50.0)?),
        (r#""95% within 2 MOA""#, round.with_share_in_half_angle(0.95, Angle::from_moa(2.0))?),
        (r#"{"gaussian": {"sigma": "3 mrad"}}"#, round.with_sigma_angle(Angle::from_mrad(3.0))?),
        (r#"{"gaussian": {"sigma": "9 in at 100 yd"}}"#, Spread::gaussian(0.0025, 0.0025)?),
        (r#"{"gaussian": {"sigma": 0.02, "aspect": 4}}"#, Spread::gaussian(0.02, 0.005)?),
        (
            r#"{"gaussian": {"sigma_x": "1 m at 1 km", "sigma_y": "3 mm at 1 m"}}"#,
            Spread::gaussian(0.001, 0.003)?,
        ),
        (r#"{"uniform": {"half_angle": "4 deg"}}"#, disc.with_half_angle(degrees(4.0))?),
        (r#"{"uniform": {"full_angle": "4 deg"}}"#, disc.with_full_angle(degrees(4.0))?),
        (r#"{"uniform": {"radius": "3 ft at 10 yd"}}"#, disc.scaled(0.1)?),
        (
            r#"{"capped": {"max_sigmas": 3, "full_angle": "4 deg"}}"#,
            capped.with_share_in_half_angle(1.0, degrees(2.0))?,
        ),
        (
            r#"{"power": {"exponent": 1, "holds": "50% within 1 m at 20 m", "aspect": 0.5}}"#,
            Spread::power(0.5, 1.0, 1.0)?.with_share_in_radius(0.5, 1.0, 20.0)?,
        ),
        (
            r#"{"curve": {"scale": 0.01, "radii": [0, 1, 4]}}"#,
            Spread::curve(0.01, 0.01, &[0.0, 1.0, 4.0])?,
        ),
    ] {
        assert_eq!(spread(text), expected, "{text}");
    }
    Ok(())
}

#[test]
fn sizes_in_2d() -> Result<(), Error> {
    let [two, six] = [2.0, 6.0].map(Angle::from_degrees);
    for (text, expected) in [
        (r#""80% within 2 deg""#, Fan::gaussian(two)?.with_share_in_half_angle(0.8, two)?),
        (r#"{"uniform": {"half_angle": "2 deg"}}"#, Fan::uniform(two)?),
        (r#"{"uniform": {"full_angle": {"degrees": 4}}}"#, Fan::uniform(two)?),
        (r#"{"uniform": {"full_angle": "360 deg"}}"#, Fan::uniform(Angle::from_degrees(180.0))?),
        (r#"{"gaussian": {"sigma": "5 m at 5 m"}}"#, Fan::gaussian(Angle::from_degrees(45.0))?),
        (
            r#"{"capped": {"half_angle": "6 deg", "max_sigmas": 2}}"#,
            Fan::capped(Angle::from_radians(six.radians() / 2.0), 2.0)?,
        ),
    ] {
        assert_eq!(fan(text), expected, "{text}");
    }
    Ok(())
}

#[test]
fn a_kick_turns_to_the_right_from_straight_up() {
    let gun: Weapon = weapon(
        r#""kicks": [{"angle": "0 deg", "size": 0.5}, {"angle": "90 deg", "size": "45 deg"},
            {"size": "1 m at 5 m", "angle": "-150 deg"}, ["45 deg", "-1 m at 4 m"]]"#,
    );
    let kicks: Vec<_> = gun.settings().kicks.iter().map(|kick| kick.to_array()).collect();
    assert_eq!([kicks[0], kicks[1], kicks[3]], [[0.0, 0.5], [1.0, 0.0], [1.0, -0.25]]);
    assert!((kicks[2][0] + 0.1).abs() < 1e-7 && (kicks[2][1] + 0.03_f32.sqrt()).abs() < 1e-7);
}

#[track_caller]
fn assert_all_the_same(texts: &[&str]) {
    let first: Weapon = weapon(texts[0]);
    assert_ne!(first, weapon(""));
    texts.iter().for_each(|text| assert!(weapon(text) == first, "{text}"));
}

#[test]
fn numbers_and_units_as_people_type_them() {
    let times =
        ["500000", "5e5", "500000.0", "5.0E+5"].map(|us| format!(r#""cool_delay_us": {us}"#));
    let with_units = [
        "500 ms",
        "0.5s",
        ".5 S",
        "+0.5 seconds",
        " 500\u{a0}ms ",
        r"500000 \u00b5s",
        "499.9996 ms",
    ]
    .map(|time| format!(r#""cool_delay": "{time}""#));
    let groups: Vec<_> =
        times.iter().chain(&with_units).map(|time| format!(r#""bloom": {{{time}}}"#)).collect();
    assert_all_the_same(&groups.iter().map(String::as_str).collect::<Vec<_>>());
    assert_all_the_same(&[
        r#""kicks": [["-2 deg", 0]]"#,
        r#""kicks": [["−2°", -0.0]]"#,
        r#""\u006bicks": [["-2\u00b0", "0"]]"#,
        r#""kicks": [["-2.0 Degrees", "0 MOA"]]"#,
    ]);
    assert_all_the_same(&[
        r#""pellets": {"count": 8, "pattern": "even", "centre": true}"#,
        r#""pellets": {"count": 8.0, "pattern": "Even", "centre": "TRUE"}"#,
        r#""pellets": {"count": "8", "pattern": 1, "centre": 1}"#,
    ]);
    assert_all_the_same(&[
        r#""bloom": {"heat_per_shot": 0.07}"#,
        r#""bloom": {"heat_per_shot": "7 %"}"#,
    ]);
    assert_all_the_same(&[
        r#""recoil": {"recover_speed": 0.63}"#,
        r#""recoil": {"recover_speed": "630 mrad/s"}"#,
    ]);
}

#[test]
fn units_spelt_out_and_what_word_processors_make_of_them() {
    #[rustfmt::skip]
    let rows: [(&str, &[&str]); 9] = [
        ("recoil.limit", &["3 in at 100 yd", "3 inches at 100 yards", "3 in. @ 100 Yds.", "3inch@100yard"]),
        ("recoil.limit", &["12 cm at 50 m", "12 centimetres at 50 Meters", "12\u{2007}cm\u{200b} at\n50 m"]),
        ("recoil.limit", &["2.5 deg", "2.5º", "2.5˚", "2.5 degs", "2.5 deg.", "2.5\u{3000}DEGREES"]),
        ("recoil.limit", &["4 mrad", "4 mrads", "4 milliradians"]),
        ("bloom.cool", &["1.5 s", "1.5 secs", "1.5 sec.", "1500 msec", "1500000 µs", "1.5e6 usec"]),
        ("bloom.heat_per_shot", &["0.2", "20 percent", "20 per cent", "20\u{202f}%"]),
        ("recoil.recover_speed", &["30 deg/s", "30 deg/sec", "30°/ s", "30 degrees per second"]),
        ("kicks", &[r#"["-2 deg"]"#, r#"["–2 deg"]"#, r#"["− 2 deg"]"#, r#"["‑2 deg"]"#]),
        ("kicks", &[r#"["0 deg", "1 deg"]"#, r#"[0, "1 deg"]"#, r#"["-0.0", "1 deg"]"#]),
    ];
    let plain: Weapon<Fan> = weapon("");
    for (name, values) in rows {
        let [first, rest @ ..] = values else { unreachable!() };
        let expected = plain.edited([(name, first)]).unwrap();
        assert_ne!(expected, plain);
        for value in rest {
            assert_eq!(plain.edited([(name, value)]).unwrap(), expected, "{value}");
        }
    }
}

#[test]
fn zero_needs_no_unit() {
    assert_eq!((spread("0"), fan("0")), Default::default());
    assert_all_the_same(&[
        r#""kicks": [{"angle": "0 deg", "size": "1 deg"}]"#,
        r#""kicks": [{"angle": 0, "size": "1 deg"}]"#,
    ]);
    for key in ["half_angle", "full_angle"] {
        let [bare, with_unit] =
            ["0", r#""0 deg""#].map(|zero| format!(r#"{{"uniform": {{"{key}": {zero}}}}}"#));
        assert_eq!((spread(&bare), fan(&bare)), (spread(&with_unit), fan(&with_unit)));
    }
}

#[test]
fn an_escape_stands_for_its_character_in_a_key_a_word_or_a_value() {
    assert_all_the_same(&[
        r#""pellets": {"count": 8, "pattern": "even"}, "recoil": {"recover_speed": "3 deg/s"}"#,
        r#""p\u0065llets": {"c\u006funt": "\u0038", "pattern": "\u0065ven"},
            "recoil": {"recover\u005Fspeed": "3\u00a0\u00b0\/s"}"#,
    ]);
    assert_eq!(
        spread(r#"{"\u0075niform": {"r\u0061dius": 1}}"#),
        spread(r#"{"uniform": {"radius": 1}}"#)
    );
    // This one spells "coount".
    let error = Weapon::<Spread>::from_json(r#"{"pellets": {"c\u006fount": 8}}"#).unwrap_err();
    assert_eq!(error.cause(), scattershot::Cause::UnknownName);
}

#[test]
fn files_as_editors_save_them() {
    let clean =
        "{\n  \"version\": 1,\n  \"name\": \"Fusil à pompe\",\n  \"pellets\": { \"count\": 3 }\n}";
    let expected: Weapon = weapon(r#""pellets": {"count": 3}"#);
    for text in [
        clean.into(),
        format!("\u{feff}{clean}\n\n"),
        clean.replace('\n', "\r\n"),
        clean.replace("  ", "\t"),
    ] {
        assert_eq!(Weapon::from_json(&text).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn a_table_gives_the_pattern_and_the_count_unless_they_are_given() {
    for (pellets, pattern, count) in [
        ("", Pattern::Table, 2),
        (r#""centre": true"#, Pattern::Table, 3),
        (r#""pattern": "table""#, Pattern::Table, 2),
        (r#""pattern": "even", "count": 5"#, Pattern::Even, 5),
    ] {
        let gun: Weapon =
            weapon(&format!(r#""pellet_table": [[0, 1], [1, 0]], "pellets": {{{pellets}}}"#));
        assert_eq!((gun.settings().pellets.pattern, gun.pellet_count()), (pattern, count));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn flush_to_zero_changes_no_verdict() {
    for number in ["1e-320", "-1e-320", "1e-40", "-1e-40", "1e-13", "1e30", "1e300", "1e999"] {
        for template in [
            r#"{"bloom": {"heat_per_shot": N}}"#,
            r#"{"bloom": {"heat_per_shot": "N%"}}"#,
            r#"{"bloom": {"cool": "N s"}}"#,
            r#"{"bloom": {"cool_us": N}}"#,
            r#"{"spread": "80% within N m at N km"}"#,
            r#"{"spread": {"gaussian": {"sigma": "N MOA", "aspect": 1000}}}"#,
            r#"{"spread": {"curve": {"scale": 1, "radii": [N, 1]}}}"#,
            r#"{"kicks": [[N, "N deg"], {"angle": "N rad", "size": 1}]}"#,
        ] {
            let text = template.replace('N', number);
            let load = |text| {
                Weapon::<Spread>::from_json(text)
                    .map(|gun| gun.hash())
                    .map_err(|error| error.cause())
            };
            crate::support::float_modes::assert_same_in_every_mode(&*text, load);
        }
    }
}
