//! Spreads and fans in a file: the name of a profile, then a size in one of several terms.

use super::flaw::{Blame, Flaw, Measure, Want};
use super::read::{Read, Ruler};
use super::terms::{Extent, narrowed};
use super::value::Value;
use crate::list::List;
use crate::math::elementary::{at_least, at_most, quotient};
use crate::spread::{MAX_EXPONENT, MIN_CAP};
use crate::weapon::settings::field::Range;
use crate::weapon::settings::gauge::Gauge;
use crate::weapon::settings::tunable::{Space, Tunable};
use crate::{Angle, Cause, Error, Fan, MAX_SCALE, MIN_SCALE, Spread};
use core::cell::Cell;

/// The profiles, of which a fan has the first five.
pub const PROFILES: &[&str; 7] =
    &["gaussian", "capped", "uniform", "box", "triangular", "power", "curve"];

/// The keys of each profile in 3D. The first five are ways to give its size. Then come the fifth's
/// partner, the ratio of width to height, and what shapes it. One that it lacks is empty.
#[rustfmt::skip]
pub static SPREAD_KEYS: [[&str; 8]; 7] = [
    ["sigma",  "",           "",           "holds", "sigma_x",  "sigma_y",  "aspect", ""],
    ["sigma",  "half_angle", "full_angle", "holds", "sigma_x",  "sigma_y",  "aspect", "max_sigmas"],
    ["radius", "half_angle", "full_angle", "holds", "radius_x", "radius_y", "aspect", ""],
    ["",       "half_angle", "full_angle", "holds", "half_width", "half_height", "aspect", ""],
    ["",       "half_angle", "full_angle", "holds", "half_width", "half_height", "aspect", ""],
    ["radius", "half_angle", "full_angle", "holds", "radius_x", "radius_y", "aspect", "exponent"],
    ["scale",  "half_angle", "full_angle", "holds", "scale_x",  "scale_y",  "aspect", "radii"],
];
/// The same in 2D.
#[rustfmt::skip]
pub static FAN_KEYS: [[&str; 8]; 5] = [
    ["sigma", "",           "",           "holds", "", "", "", ""],
    ["sigma", "half_angle", "full_angle", "holds", "", "", "", "max_sigmas"],
    ["",      "half_angle", "full_angle", "holds", "", "", "", ""],
    ["half_width", "half_angle", "full_angle", "holds", "", "", "", ""],
    ["half_width", "half_angle", "full_angle", "holds", "", "", "", ""],
];

pub const GAUSSIAN: usize = 0;
pub const CAPPED: usize = 1;
pub const UNIFORM: usize = 2;
pub const BOX: usize = 3;
pub const TRIANGULAR: usize = 4;
pub const POWER: usize = 5;
pub const CURVE: usize = 6;

pub const ROUND: usize = 0;
pub const HALF_ANGLE: usize = 1;
const FULL_ANGLE: usize = 2;
const HOLDS: usize = 3;
const EACH_AXIS: usize = 4;

/// What a scale may be.
pub const SCALES: Range = Range::ZeroOr(MIN_SCALE, MAX_SCALE);
/// What `max_sigmas` may be.
pub const CAPS: Range = Range::Within(MIN_CAP, MAX_SCALE);
/// What `exponent` may be.
pub const EXPONENTS: Range = Range::UpTo(MAX_EXPONENT);
/// What `aspect` may be.
pub const ASPECTS: Range = Range::Within(1e-3, 1e3);

/// The keys of a spread: the profiles, then the one that gives its [`Gauge`] outright.
const KEYS: &[&str; PROFILES.len() + 1] = &{
    let (mut keys, mut index) = ([GAUGE_KEY; _], 0);
    while index < PROFILES.len() {
        keys[index] = PROFILES[index];
        index += 1;
    }
    keys
};
/// A written file gives each spread by its own size, and keeps the designer's terms under this key.
pub const GAUGE_KEY: &str = "scale_per";
/// The keys of a spread that version 1 lacks.
pub const KEYS_OF_VERSION_2: [&str; 3] = [PROFILES[BOX], PROFILES[TRIANGULAR], GAUGE_KEY];
/// The keys under [`GAUGE_KEY`], of which it has one.
pub const GAUGE_KEYS: &[&str; 2] = &["half_angle", "full_angle"];
/// What their value may be.
pub const GAUGES: Range = Range::Within(1e-6, 1e6);

