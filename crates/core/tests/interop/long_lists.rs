//! No format may drop the end of a list in silence.

use scattershot::weapon::{ShotKey, Weapon};
use scattershot::*;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Debug;

/// `text` loads without its `@`, and is refused with any extra items in that place.
#[track_caller]
fn assert_ends_at_the_mark<T: DeserializeOwned + Debug>(text: &str) {
    let load = |extra| {
        toml::from_str::<BTreeMap<String, T>>(&format!("value = {}", text.replace('@', extra)))
    };
    load("").unwrap();
    for extra in [", 0", ", 0, 0.02", ", []", ", {}, {}", ", 'x'"] {
        let message = load(extra).unwrap_err().to_string();
        assert!(message.contains("too many items"), "{message}");
    }
}

#[test]
fn toml_refuses_extra_items() {
    assert_ends_at_the_mark::<Point2<f64>>("[1, 2@]");
    assert_ends_at_the_mark::<Point3>("[1, 2, 3@]");
    assert_ends_at_the_mark::<Vector2>("[1, 2@]");
    assert_ends_at_the_mark::<Vector3<f64>>("[1, 2, 3@]");
    assert_ends_at_the_mark::<Direction2>("[0.6, 0@]");
    assert_ends_at_the_mark::<Direction3>("[0.6, 0, 0.8@]");
    assert_ends_at_the_mark::<Quaternion>("[0, 0, 0, 1@]");
    assert_ends_at_the_mark::<ShotKey>("[1, 2, 3@]");
    assert_ends_at_the_mark::<Aim>("[[1, 0, 0], [0, 0, 1], [0, 1, 0]@]");
    assert_ends_at_the_mark::<Spread>("{ gaussian = [1, 2@] }");
    assert_ends_at_the_mark::<Fan>("{ gaussian = [{ degrees = 1 }@] }");
    for list in ["kicks", "pellet_table"] {
        let error = toml::from_str::<Weapon>(&format!("{list} = [[0, 0.01, 0]]")).unwrap_err();
        assert!(error.to_string().contains("must be [right, up]"), "{error}");
    }
}

#[test]
fn json_and_cbor_refuse_them_too() {
    for json in ["[1, 2, 3]", "[1, 2, null]", "[1, 2, null, 3]", "[1]"] {
        assert!(serde_json::from_str::<Vector2>(json).is_err(), "{json}");
    }
    assert!(serde_json::from_str::<Vector2>("[1, 2").unwrap_err().is_eof());
    let mut bytes = Vec::new();
    ciborium::into_writer(&[0.6_f32, 0.0, 0.8], &mut bytes).unwrap();
    assert!(ciborium::from_reader::<Direction3, _>(&bytes[..]).is_ok());
    assert!(ciborium::from_reader::<Direction2, _>(&bytes[..]).is_err());
}

#[test]
fn in_csv_the_next_field_is_not_an_extra_item() {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&b"1,2,0,1,0,7"[..]);
    let record: (Point2, Direction3, u8) = reader.deserialize().next().unwrap().unwrap();
    assert_eq!(record, (Point2::new(1.0, 2.0), Direction3::Y, 7));
}
