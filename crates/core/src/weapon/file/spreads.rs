//! Spreads and fans in a file: the name of a profile, then a size in one of several terms.

use super::flaw::{Flaw, Want};
use super::json::Value;
use super::terms::{Extent, narrowed};
use super::{Space, write};
use crate::list::List;
use crate::math::elementary::{at_least, at_most};
use crate::spread::{Cap, MAX_EXPONENT, MIN_CAP, Shape};
use crate::text::{Sink, say};
use crate::weapon::field::Range;
use crate::{Angle, Cause, Error, Fan, MAX_SCALE, MIN_SCALE, Spread};

/// The profiles, of which a fan has the first three.
pub const PROFILES: &[&str; 5] = &["gaussian", "capped", "uniform", "power", "curve"];

/// The keys of each profile in 3D. The first five are ways to give its size. Then come the fifth's
/// partner, the ratio of width to height, and what shapes it. One that it lacks is empty.
#[rustfmt::skip]
pub static SPREAD_KEYS: [[&str; 8]; 5] = [
    ["sigma",  "",           "",           "holds", "sigma_x",  "sigma_y",  "aspect", ""],
    ["sigma",  "half_angle", "full_angle", "holds", "sigma_x",  "sigma_y",  "aspect", "max_sigmas"],
    ["radius", "half_angle", "full_angle", "holds", "radius_x", "radius_y", "aspect", ""],
    ["radius", "half_angle", "full_angle", "holds", "radius_x", "radius_y", "aspect", "exponent"],
    ["scale",  "half_angle", "full_angle", "holds", "scale_x",  "scale_y",  "aspect", "radii"],
];
/// The same in 2D.
#[rustfmt::skip]
pub static FAN_KEYS: [[&str; 8]; 3] = [
    ["sigma", "",           "",           "holds", "", "", "", ""],
    ["sigma", "half_angle", "full_angle", "holds", "", "", "", "max_sigmas"],
    ["",      "half_angle", "full_angle", "holds", "", "", "", ""],
];

const GAUSSIAN: usize = 0;
const CAPPED: usize = 1;
const UNIFORM: usize = 2;
const POWER: usize = 3;
const CURVE: usize = 4;

const ROUND: usize = 0;
const HALF_ANGLE: usize = 1;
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

/// A spread or a fan, in a file.
pub trait Written: Sized {
    const SPACE: Space;

    fn read(value: Value<'_>) -> Result<Self, Flaw<'_>>;
    fn write(&self, to: Sink<'_>);
}

/// The pieces of a spread or a fan that a file gives.
struct Given<'t> {
    profile: usize,
    /// Which of the keys for a size it has, and that key's value.
    way: usize,
    size: Value<'t>,
    height: Option<Value<'t>>,
    aspect: Option<Value<'t>>,
    /// The profile's own object, if it needs no key for its shape.
    shape: Value<'t>,
}

impl<'t> Given<'t> {
    fn new(value: Value<'t>, space: Space) -> Result<Self, Flaw<'t>> {
        if !value.is_object() {
            let form = "a share, such as \"80% within 12 cm at 50 m\", or a profile, such as \
                        { \"uniform\": { \"half_angle\": \"2 deg\" } }";
            value.phrase(|phrase| phrase.share_within()).ok_or(value.must_be(form))?;
            let (profile, way, height, aspect) = (GAUSSIAN, HOLDS, None, None);
            return Ok(Self { profile, way, size: value, height, aspect, shape: value });
        }
        let (profile, object) = value.one_of(&value.fields(PROFILES)?, PROFILES)?;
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
        Ok(Self { profile, way, size, height, aspect, shape })
    }

    fn shape_number(&self, range: Range) -> Result<f32, Flaw<'t>> {
        self.shape.within(range, self.shape.number()?)
    }

    /// The share of the shots that the size holds, and its extent from the aim.
    fn share_within(&self, space: Space) -> Result<(f32, Extent), Flaw<'t>> {
        let size = self.size;
        if self.way == HOLDS {
            let form = "a share of the shots, such as \"80% within 12 cm at 50 m\" or \"95% within 2 deg\"";
            return size.phrase(|phrase| phrase.share_within()).ok_or(size.must_be(form));
        }
        let half = if self.way == FULL_ANGLE { 0.5 } else { 1.0 };
        Ok((1.0, Extent::Angle(Angle::from_radians(size.angle(space)?.radians() * half))))
    }