/// A spread, and the terms that it is sized in.
pub fn read<V: Value, S: Tunable>(value: V, ruler: Ruler) -> Result<(S, Gauge), Flaw<V>> {
    if value.is_zero() {
        return Ok((S::default(), Gauge::OWN));
    }
    let (given, scale_per) = (Given::new(value, ruler)?, Cell::new(1.0));
    let spread = S::make(|| given.sized_spread(&scale_per), || given.sized_fan(&scale_per))?;
    let (is_full, scale_per_size) = match value.member(GAUGE_KEY).filter(|_| value.is_object()) {
        Some(stated) => {
            let (index, number) = stated.one_of(&stated.fields(GAUGE_KEYS)?, GAUGE_KEYS)?;
            (index as u32, number.within(GAUGES, number.number()?)?)
        }
        None => ((given.way == FULL_ANGLE).into(), at_least(at_most(scale_per.get(), 1e6), 1e-6)),
    };
    Ok((spread, Gauge { scale_per_size, is_full, has_profile: 1 }))
}

/// A size that stands in for none, to find a spread's terms by. It is a power of two.
const PROBE: f32 = 1.0 / 1024.0;

/// The pieces of a spread or a fan that a file gives.
struct Given<V> {
    ruler: Ruler,
    profile: usize,
    /// Which of the keys for a size it has, and that key's value.
    way: usize,
    size: V,
    height: Option<V>,
    aspect: Option<V>,
    /// The profile's own object, if it needs no key for its shape.
    shape: V,
}

impl<V: Value> Given<V> {
    #[inline(never)]
    fn new(value: V, ruler: Ruler) -> Result<Self, Flaw<V>> {
        let space = ruler.space;
        if !value.is_object() {
            let form = "a share, such as \"80% within 12 cm at 50 m\", or a profile, such as \
                        { \"uniform\": { \"half_angle\": \"2 deg\" } }";
            value
                .phrase(|phrase| phrase.share_within())
                .ok_or(value.must_measure(Measure::Extent, form))?;
            let (profile, way, height, aspect) = (GAUSSIAN, HOLDS, None, None);
            return Ok(Self { ruler, profile, way, size: value, height, aspect, shape: value });
        }
        let [profiles @ .., _] = value.fields(KEYS)?;
        let (profile, object) = value.one_of(&profiles, PROFILES)?;
        let in_3d = SPREAD_KEYS.get(profile).unwrap_or(&SPREAD_KEYS[0]);
        let only_3d = object.flaw(Cause::WrongKind, Want::Space(space));
        let keys = if space == Space::Two { FAN_KEYS.get(profile).ok_or(only_3d)? } else { in_3d };
        let [sizes @ .., height, aspect, shape] =
            object.fields(keys).map_err(|flaw| object.fields(in_3d).map_or(flaw, |_| only_3d))?;
        let [size_keys @ .., height_key, _, shape_key] = keys;

        let (way, size) = object.one_of(&sizes, size_keys)?;
        if way == EACH_AXIS {
            object.needs(height, height_key)?;
        }
        if let Some(spare) = if way == EACH_AXIS { aspect } else { height } {
            let form = "left out: give a size for each axis, or else one size and an `aspect`";
            return Err(spare.flaw(Cause::Conflict, Want::Form(form)));
        }
        let shape = if shape_key.is_empty() { object } else { object.needs(shape, shape_key)? };
        Ok(Self { ruler, profile, way, size, height, aspect, shape })
    }

    fn shape_number(&self, range: Range) -> Result<f32, Flaw<V>> {
        self.shape.within(range, self.shape.number()?)
    }

    /// The share of the shots that the size holds, and its extent from the aim.
    fn share_within(&self, space: Space) -> Result<(f32, Extent), Flaw<V>> {
        let size = self.size;
        if self.way == HOLDS {
            let form = "a share of the shots, such as \"80% within 12 cm at 50 m\" or \"95% within 2 deg\"";
            return size
                .phrase(|phrase| phrase.share_within())
                .ok_or(size.must_measure(Measure::Extent, form));
        }
        let half = if self.way == FULL_ANGLE { 0.5 } else { 1.0 };
        Ok((1.0, Extent::Angle(Angle::from_radians(size.angle(space)?.radians() * half))))
    }

    fn refusal(&self, error: Error, space: Space) -> Flaw<V> {
        let form = match (error.argument(), self.way, space) {
            _ if error.cause() == Cause::Unreachable => {
                "a larger share: the profile puts that one on the aim"
            }
            ("share", ..) => {
                "a share above 0% and up to 100%, which an uncapped Gaussian never reaches"
            }
            (_, FULL_ANGLE, Space::Three) => "0, or from 2e-12 rad to below 180 deg",
            (_, HALF_ANGLE, Space::Three) => "0, or from 1e-12 rad to below 90 deg",
            (_, _, Space::Three) => {
                "a size that gives a scale of 0, or from 1e-12 to 1e12, and below 90 deg"
            }
            (_, FULL_ANGLE, Space::Two) => "0, or from 2e-12 rad to 360 deg",
            (_, _, Space::Two) => "a size that gives an angle of 0, or from 1e-12 rad to 180 deg",
        };
        self.size.flaw(error.cause(), Want::Form(form))
    }

