//! Text at the very ends of what the reader takes.

use scattershot::weapon::{Scatter, Weapon};
use scattershot::{Cause, Fan, Spread};

fn verdict<S: Scatter>(name: &str, value: &str) -> Result<u64, Cause> {
    let edited = super::weapon::<S>("").edited([(name, value)]);
    edited.map(|weapon| weapon.hash()).map_err(|error| error.cause())
}

#[test]
fn an_angle_that_would_be_subnormal_is_too_small_in_every_mode() {
    fn assert_too_small<S: Scatter>(name: &str, value: &str) {
        assert_eq!(verdict::<S>(name, value), Err(Cause::TooSmall), "{name} = {value}");
        #[cfg(target_arch = "x86_64")]
        crate::support::float_modes::assert_same_in_every_mode(value, |value| {
            verdict::<S>(name, value)
        });
    }
    for amount in ["1e-36", "2e-38", "1e-99"] {
        for unit in ["deg", "mrad", "MOA", "rad"] {
            let angle = format!(r#""{amount} {unit}""#);
            let cone = format!(r#"{{"uniform": {{"full_angle": {angle}}}}}"#);
            for (name, value) in [("recoil.length_limit", &angle), ("spread", &cone)] {
                assert_too_small::<Spread>(name, value);
                assert_too_small::<Fan>(name, value);
            }
            assert_too_small::<Spread>("recoil.recover_speed", &format!("{amount} {unit}/s"));
        }
        assert_too_small::<Fan>("recoil.length_limit", &format!(r#"{{"moa": {amount}}}"#));
    }
}

#[test]
fn a_typeset_minus_is_a_plain_one() {
    for rest in ["1", "0", "-1", "+1"] {
        for (name, form) in [("kicks", r#"["N deg"]"#), ("bloom.max_scale", "N")] {
            let [typeset, plain] = ["\u{2212}", "-"]
                .map(|minus| verdict::<Fan>(name, &form.replace('N', &format!("{minus}{rest}"))));
            assert_eq!(typeset, plain, "{name} = minus {rest}");
        }
    }
}

#[test]
fn spaces_count_toward_a_values_size_and_may_follow_its_byte_order_mark() {
    let padded = " ".repeat(scattershot::weapon::MAX_FILE_BYTES + 1);
    assert_eq!(verdict::<Spread>("bloom.max_scale", &padded), Err(Cause::TooLarge));
    let plain = verdict::<Spread>("kicks", "[[0, 1]]").unwrap();
    assert_eq!(verdict::<Spread>("kicks", "\u{feff} [[0, 1]]\r\n"), Ok(plain));
}

#[test]
fn a_number_that_is_not_finite_has_its_usual_cause() {
    for info in scattershot::weapon::SettingInfo::all() {
        let set = |number: f64| verdict::<Spread>(info.name.to_str().unwrap(), &number.to_string());
        assert_eq!(set(f64::NAN), Err(Cause::NotANumber));
        assert_eq!([f64::INFINITY, f64::NEG_INFINITY].map(set), [Err(Cause::Infinite); 2]);
    }
}

#[test]
fn no_kind_of_line_break_reaches_a_message() {
    let key = "a\u{85}b\u{2028}c\u{2029}d";
    let error = Weapon::<Spread>::from_json(format!(r#"{{"{key}": 1}}"#)).unwrap_err();
    assert!(error.message().contains("`a?b?c?d` is unknown"), "{error}");
}

/// tests/bad_text shows that the shipped library raises no exception on the way.
#[test]
fn a_number_too_large_for_its_type_is_refused() {
    for (name, value) in [
        ("recoil.length_limit", "5 m at 1e-320 m"),
        ("spread", "80% within 1e999 km at 1 mm"),
        ("bloom.cool", "1e999 s"),
        ("pellets.count", "1e30"),
    ] {
        assert_eq!(verdict::<Spread>(name, value), Err(Cause::TooLarge), "{name}");
    }
}
