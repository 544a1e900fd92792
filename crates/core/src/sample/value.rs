//! The library's types that a fill may write field by field.

#![allow(unsafe_code)]

use crate::math::memory::Plain;
use crate::{Angle, Direction2, Direction3, Point3, Quaternion, Vector2, Vector3};

macro_rules! floats {
    ($($value:ty: $fields:literal),+) => {$(
        const _: () = assert!(size_of::<$value>() == size_of::<[f32; $fields]>());

        // SAFETY: it is a `repr(C)` struct of this many floats, and no unsafe code relies on
        // their values.
        unsafe impl Plain for $value {
            type Field = f32;
            const FIELDS: usize = $fields;
        }
    )+};
}

floats!(Angle: 1, Vector2: 2, Direction2: 2, Point3: 3, Vector3: 3, Direction3: 3, Quaternion: 4);
