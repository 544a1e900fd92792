use scattershot::weapon::{Pattern, Settings, ShotKey, State, Weapon};
use scattershot::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

const KEY: ShotKey = ShotKey { match_seed: 1, shooter: 2, shot_number: 3 };

fn binary<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 8192]).unwrap().to_vec()
}

fn load<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).unwrap()
}

/// Every private field, and the sign of a zero. The forms of version 1 have no place for the terms
/// that a weapon's text was in, which bear only on later edits.
fn fields(value: &impl Debug) -> String {
    let text = format!("{value:?}");
    match (text.split_once("gauges: "), text.split_once("bounds: ")) {
        (Some((before, _)), Some((_, after))) => [before, after].concat(),
        _ => text,
    }
}

#[track_caller]
fn assert_round_trips<T: Serialize + DeserializeOwned + Debug>(value: T) {
    let from_text: T = load(&serde_json::to_string(&value).unwrap());
    let from_binary: T = postcard::from_bytes(&binary(&value)).unwrap();
    assert_eq!(fields(&from_text), fields(&value));
    assert_eq!(fields(&from_binary), fields(&value));
}

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json.replace([' ', '\n'], ""));
    assert_round_trips(value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, words: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

fn shotgun() -> Result<Weapon, Error> {
    let (table, kicks) = ([Vector2::new(0.25, 0.5)], [Vector2::new(0.0, 0.125)]);
    let mut settings = Settings::default();
    settings.spread = Spread::capped(0.5, 0.25, 3.0)?;
    settings.pellet_spread = Spread::power(1.0, 2.0, 0.5)?;
    settings.kick_noise = Spread::curve(1.0, 2.0, &[0.0, 1.0, 4.0])?;
    (settings.pellet_table, settings.kicks) = (&table, &kicks);
    (settings.pellets.count, settings.pellets.centre) = (2, true);
    settings.pellets.pattern = Pattern::Table;
    (settings.bloom.max_scale, settings.bloom.heat_per_shot) = (3.0, 0.5);
    settings.recoil.limit = 2.0;
    Weapon::new(&settings)
}

#[test]
fn the_text_is_frozen() -> Result<(), Error> {
    let angle = Angle::from_radians(0.5);
    assert_stored_as(Point3::new(1.0_f64, 2.0, 0.1), "[1.0, 2.0, 0.1]");
    assert_stored_as(Vector2::new(1.0_f32, -0.0), "[1.0, -0.0]");
    assert_stored_as(Quaternion::default(), "[0.0, 0.0, 0.0, 1.0]");
    assert_stored_as(KEY, r#"{"match_seed": 1, "shooter": 2, "shot_number": 3}"#);
    assert_stored_as(
        Aim::default(),
        r#"{"forward": [1.0, 0.0, 0.0], "right": [0.0, 0.0, 1.0], "up": [0.0, 1.0, 0.0]}"#,
    );
    assert_stored_as(Spread::default(), r#"{"gaussian": {"sigma_x": 0.0, "sigma_y": 0.0}}"#);
    assert_stored_as(Fan::uniform(angle)?, r#"{"uniform": {"half_angle": {"radians": 0.5}}}"#);
    assert_stored_as(
        Fan::triangular(angle)?,
        r#"{"triangular": {"half_angle": {"radians": 0.5}}}"#,
    );
    let sides = r#"{"half_width": 0.5, "half_height": 0.0}"#;
    assert_stored_as(Spread::uniform_box(0.5, 0.0)?, &format!(r#"{{"box": {sides}}}"#));
    assert_stored_as(Spread::triangular(0.5, 0.0)?, &format!(r#"{{"triangular": {sides}}}"#));
    assert_stored_as(Fan::gaussian(angle)?, r#"{"gaussian": {"sigma": {"radians": 0.5}}}"#);
    assert_stored_as(
        Fan::capped(angle, 2.0)?,
        r#"{"capped": {"sigma": {"radians": 0.5}, "max_sigmas": 2.0}}"#,
    );
    assert_stored_as(
        shotgun()?,
        r#"{"spread": {"capped": {"sigma_x": 0.5, "sigma_y": 0.25, "max_sigmas": 3.0}},
            "pellet_spread": {"power": {"radius_x": 1.0, "radius_y": 2.0, "exponent": 0.5}},
            "pellet_table": [[0.25, 0.5]],
            "kicks": [[0.0, 0.125]],
            "kick_noise": {"curve": {"scale_x": 4.0, "scale_y": 8.0, "radii": [0.0, 0.25, 1.0]}},
            "pellets": {"count": 2, "pattern": "table", "centre": true, "keep_size": false},
            "bloom": {"min_scale": 1.0, "max_scale": 3.0, "heat_per_shot": 0.5,
                      "cool_delay_us": 150000, "cool_us": 500000,
                      "exact_after_us": 0, "exact_max_multiplier": 1000.0},
            "recoil": {"repeat_last": 1, "limit": 2.0,
                       "recover_delay_us": 150000, "recover_us": 300000}}"#,
    );
    Ok(())
}

/// The text pins the order of fields. Postcard starts an enum with its variant's number.
#[test]
fn the_variants_numbers_are_frozen() -> Result<(), Error> {
    let angle = Angle::from_degrees(1.0);
    let spreads = [
        Spread::gaussian(1.0, 1.0)?,
        Spread::capped(1.0, 1.0, 1.0)?,
        Spread::power(1.0, 1.0, 1.0)?,
        Spread::curve(1.0, 1.0, &[0.0, 1.0])?,
        Spread::uniform_box(1.0, 1.0)?,
        Spread::triangular(1.0, 1.0)?,
    ];
    let fans = [
        Fan::uniform(angle)?,
        Fan::gaussian(angle)?,
        Fan::capped(angle, 1.0)?,
        Fan::triangular(angle)?,
    ];
    assert_eq!(spreads.map(|spread| binary(&spread)[0]), [0, 1, 2, 3, 4, 5]);
    assert_eq!(fans.map(|fan| binary(&fan)[0]), [0, 1, 2, 3]);
    assert_eq!(binary(&angle)[0], 0);

    let mut weapon = binary(&shotgun()?);
    assert_eq!([weapon[0], weapon[2], weapon[3]], [1, 1, 1], "the version, an id, a capped spread");
    weapon[0] = 3;
    assert!(postcard::from_bytes::<Weapon>(&weapon).is_err());
    Ok(())
}

#[test]
fn drawn_directions_and_aims_keep_their_bits() -> Result<(), Error> {
    let mut rng = Seeded::new(1);
    let narrow = Spread::gaussian(1e-12, 1e-12)?;
    for _ in 0..5000 {
        let forward = UnitSphere.sample(&mut rng);
        let aim = Aim::along(forward, UnitSphere.sample(&mut rng).into(), Handedness::Left)?;
        assert_round_trips((aim, Aim::unpack(aim.pack()), UnitCircle.sample(&mut rng)));
        assert_round_trips(Spread::gaussian(1.0, 1.0)?.shots(&aim).sample(&mut rng));
        assert_round_trips(narrow.shots(&Aim::default()).sample(&mut rng));
    }
    Ok(())
}

#[test]
fn spreads_keep_their_bits_however_they_were_made() -> Result<(), Error> {
    let mut rng = Seeded::new(2);
    let sizes = FloatRange::new(0.01, 3.0)?;
    for _ in 0..500 {
        let [a, b, c] = [(); 3].map(|()| sizes.sample(&mut rng));
        assert_round_trips(Spread::capped(a, b, c)?.scaled(a)?);
        assert_round_trips(Spread::power(a, 0.0, c)?.with_half_angle(Angle::from_degrees(b))?);
        assert_round_trips(Spread::curve(a, b, &[0.0, a, a + b, a + b + c])?);
        assert_round_trips(Fan::capped(Angle::from_degrees(a), b)?.scaled(c)?);
    }
    assert_round_trips(Spread::curve(1e-12, 1e-6, &[1e-12, 1e-6, 1.0, 1e12])?);
    assert_round_trips(Spread::curve(1.0, 1.0, &[0.0; Spread::MAX_CURVE_RADII])?);
    assert_round_trips(Fan::capped(Angle::from_degrees(180.0), MAX_SCALE)?);
    Ok(())
}

#[test]
fn a_loaded_gun_goes_on_with_the_same_shots() -> Result<(), Error> {
    let (weapon, mut state) = (shotgun()?, State::default());
    let _earlier = weapon.fire(&mut state, &Aim::default(), 0, 1.0, KEY)?;
    let (twin, mut twin_state): (Weapon, State) =
        load(&serde_json::to_string(&(weapon, state)).unwrap());

    let shot = weapon.fire(&mut state, &Aim::default(), 1000, 1.0, KEY)?;
    let twin_shot = twin.fire(&mut twin_state, &Aim::default(), 1000, 1.0, KEY)?;
    assert_eq!(weapon.pellet(&shot, 1)?, twin.pellet(&twin_shot, 1)?);
    assert_eq!((weapon.hash(), state), (twin.hash(), twin_state));
    Ok(())
}

#[test]
fn the_largest_2d_weapons_keep_their_bits() -> Result<(), Error> {
    let offsets = [Angle::from_degrees(1.0); weapon::MAX_PELLETS];
    let mut settings = Settings::<Fan>::default();
    settings.kicks = &offsets[..weapon::MAX_KICKS];
    (settings.pellets.count, settings.pellets.keep_size) = (offsets.len() as u32, true);
    for pattern in [Pattern::Independent, Pattern::Even, Pattern::Table] {
        settings.pellets.pattern = pattern;
        settings.pellet_table = if pattern == Pattern::Table { &offsets } else { &[] };
        assert_round_trips(Weapon::new(&settings)?);
    }
    Ok(())
}

#[test]
fn generators_are_their_saved_bytes() -> Result<(), Error> {
    assert_round_trips((Keyed::new(1, 2, 3), Seeded::new(4), State::default()));
    let mut bytes = [0; 24];
    Keyed::new(1, 2, 3).save(&mut bytes)?;
    assert_stored_as(Keyed::new(1, 2, 3), &format!("{bytes:?}"));
    assert_refused::<Seeded>(&format!("{bytes:?}"), &Cause::WrongKind.to_string());
    bytes[9] ^= 1;
    assert_refused::<Keyed>(&format!("{bytes:?}"), &Cause::Damaged.to_string());
    Ok(())
}

#[test]
fn a_designer_may_write_loosely() -> Result<(), Error> {
    assert_eq!(load::<Angle>(r#"{"degrees": 2}"#), Angle::from_degrees(2.0));
    assert_eq!(load::<Angle>(r#"{"mrad": 2}"#), Angle::from_mrad(2.0));
    assert_eq!(load::<Angle>(r#"{"moa": 2}"#), Angle::from_moa(2.0));
    assert_eq!(load::<Direction3>("[0, 5, 0]"), Direction3::Y);
    assert_eq!(load::<Direction2>("[1, 1e-40]").y(), 0.0);
    assert_eq!(
        load::<Aim>(r#"{"forward": [2,0,0], "right": [0,1,1], "up": [1,1,0]}"#),
        Aim::default()
    );
    assert_eq!(
        load::<Spread>(r#"{"curve": {"scale_x": 1, "scale_y": 2, "radii": [0, 1, 3]}}"#),
        Spread::curve(1.0, 2.0, &[0.0, 1.0, 3.0])?
    );

    let mut settings = Settings::<Spread>::default();
    assert_eq!(load::<Weapon>("{}"), Weapon::new(&settings)?);
    settings.bloom.max_scale = 2.0;
    assert_eq!(load::<Weapon>(r#"{"bloom": {"max_scale": 2}}"#), Weapon::new(&settings)?);
    Ok(())
}

#[test]
fn bad_terms_are_refused_by_name() {
    let curve =
        |radii: &str| format!(r#"{{"curve": {{"scale_x": 1, "scale_y": 1, "radii": {radii}}}}}"#);
    assert_refused::<Direction3>("[0, 0, 0]", "`direction`");
    assert_refused::<Angle>(r#"{"turns": 1}"#, "unknown variant");
    assert_refused::<Aim>(r#"{"forward": [1,0,0], "right": [0,1,0], "up": [0,1,0]}"#, "`right`");
    assert_refused::<Spread>(r#"{"gaussian": {"sigma_x": 1, "sigma_y": -1}}"#, "`sigma_y`");
    assert_refused::<Spread>(&curve("[2, 1]"), "`radii`");
    assert_refused::<Spread>(&curve("[1]"), "`radii`");
    assert_refused::<Spread>(&curve(&format!("{:?}", [1; 18])), "at most 17");
    assert_refused::<Fan>(r#"{"uniform": {"half_angle": {"degrees": 181}}}"#, "`half_angle`");
    assert_refused::<Weapon>(r#"{"pellets": {"count": 0}}"#, "`pellets.count`");
    assert_refused::<Weapon>(r#"{"bloom": {"max_scael": 2}}"#, "`bloom.max_scael` is unknown");
    assert_refused::<Weapon>("[]", "invalid length 0");
}

#[test]
fn keys_that_are_repeated_misplaced_or_nested_are_refused() {
    assert_refused::<Weapon>(r#"{"bloom": {"cool_us": 1, "cool_us": 2}}"#, "is given twice");
    assert_refused::<Weapon>(r#"{"bloom": {}, "kicks": [], "bloom": {}}"#, "is given twice");
    assert_refused::<Weapon>(r#"{"cool_us": 1}"#, "expected one of `spread`, `pellet_spread`");
    assert_refused::<Weapon>(r#"{"recoil": {"cool_us": 1}}"#, "expected one of `repeat_last`");
    assert_refused::<Weapon>(r#"{"v1": {"v1": {}}}"#, "unknown field `v1`");
}

/// The version, the count of entries, then each id and its value.
#[test]
fn the_second_binary_form_names_its_settings() -> Result<(), Error> {
    let mut settings = Settings::<Spread>::default();
    (settings.pellets.count, settings.pellets.keep_size) = (12, true);
    assert_eq!(postcard::from_bytes(&[1, 2, 18, 12, 17, 1]), Ok(Weapon::new(&settings)?));
    assert!(postcard::from_bytes::<Weapon>(&[1, 1, 127, 0]).is_err());
    Ok(())
}

/// Binary data can hold NaN and infinities, which JSON cannot.
#[test]
fn damaged_data_is_refused_or_still_fires_unit_pellets() -> Result<(), Error> {
    let good = binary(&(shotgun()?, Aim::default()));
    let (mut refused, mut fired) = (0, 0);
    for (index, byte) in (0..good.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = good.clone();
        bytes[index] = byte;
        let Ok((weapon, aim)) = postcard::from_bytes::<(Weapon, Aim)>(&bytes) else {
            refused += 1;
            continue;
        };
        let shot = weapon.fire(&mut State::default(), &aim, 0, 1.0, KEY)?;
        let last = weapon.pellet(&shot, weapon.pellet_count() - 1)?;
        let length = last.to_vector().to_f64().length();
        assert!((length - 1.0).abs() <= 5e-7, "byte {index} = {byte}: length {length}");
        fired += 1;
    }
    assert!(refused > 1000 && fired > 1000, "{refused} refused, {fired} fired");
    Ok(())
}

/// Serde gives a flattened field only the keys that it asks for. The manual states both halves.
#[test]
fn under_flatten_only_the_outer_struct_can_refuse_a_misspelt_key() {
    #[derive(Debug, serde::Deserialize)]
    struct Lax {
        #[serde(flatten)]
        weapon: Weapon,
    }
    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Strict {
        #[serde(flatten)]
        weapon: Weapon,
    }
    let misspelt = r#"{"kiks": [[0, 0.01]]}"#;
    assert_eq!(load::<Lax>(misspelt).weapon, load::<Weapon>("{}"));
    assert_refused::<Lax>(r#"{"modifiers": {}}"#, "needs \"version\": 2");
    assert_refused::<Lax>(r#"{"version": 2, "extends": "a.json"}"#, "names a parent");
    assert_refused::<Lax>(r#"{"bloom": {"max_scael": 2}}"#, "`bloom.max_scael` is unknown");
    assert_refused::<Strict>(misspelt, "unknown field `kiks`");
    let correct = misspelt.replace("kiks", "kicks");
    assert_eq!(load::<Strict>(&correct).weapon, load::<Weapon>(&correct));
}
