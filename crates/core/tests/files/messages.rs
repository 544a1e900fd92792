//! What a designer is told about a bad file.

use scattershot::Cause::{self, *};
use scattershot::weapon::{MAX_FILE_BYTES, Scatter, Weapon};
use scattershot::{Fan, Spread};

#[track_caller]
fn assert_refused<S: Scatter>(text: impl AsRef<[u8]>, cause: Cause, line: u32, says: &str) {
    let error = Weapon::<S>::from_json(text).expect_err(says);
    let message = error.to_string();
    assert!(
        message.starts_with(&format!("line {line}, column ")) && message.contains(says),
        "{message}"
    );
    assert_eq!((error.cause(), error.line()), (cause, Some(line)), "{message}");
}

/// Each member stands on line 3 of a file, unless it has line breaks before the fault.
#[track_caller]
fn assert_each_refused<S: Scatter>(cases: &[(&str, Cause, &str)]) {
    for &(member, cause, says) in cases {
        let line = 3 + member.matches('\n').count() as u32;
        assert_refused::<S>(
            format!("{{\r\n  \"name\": \"é\",\r\n  {member}\r\n}}"),
            cause,
            line,
            says,
        );
    }
}

#[test]
fn a_bad_value_is_given_with_its_path_and_what_is_allowed() {
    let error =
        Weapon::<Spread>::from_json("{\n \"bloom\": { \"heat_per_shot\": 1.08 } }").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 30: `bloom.heat_per_shot` is 1.08, but must be 0, or from 1e-12 to 1"
    );
    #[rustfmt::skip]
    assert_each_refused::<Spread>(&[
        (r#""kick_noise": {"gaussian": {"sigma_x": -1, "sigma_y": 1}}"#, Negative, "`kick_noise.gaussian.sigma_x` is -1, but must be 0, or from 1e-12 to 1"),
        (r#""bloom": {"heat_per_shot": "108%"}"#, TooLarge, r#"is "108%", which comes to 1.08, but must be 0, or"#),
        (r#""bloom": {"max_scale": null}"#, Malformed, "`bloom.max_scale` is null, but must be a number"),
        (r#""bloom": {"max_scale": 1e99}"#, TooLarge, "is 1e99, but must be 0, or from 1e-12 to 1000"),
        (r#""bloom": 3"#, Malformed, "`bloom` is 3, but must be an object"),
        (r#""pellets": {"count": 8.5}"#, Malformed, "is 8.5, but must be a whole number from 1 to 256"),
        (r#""pellets": {"count": 0}"#, Zero, "a whole number from 1 to 256"),
        (r#""pellets": {"pattern": "spiral"}"#, UnknownName, "must be one of `independent`, `even`, `table`"),
        (r#""recoil": {"limit": "90 deg"}"#, TooLarge, "must be below 90 deg"),
        (r#""recoil": {"recover": "-1 s"}"#, Negative, "must be from 0 to 4294.967295 s"),
        (r#""recoil": {"recover": "4295 s"}"#, TooLarge, "must be from 0 to 4294.967295 s"),
        (r#""spread": "100% within 1 deg""#, TooLarge, "an uncapped Gaussian never reaches"),
        (r#""spread": {"capped": {"sigma": 1}}"#, Malformed, "`spread.capped` lacks `max_sigmas`"),
        (r#""spread": {"capped": {"sigma": 1, "max_sigmas": 0}}"#, Zero, "`spread.capped.max_sigmas` is 0"),
        (r#""spread": {"uniform": {"full_angle": "180 deg"}}"#, TooLarge, "to below 180 deg"),
        (r#""spread": {"curve": {"scale": 1, "radii": [2, 1]}}"#, OutOfOrder, "`spread.curve.radii` is [2, 1]"),
        (r#""notes": ["a", 2]"#, Malformed, "`notes[1]` is 2, but must be text"),
        ("\"kicks\": [[0, 1],\n[0, 4]]", TooLarge, "`kicks[1].y` is 4, but must be from -3.1415927 to 3.1415927"),
        ("\"kicks\": [[0, 1],\n[0, 1, 0, 2]]", Malformed, "`kicks[1]` is [0, 1, 0, 2], but must be [right, up]"),
        (r#""kicks": [{"size": 1}]"#, Malformed, "`kicks[0]` lacks `angle`"),
        ("\"bloom\": {\"scale_curve\": [[0.5, 1],\n[0.2, 2]]}", OutOfOrder, "`bloom.scale_curve[1]` has a heat of 0.2"),
        ("\"bloom\": {\n\"min_scale\": 2}", OutOfOrder, "`bloom.max_scale` is 1, but must be at least `bloom.min_scale`"),
        ("\"bloom\": {\"cool\": \"1 s\",\n\"cool_half_life\": \"1 s\"}", Conflict, "`bloom.cool_half_life` takes the place of `bloom.cool`,"),
        ("\"bloom\": {\"cool_us\": 1,\n\"cool_half_life\": \"1 s\"}", Conflict, "`bloom.cool_half_life` takes the place of `bloom.cool_us`,"),
        ("\"bloom\": {\"cool\": \"1 s\",\n\"cool_half_life_us\": 1}", Conflict, "`bloom.cool_half_life_us` takes the place of `bloom.cool`,"),
        ("\"pellets\": {\"count\": 3},\n\"pellet_table\": [[0, 0]]", LengthMismatch, "has a length of 1, but must have 3"),
    ]);
}

#[test]
fn a_unit_is_never_guessed() {
    #[rustfmt::skip]
    assert_each_refused::<Spread>(&[
        (r#""bloom": {"cool_delay": 150}"#, Malformed, "is 150, but must be a time with its unit"),
        (r#""bloom": {"cool_delay_us": 0.15}"#, Malformed, "is 0.15, but must be whole microseconds"),
        (r#""bloom": {"cool_delay": "150 m"}"#, Malformed, "a time with its unit"),
        (r#""bloom": {"cool_delay": "1,500 ms"}"#, Malformed, "a decimal point for a decimal comma"),
        (r#""bloom": {"heat_per_shot": "0,3"}"#, Malformed, "a decimal point for a decimal comma"),
        (r#""spread": 0.01"#, Malformed, "is 0.01, but must be a share, such as"),
        (r#""spread": "80% within 12 cm""#, Malformed, "must be a share"),
        (r#""spread": "80% within 12 at 50""#, Malformed, "must be a share"),
        (r#""spread": {"uniform": {"half_angle": 2}}"#, Malformed, "is 2, but must be an angle with its unit"),
        (r#""spread": {"uniform": {"half_angle": "2 mil"}}"#, Malformed, "deg, mrad, MOA or rad; a mil is ambiguous"),
        (r#""spread": "80% within 2Mils""#, Malformed, "a mil is ambiguous"),
        (r#""recoil": {"recover_speed": "2 mil/s"}"#, Malformed, "a mil is ambiguous"),
        (r#""recoil": {"limit": "1 m at 2 miles"}"#, Malformed, "and a length in mm, cm, m, km, in, ft or yd"),
        (r#""spread": {"uniform": {"holds": "80% within 1 m at 9 paces"}}"#, Malformed, "and a length in mm, cm,"),
        (r#""bloom": {"cool": "3 frames"}"#, Malformed, "a time is in s, ms or us"),
        (r#""spread": {"gaussian": {"half_angle": "2 deg"}}"#, UnknownName, "expected one of `sigma`, `holds`"),
        (r#""kicks": [{"angle": 10, "size": 1}]"#, Malformed, "`kicks[0].angle` is 10, but must be an angle"),
    ]);
    assert_each_refused::<Fan>(&[(
        r#""kicks": [0.1]"#,
        Malformed,
        "`kicks[0]` is 0.1, but must be an angle",
    )]);
}

#[test]
fn keys_that_are_unknown_repeated_or_at_odds() {
    #[rustfmt::skip]
    assert_each_refused::<Spread>(&[
        (r#""kiks": []"#, UnknownName, "`kiks` is unknown; expected one of `spread`, `pellet_spread`, `rate`, `bloom`"),
        (r#""": []"#, UnknownName, "`` is unknown"),
        (r#""pellets": {"center": true}"#, UnknownName, "`pellets.center` is unknown; expected one of `count`, `pattern`, `centre`, `keep_size`"),
        (r#""name": "again""#, Conflict, "`name` is given twice"),
        ("\"bloom\": {},\n\"bloom\": {}", Conflict, "`bloom` is given twice"),
        ("\"bloom\": {\"cool_us\": 1,\n\"cool\": \"1 s\"}", Conflict, "`bloom.cool` is given twice"),
        (r#""spread": {"gaussian": {"sigma": 1, "sigma": 1}}"#, Conflict, "`spread.gaussian.sigma` is given twice"),
        (r#""spread": {"uniform": {"radius": 1, "half_angle": "1 deg"}}"#, Conflict, "must have exactly one of `radius`, `half_angle`"),
        (r#""spread": {"gaussian": {"sigma": 1, "sigma_y": 1}}"#, Conflict, "give a size for each axis, or"),
        (r#""spread": {}"#, Malformed, "`spread` must have exactly one of `gaussian`, `capped`"),
        ("\"new_in_3\": 1,\n\"version\": 3", Newer, "`version` is 3, but this library reads up to version 2"),
    ]);
}

#[test]
fn a_file_for_the_other_space() {
    let (in_2d, in_3d) = ("is for a 2D weapon, but a 3D one", "is for a 3D weapon, but a 2D one");
    assert_each_refused::<Spread>(&[
        (r#""dimensions": 2"#, WrongKind, in_2d),
        (r#""spread": {"uniform": {"half_angle": {"radians": 0.0}}}"#, WrongKind, in_2d),
        (r#""spread": {"capped": {"sigma": {"radians": 0.1}, "max_sigmas": 2}}"#, WrongKind, in_2d),
        (r#""kicks": [{"degrees": 1}]"#, WrongKind, in_2d),
    ]);
    assert_each_refused::<Fan>(&[
        (r#""dimensions": 3"#, WrongKind, in_3d),
        (r#""spread": {"gaussian": {"sigma_x": 0.0, "sigma_y": 0.0}}"#, WrongKind, in_3d),
        (r#""spread": {"power": {"radius": 1, "exponent": 1}}"#, WrongKind, in_3d),
        (r#""kicks": [[0, 1]]"#, WrongKind, in_3d),
    ]);
    assert_refused::<Fan>(r#"{"version": 1}"#, WrongKind, 1, "a 2D file has \"dimensions\": 2");
}

#[test]
fn text_that_is_not_json() {
    #[rustfmt::skip]
    assert_each_refused::<Spread>(&[
        ("// faster", Malformed, "JSON has no comments"),
        (r#""kicks": [] /* none */"#, Malformed, "JSON has no comments"),
        (r#""kicks": [],"#, Malformed, "no comma after the last item"),
        (r#""kicks": [[0, 1], ]"#, Malformed, "no comma after the last item"),
        (r#""bloom": {"heat_per_shot": 0,3}"#, Malformed, "write a decimal point"),
        (r#""bloom": {"cool": 150 ms}"#, Malformed, "a unit needs double quotes"),
        ("'kicks': []", Malformed, "straight double quotes"),
        ("“kicks”: []", Malformed, "straight double quotes"),
        ("kicks: []", Malformed, "expected a key in double quotes, but found `kicks`"),
        ("\"kicks\":\u{a0}[]", Malformed, "the character with the code 160"),
        (r#""pellets": {"centre": True}"#, Malformed, "expected a value, but found `True`"),
        ("\"kicks\": []\n\"bloom\": {}", Malformed, "expected a comma or a closing bracket"),
        (r#""notes": "open"#, Malformed, "expected a closing quote"),
    ]);
    let utf_16: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [&utf_16[..], &utf_16[2..], b"\0{\0}"] {
        assert_refused::<Spread>(text, Malformed, 1, "as UTF-8");
    }
    assert_refused::<Spread>(b"{\n\"name\": \"2\xb0\"}", Malformed, 2, "save the text as UTF-8");
    assert_refused::<Spread>("", Malformed, 1, "the text is empty");
    assert_refused::<Spread>("[]", Malformed, 1, "the file is [], but must be an object");
    assert_refused::<Spread>("{}\n{}", Malformed, 2, "expected the end of the text");
}

#[test]
fn every_cut_of_a_file_is_refused_as_cut_short() {
    let text = r#"{"version": 1, "name": "a\u00e9", "pellets": {"centre": true}, "kicks": [[-0.5e-1, 0]]}"#;
    (1..text.len())
        .for_each(|size| assert_refused::<Spread>(&text[..size], Malformed, 1, "cut short"));
}

#[test]
fn the_limits_of_size_depth_and_length() {
    let padded = |size: usize| format!("{{}}{}", " ".repeat(size - 2));
    assert!(Weapon::<Spread>::from_json(padded(MAX_FILE_BYTES)).is_ok());
    assert_refused::<Spread>(padded(MAX_FILE_BYTES + 1), TooLarge, 1, "over the limit of 1 MB");
    assert_refused::<Spread>("[".repeat(MAX_FILE_BYTES), TooLarge, 1, "over 16 deep");
    let kicks = format!(r#"{{"kicks": [{}]}}"#, ["[0, 0]"; 129].join(","));
    assert_refused::<Spread>(
        kicks,
        TooLarge,
        1,
        "`kicks` has 129 entries, but may have at most 128",
    );
}

#[test]
fn a_bare_number_has_any_length_and_other_values_state_their_limit() {
    let file = |value: &str| format!(r#"{{"bloom": {{"max_scale": {value}}}}}"#);
    let load = |value: &str| Weapon::<Spread>::from_json(file(value)).unwrap();
    let zeros = |count| "0".repeat(count);
    assert_eq!(load(&format!("2.5{}", zeros(200))), load("2.5"));
    assert_eq!(load(&format!("0.{}25e2001", zeros(2000))), load("2.5"));
    assert_eq!(load(&format!("\"2.5{}\"", zeros(125))), load("2.5"));
    let too_long = file(&format!("\"2.5{}\"", zeros(126)));
    assert_refused::<Spread>(too_long, Malformed, 1, "has a limit of 128 bytes");
}

#[test]
fn a_long_or_hostile_text_leaves_the_message_whole_and_on_one_line() {
    let key = format!("\u{9b}2J{}", "😀".repeat(1000));
    let error = Weapon::<Spread>::from_json(format!(r#"{{"bloom": {{"{key}": 1}}}}"#)).unwrap_err();
    assert!(
        error.message().ends_with("`floor`") && !error.message().contains(char::is_control),
        "{error}"
    );
}
