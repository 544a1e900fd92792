//! Weapons that need version 2 of the file, in every format.

use super::serde_files::assert_any_order_loads;
use super::serde_forms::{ALL, Flattened, Format, Tagged, Untagged, assert_frozen};
use crate::files::random_modifiers::{fingerprint, modified_weapon};
use crate::files::round_trip::Random;
use scattershot::weapon::{State, Weapon};
use scattershot::{Fan, Spread};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const SELF_DESCRIBING: [Format; 4] =
    [Format::Json, Format::Cbor, Format::MessagePack, Format::NamedMessagePack];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Item<W> {
    name: String,
    #[serde(flatten)]
    weapon: W,
}

fn assert_survives<S: Random>(weapon: &Weapon<S>)
where
    Weapon<S>: Serialize + DeserializeOwned,
{
    let item = Item { name: "AK".into(), weapon };
    let flattened = SELF_DESCRIBING.map(|it| it.read::<Item<_>>(&it.write(&item)).weapon);
    let in_text = [
        ron::from_str(&ron::to_string(weapon).unwrap()).unwrap(),
        toml::Value::try_from(weapon).unwrap().try_into().unwrap(),
        serde_yaml_ng::from_str(&serde_yaml_ng::to_string(weapon).unwrap()).unwrap(),
        serde_json::from_value(serde_json::to_value(weapon).unwrap()).unwrap(),
    ];
    let (direct, expected) = (ALL.map(|it| it.read(&it.write(weapon))), fingerprint(weapon));
    for (index, loaded) in direct.iter().chain(&flattened).chain(&in_text).enumerate() {
        assert_eq!(fingerprint::<S>(loaded), expected, "format {index}: {}", weapon.to_json());
    }
}

#[test]
fn any_weapon_survives_any_format_and_its_json_is_a_file() {
    for index in 0..32 {
        let (in_3d, in_2d) = (modified_weapon::<Spread>(index), modified_weapon::<Fan>(index));
        assert_survives(&in_3d);
        assert_survives(&in_2d);
        assert_eq!(Weapon::from_json(Format::Json.write(&in_3d)).unwrap(), in_3d);
        assert_eq!(Weapon::from_json(Format::Json.write(&in_2d)).unwrap(), in_2d);
    }
}

#[test]
fn so_does_one_whose_file_outgrows_the_buffer() {
    let name = |index| format!("\"{index:031}\"");
    let modifier = |own| {
        let others = Vec::from_iter((0..32).filter(|&other| other != own).map(name));
        format!(r#"{}: {{ "unless": [{}] }}"#, name(own), others.join(","))
    };
    let modifiers = Vec::from_iter((0..32).map(modifier)).join(",");
    let text = format!(r#"{{ "version": 2, "modifiers": {{ {modifiers} }} }}"#);
    assert!(text.len() > 1 << 15);
    assert_survives(&<Weapon>::from_json(text).unwrap());
}

const MEMBERS: [&str; 8] = [
    r#""version": 2"#,
    r#""rate": "200 rpm""#,
    r#""spread": {"capped": {"half_angle": "1 deg", "max_sigmas": 3}}"#,
    r#""recoil": {"limit_x": "30 deg"}"#,
    r#""times": {"kicks": 0.7}"#,
    r#""modifiers": {"run": {"unless": "sights", "input": [[1.5, 0], [6, 1]], "plus": {"spread": "2 deg"}}, "sights": {"blend": "0.2 s", "set": {"recoil.limit_x": "20 deg"}}}"#,
    r#""events": {"land": {"heat": "14%"}}"#,
    r#""game": {"damage": [31, "head"]}"#,
];

#[test]
fn a_designers_file_loads_in_any_order() {
    let kicks = r#""kicks": [["10 deg", "20 deg"]]"#;
    for more in [r#""name": """#, r#""recoil_angles": false"#, r#""set": {"recoil_angles": false}"#]
    {
        assert_any_order_loads::<Spread>(&mut [&MEMBERS[..], &[kicks, more]].concat());
    }
    let in_2d = [r#""dimensions": 2"#, r#""kicks": ["20 deg"]"#];
    assert_any_order_loads::<Fan>(&mut [&MEMBERS[..], &in_2d].concat());
    assert_any_order_loads::<Spread>(&mut [kicks, MEMBERS[0]]);

    let long = "x".repeat(1 << 16);
    let text =
        format!(r#"{{"kicks": null, "rate": null, "game": {{"a": "{long}"}}, "version": 2}}"#);
    assert_eq!(serde_json::from_str::<Weapon>(&text).unwrap(), Weapon::from_json(text).unwrap());
}

#[test]
fn the_forms_are_frozen() {
    let text = |more| format!("{{{}, {more}}}", MEMBERS.join(", "));
    let in_3d = Weapon::from_json(text(r#""kicks": [["10 deg", "20 deg"]]"#)).unwrap();
    let in_2d = Weapon::from_json(text(r#""dimensions": 2"#)).unwrap();
    assert_frozen("3D, modifiers", &in_3d, &ALL);
    assert_frozen("2D, modifiers", &in_2d, &[Format::Json, Format::Postcard]);
    assert_frozen("tagged, modifiers", &Tagged::Gun { weapon: in_3d }, &[Format::MessagePack]);
    assert_frozen("untagged, modifiers", &Untagged::Gun { weapon: in_2d }, &[Format::Cbor]);
    let flattened = Flattened { price: 2700, weapon: in_2d };
    assert_frozen("flattened, modifiers", &flattened, &[Format::Json, Format::MessagePack]);
}

#[test]
fn a_state_keeps_its_inputs() {
    let weapon = <Weapon>::from_json(format!("{{{}}}", MEMBERS.join(", "))).unwrap();
    let mut state = State::default();
    weapon.set_input(&mut state, 1000, "run", 3.2).unwrap();
    weapon.set_input(&mut state, 2000, "sights", 1.0).unwrap();
    for format in ALL {
        let loaded: State = format.read(&format.write(&state));
        assert_eq!((loaded, weapon.weight(&loaded, 102_000, "sights")), (state, Ok(0.5)));
    }
}