    fn refusal(&self, error: Error, space: Space) -> Flaw<'t> {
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
    fn spread(&self, x: f32, y: f32) -> Result<Spread, Flaw<'t>> {
        let spread = match self.profile {
            GAUSSIAN => Spread::gaussian(x, y),
            CAPPED => Spread::capped(x, y, self.shape_number(CAPS)?),
            UNIFORM => Spread::power(x, y, 0.5),
            POWER => Spread::power(x, y, self.shape_number(EXPONENTS)?),
            _ => {
                let mut radii = List::default();
                self.shape.list(&mut radii, &Value::number)?;
                let form = "2 to 17 radii that never fall, each 0 or from 1e-12 to 1e12";
                let refusal = |error: Error| self.shape.flaw(error.cause(), Want::Form(form));
                Spread::stored_curve(1.0, 1.0, radii).map_err(refusal)?;
                Spread::stored_curve(x, y, radii)
            }
        };
        spread.map_err(|error| self.refusal(error, Space::Three))
    }
}

impl Written for Spread {
    const SPACE: Space = Space::Three;

    fn read(value: Value<'_>) -> Result<Self, Flaw<'_>> {
        let given = Given::new(value, Self::SPACE)?;
        let aspect =
            given.aspect.map_or(Ok(1.0), |aspect| aspect.within(ASPECTS, aspect.number()?))?;
        // A size is that of the longer axis.
        let (x, y) = (at_most(aspect, 1.0), 1.0 / at_least(aspect, 1.0));
        if matches!(given.way, ROUND | EACH_AXIS) {
            let [width, height] = [given.size, given.height.unwrap_or(given.size)]
                .map(|size| size.within(SCALES, size.offset(Self::SPACE)?));
            return given.spread(width? * x, height? * y);
        }
        let unsized_spread = given.spread(x, y)?;
        let sized = match given.share_within(Self::SPACE)? {
            (_, Extent::Angle(angle)) if given.way != HOLDS && given.profile != CAPPED => {
                unsized_spread.with_half_angle(angle)
            }
            (share, Extent::Angle(angle)) => unsized_spread.with_share_in_half_angle(share, angle),
            (share, Extent::Length { across, distance }) => {
                unsized_spread.with_share_in_radius(share, narrowed(across), narrowed(distance))
            }
        };
        sized.map_err(|error| given.refusal(error, Self::SPACE))
    }

    fn write(&self, to: Sink<'_>) {
        let (profile, number) = match self.profile.shape() {
            Shape::Gaussian => (GAUSSIAN, None),
            Shape::Capped(cap) => (CAPPED, Some(cap.max_sigmas)),
            Shape::Power { exponent: 0.5 } => (UNIFORM, None),
            Shape::Power { exponent } => (POWER, Some(exponent)),
            Shape::Curve { .. } => (CURVE, None),
        };
        let [round, .., width, height, _, shape] = SPREAD_KEYS[profile];
        let [x, y] = self.scale.map(|scale| write::Offset(scale, Self::SPACE));
        say!(to, "{ \"", PROFILES[profile], "\": { \"");
        match x.0 == y.0 {
            true => say!(to, round, "\": ", x),
            false => say!(to, width, "\": ", x, ", \"", height, "\": ", y),
        }
        if let Some(number) = number {
            say!(to, ", \"", shape, "\": ", number);
        } else if let Shape::Curve { segments, radii } = self.profile.shape() {
            say!(to, ", \"", shape, "\": ", radii.get(..=segments as usize).unwrap_or_default());
        }
        to(" } }");
    }
}

impl Written for Fan {
    const SPACE: Space = Space::Two;

    fn read(value: Value<'_>) -> Result<Self, Flaw<'_>> {
        let given = Given::new(value, Self::SPACE)?;
        let cap = if given.profile == CAPPED { given.shape_number(CAPS)? } else { 0.0 };
        let fan = |size| match given.profile {
            GAUSSIAN => Self::gaussian(size),
            CAPPED => Self::capped(size, cap),
            _ => Self::uniform(size),
        };
        let sized = if given.way == ROUND {
            fan(Angle::from_radians(given.size.offset(Self::SPACE)?))
        } else {
            let (share, extent) = given.share_within(Self::SPACE)?;
            let angle = Angle::from_radians(extent.offset(Self::SPACE).unwrap_or_default());
            fan(Angle::ZERO).and_then(|fan| fan.with_share_in_half_angle(share, angle))
        };
        sized.map_err(|error| given.refusal(error, Self::SPACE))
    }

    fn write(&self, to: Sink<'_>) {
        let (profile, way) = match self.gaussian {
            0 => (UNIFORM, HALF_ANGLE),
            _ if self.cap == Cap::NONE => (GAUSSIAN, ROUND),
            _ => (CAPPED, ROUND),
        };
        let (keys @ [.., shape], size) =
            (FAN_KEYS[profile], write::Offset(self.scale, Self::SPACE));
        say!(to, "{ \"", PROFILES[profile], "\": { \"", keys[way], "\": ", size);
        if profile == CAPPED {
            say!(to, ", \"", shape, "\": ", self.cap.max_sigmas);
        }
        to(" } }");
    }
}
