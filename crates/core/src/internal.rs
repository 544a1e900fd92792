//! What the C library needs and Rust callers must not use. It is no part of the stable API.

use crate::{Aim, Direction2, Direction3};

/// A direction from components that nobody has checked.
#[inline]
pub const fn direction2(components: [f32; 2]) -> Direction2 {
    Direction2::from_unit(components)
}

/// A direction from components that nobody has checked.
#[inline]
pub const fn direction3(components: [f32; 3]) -> Direction3 {
    Direction3::from_unit(components)
}

/// An aim from axes that nobody has checked.
#[inline]
pub const fn aim(forward: Direction3, right: Direction3, up: Direction3) -> Aim {
    Aim::from_orthonormal(forward, right, up)
}
