//! What several stages start from.

use crate::weapon::{Scatter, Settings};
use crate::{Aim, Angle, Error, Fan, Keyed, Seeded, Spread, Vector3};
use core::hint::black_box;

pub const FORWARD: [f32; 3] = [0.3, -1.7, 2.9];
pub const UP: Vector3 = Vector3::new(0.0, 1.0, 0.0);
pub const AXIS: Vector3 = Vector3::new(-0.4, 1.3, -0.9);

/// Makes a value where it is used, so that no frame above holds it.
pub type Maker<'a, T> = &'a dyn Fn() -> Result<T, Error>;

#[inline(never)]
pub fn keyed(key: [u64; 3]) -> Keyed {
    let [seed, entity, event] = black_box(key);
    Keyed::new(seed, entity, event)
}

#[inline(never)]
pub fn seeded(seed: u64) -> Seeded {
    Seeded::new(black_box(seed))
}

#[inline(never)]
pub fn aim() -> Result<Aim, Error> {
    Aim::new(black_box(FORWARD.into()), black_box(UP))
}

/// A spread of each round profile.
#[inline(never)]
pub fn profiles([x, y]: [f32; 2]) -> Result<[Spread; 4], Error> {
    let ([x, y, cap, exponent], radii) = black_box(([x, y, 2.5, 0.7], [0.0, 0.2, 0.5, 1.4]));
    Ok([
        Spread::gaussian(x, y)?,
        Spread::capped(x, y, cap)?,
        Spread::power(x, y, exponent)?,
        Spread::curve(x, y, &radii)?,
    ])
}

/// A spread of each square profile.
#[inline(never)]
pub fn squares() -> Result<[Spread; 2], Error> {
    let [long, short] = black_box([0.3, 0.02]);
    Ok([Spread::uniform_box(long, short)?, Spread::triangular(short, long)?])
}

/// A fan of each kind.
#[inline(never)]
pub fn fans() -> Result<[Fan; 4], Error> {
    let (angle, cap) = black_box((Angle::from_radians(0.4), 2.5));
    Ok([
        Fan::uniform(angle)?,
        Fan::gaussian(angle)?,
        Fan::capped(angle, cap)?,
        Fan::triangular(angle)?,
    ])
}

/// Gives the aim, the pellets and the kicks' noise one spread.
#[inline(never)]
pub fn set_spreads<S: Scatter>(
    settings: &mut Settings<'_, S>,
    spread: Maker<'_, S>,
) -> Result<(), Error> {
    settings.spread = spread()?;
    (settings.pellet_spread, settings.kick_noise) = (settings.spread, settings.spread);
    Ok(())
}