    /// The profile, with these scales.
    #[inline(never)]
    fn spread(&self, x: f32, y: f32) -> Result<Spread, Flaw<V>> {
        let spread = match self.profile {
            GAUSSIAN => Spread::gaussian(x, y),
            CAPPED => Spread::capped(x, y, self.shape_number(CAPS)?),
            UNIFORM => Spread::power(x, y, 0.5),
            BOX => Spread::uniform_box(x, y),
            TRIANGULAR => Spread::triangular(x, y),
            POWER => Spread::power(x, y, self.shape_number(EXPONENTS)?),
            _ => {
                let mut radii = List::default();
                self.shape.list(&mut radii, &V::number)?;
                let form = "2 to 17 radii that never fall, each 0 or from 1e-12 to 1e12";
                let refusal = |error: Error| self.shape.flaw(error.cause(), Want::Form(form));
                Spread::stored_curve(1.0, 1.0, radii).map_err(refusal)?;
                Spread::stored_curve(x, y, radii)
            }
        };
        spread.map_err(|error| self.refusal(error, Space::Three))
    }

    /// `scale_per` gets its scale over its size, where those differ.
    fn sized_spread(&self, scale_per: &Cell<f32>) -> Result<Spread, Flaw<V>> {
        let aspect =
            self.aspect.map_or(Ok(1.0), |aspect| aspect.within(ASPECTS, aspect.number()?))?;
        // A size is that of the longer axis.
        let (x, y) = (at_most(aspect, 1.0), 1.0 / at_least(aspect, 1.0));
        if matches!(self.way, ROUND | EACH_AXIS) {
            let [width, height] = [self.size, self.height.unwrap_or(self.size)]
                .map(|size| size.within(SCALES, size.offset(self.ruler)?));
            return self.spread(width? * x, height? * y);
        }
        let unsized_spread = self.spread(x, y)?;
        let (share, extent) = self.share_within(Space::Three)?;
        let is_rim = self.way != HOLDS && self.profile != CAPPED;
        let size = extent.offset(self.ruler.measures_as()).unwrap_or_default();
        let sized = match extent {
            Extent::Angle(angle) if is_rim => unsized_spread.with_half_angle(angle),
            Extent::Angle(angle) => unsized_spread.with_share_in_half_angle(share, angle),
            Extent::Length { across, distance } => {
                unsized_spread.with_share_in_radius(share, narrowed(across), narrowed(distance))
            }
        };
        let mut sized = sized.map_err(|error| self.refusal(error, Space::Three))?;
        let on_the_plane = extent.offset(Space::Three).unwrap_or_default();
        if !is_rim {
            let probed =
                || unsized_spread.with_share_in_radius(share, PROBE, 1.0).unwrap_or_default();
            let (spread, size) =
                if on_the_plane < MIN_SCALE { (probed(), PROBE) } else { (sized, on_the_plane) };
            scale_per.set(quotient(spread.size().longer().into(), size.into()) as f32);
        }
        if self.ruler.is_angles && on_the_plane >= MIN_SCALE {
            sized =
                sized.scaled(quotient(size.into(), on_the_plane.into()) as f32).unwrap_or(sized);
        }
        Ok(sized)
    }

    fn sized_fan(&self, scale_per: &Cell<f32>) -> Result<Fan, Flaw<V>> {
        let cap = if self.profile == CAPPED { self.shape_number(CAPS)? } else { 0.0 };
        let fan = |size| match self.profile {
            GAUSSIAN => Fan::gaussian(size),
            CAPPED => Fan::capped(size, cap),
            TRIANGULAR => Fan::triangular(size),
            _ => Fan::uniform(size),
        };
        let sized = if self.way == ROUND {
            fan(Angle::from_radians(self.size.offset(self.ruler)?))
        } else {
            let (share, extent) = self.share_within(Space::Two)?;
            let angle = Angle::from_radians(extent.offset(Space::Two).unwrap_or_default());
            let holding =
                |angle| fan(Angle::ZERO).and_then(|fan| fan.with_share_in_half_angle(share, angle));
            let probed = holding(Angle::from_radians(PROBE));
            scale_per.set(probed.map_or(1.0, |fan| fan.scale().radians() / PROBE));
            holding(angle)
        };
        sized.map_err(|error| self.refusal(error, Space::Two))
    }
}
