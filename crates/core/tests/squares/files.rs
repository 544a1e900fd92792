//! Squares in a weapon's file.

use scattershot::weapon::{Scatter, Weapon};
use scattershot::{Angle, Cause, Error, Fan, Spread};

fn read<S: Scatter>(dimensions: u32, spread: &str) -> Result<S, (Cause, String)> {
    let text = format!(r#"{{"version": 2, "dimensions": {dimensions}, "spread": {spread}}}"#);
    let weapon = Weapon::<S>::from_json(&text).map_err(|it| (it.cause(), it.to_string()))?;
    Ok(weapon.settings().spread)
}

#[test]
fn each_way_to_give_a_size_is_its_call() -> Result<(), Error> {
    let degrees = Angle::from_degrees;
    let builders = [Spread::uniform_box, Spread::triangular];
    for (name, build) in ["box", "triangular"].into_iter().zip(builders) {
        let side = build(1.0, 0.0)?.with_half_angle(degrees(2.0))?.scale().x;
        for (keys, spread) in [
            (r#""half_width": "2 deg", "half_height": "1 m at 4 m""#, build(side, 0.25)?),
            (r#""half_width": "2 deg", "half_height": 0"#, build(side, 0.0)?),
            (r#""half_angle": "2 deg""#, build(side, side)?),
            (r#""full_angle": "4 deg", "aspect": 0.5"#, build(0.5 * side, side)?),
            (
                r#""holds": "80% within 1 m at 50 m""#,
                build(1.0, 1.0)?.with_share_in_radius(0.8, 1.0, 50.0)?,
            ),
        ] {
            assert_eq!(read(3, &format!(r#"{{"{name}": {{{keys}}}}}"#)), Ok(spread), "{keys}");
        }
    }
    for (name, build) in ["box", "triangular"].into_iter().zip([Fan::uniform, Fan::triangular]) {
        let fan = build(degrees(2.0))?;
        for (keys, fan) in [
            (r#""half_width": "2 deg""#, fan),
            (r#""half_angle": "2 deg""#, fan),
            (r#""full_angle": "4 deg""#, fan),
            (r#""holds": "80% within 1 deg""#, fan.with_share_in_half_angle(0.8, degrees(1.0))?),
        ] {
            assert_eq!(read(2, &format!(r#"{{"{name}": {{{keys}}}}}"#)), Ok(fan), "{keys}");
        }
    }
    Ok(())
}

#[test]
fn a_size_that_could_mean_two_things_is_refused() {
    for (keys, cause, words) in [
        (r#""half_width": "1 deg""#, Cause::Malformed, "lacks `half_height`"),
        (r#""half_height": "1 deg""#, Cause::Malformed, "`half_width`"),
        (r#""radius": "1 deg""#, Cause::UnknownName, "`half_width`"),
        (r#""half_angle": "1 deg", "half_height": "1 deg""#, Cause::Conflict, "`aspect`"),
    ] {
        let refusal = read::<Spread>(3, &format!(r#"{{"box": {{{keys}}}}}"#)).unwrap_err();
        assert!(refusal.0 == cause && refusal.1.contains(words), "{refusal:?}");
    }
    let in_2d = read::<Fan>(2, r#"{"box": {"half_width": "1 deg", "half_height": "1 deg"}}"#);
    assert_eq!(in_2d.unwrap_err().0, Cause::WrongKind);
}
