//! Long runs of values, as one line of a record.

use scattershot::{Aim, Angle, Direction2, Direction3, Point3, Quaternion, Vector2, Vector3};
use std::fmt::Display;

use super::entries;

/// A value's fields, as the bits that users replay.
pub trait Fields {
    fn fields(self) -> Vec<u32>;
}

macro_rules! fields {
    ($($($value:ty),+ => $fields:expr;)+) => {$($(
        impl Fields for $value {
            fn fields(self) -> Vec<u32> {
                let fields: fn(Self) -> Vec<u32> = $fields;
                fields(self)
            }
        }
    )+)+};
}

fields! {
    u32 => |value| vec![value];
    bool => |value| vec![value.into()];
    u64 => |word| vec![(word >> 32) as u32, word as u32];
    f32 => |value| vec![value.to_bits()];
    Angle => |angle| angle.radians().fields();
    [f32; 2] => |pair| pair.map(f32::to_bits).into();
    Point3, Vector2, Vector3, Direction2, Direction3, Quaternion
        => |v| v.to_array().map(f32::to_bits).into();
    Aim => |aim| [aim.forward(), aim.right(), aim.up()].map(Fields::fields).concat();
}

/// The first value's fields, then FNV-1a over the fields of all.
pub fn digest<T: Fields>(values: impl IntoIterator<Item = T>) -> String {
    let values: Vec<_> = values.into_iter().map(Fields::fields).collect();
    let step = |hash: u64, field: &u32| (hash ^ u64::from(*field)).wrapping_mul(0x100_0000_01b3);
    let hash = values.iter().flatten().fold(0xcbf2_9ce4_8422_2325, step);
    let first: Vec<_> = values[0].iter().map(|field| format!("{field:08x}")).collect();
    format!("{} ... {hash:016x}", first.join(" "))
}

/// The record has these names and values, and no others.
#[track_caller]
pub fn assert_recorded(found: &[(impl Display, String)], record: &str) {
    let lines = found.iter().map(|(name, value)| format!("{name}: {value}"));
    let changed: Vec<_> = lines.filter(|line| !record.lines().any(|it| it == line)).collect();
    assert!(changed.is_empty(), "not in the record:\n{}", changed.join("\n"));
    assert_eq!(found.len(), entries(record).count(), "a recorded line is no longer tested");
}
