//! What the C library and the tests need, and Rust callers must not use. It is no part of the stable API.

use crate::{Aim, Direction2, Direction3, Error, Keyed, Seeded};

pub use crate::list::List;
pub use crate::math::memory::{Column, Output, Plain};
pub use crate::sample::triangles::Corners;
pub use crate::self_test::{Stage, stages};
pub use crate::shoot::{Aiming, Columns};
pub use crate::text::{Piece, Sink};
pub use crate::weapon::file::changes::split_axis;
pub use crate::weapon::file::draft::Draft;
pub use crate::weapon::file::json::Json;
pub use crate::weapon::file::keys::{CURVE_KEYS_IN_VERSION_1, HEADER, SECTIONS};
pub use crate::weapon::file::layout::New;
pub use crate::weapon::file::lineage::Source;
pub use crate::weapon::file::modifiers::{EVENT_KEYS, MODIFIER_KEYS};
pub use crate::weapon::file::path::{Entry, Path, Place};
pub use crate::weapon::file::revision::{Revision, object_in};
pub use crate::weapon::file::route::Route;
pub use crate::weapon::file::splice::{Action, Edit, write_edited};
pub use crate::weapon::file::spreads::{
    ASPECTS, CAPS, EXPONENTS, FAN_KEYS, GAUGE_KEY, GAUGE_KEYS, GAUGES, KEYS_OF_VERSION_2, PROFILES,
    SCALES, SPREAD_KEYS,
};
pub use crate::weapon::file::strings::{Said, Verbatim};
pub use crate::weapon::file::terms::{
    ANGLES, AT, LENGTHS, PER, PERCENT, Phrase, RATES, SECOND, TIMES, is_minus, is_space,
};
pub use crate::weapon::file::value::Value;
pub use crate::weapon::file::verdict::value_of;
pub use crate::weapon::settings::change::{MAX_FACTOR, kind as change_kind};
pub use crate::weapon::settings::error::Fault;
pub use crate::weapon::settings::field::{Field, Range, Unit};
pub use crate::weapon::settings::modifier::{MAX_INPUT, MAX_STACKS};
pub use crate::weapon::settings::rate::RATES as RATE_LIMITS;
pub use crate::weapon::settings::slips::Slip;
pub use crate::weapon::settings::table::Setting;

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

/// An unchecked direction as it is if it is unit, or else normalised or refused.
#[inline]
pub fn checked_direction2(unchecked: Direction2) -> Result<Direction2, Error> {
    unchecked.checked()
}

/// An unchecked direction as it is if it is unit, or else normalised or refused.
#[inline]
pub fn checked_direction3(unchecked: Direction3) -> Result<Direction3, Error> {
    unchecked.checked()
}

/// Whether each axis of an unchecked aim is unit, as it nearly always is.
#[inline(always)]
pub fn has_unit_axes(unchecked: &Aim) -> bool {
    unchecked.forward().is_unit() && unchecked.right().is_unit() && unchecked.up().is_unit()
}

/// An unchecked aim, with each axis through [`checked_direction3`].
#[cold]
#[inline(never)]
pub fn with_unit_axes(unchecked: &Aim) -> Result<Aim, Error> {
    let (forward, right, up) = (unchecked.forward(), unchecked.right(), unchecked.up());
    Ok(Aim::from_orthonormal(forward.checked()?, right.checked()?, up.checked()?))
}

/// The keyed stream in this state.
#[inline]
pub const fn keyed(state: u64) -> Keyed {
    Keyed::from_state(state)
}

/// The whole of a keyed stream's state.
#[inline]
pub const fn keyed_state(rng: &Keyed) -> u64 {
    rng.state()
}

/// The seeded generator in this state, unless it is all zeros.
#[inline]
pub fn seeded(state: [u64; 4]) -> Option<Seeded> {
    Seeded::from_state(state)
}

/// The whole of a seeded generator's state.
#[inline]
pub fn seeded_state(rng: &Seeded) -> [u64; 4] {
    rng.state()
}
