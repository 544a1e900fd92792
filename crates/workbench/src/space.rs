//! What differs between 3D and 2D. Angles are in degrees.

use scattershot::weapon::{Conditions, Scatter, State, Weapon};
use scattershot::{Aim, Angle, Direction2, Direction3, Error, Fan, Spread, Vector2};

/// The share of the pellets that a crosshair holds.
const CROSSHAIR_SHARE: f32 = 0.95;

/// A gun at some time.
pub struct Moment<'a, S: Scatter> {
    pub weapon: &'a Weapon<S>,
    pub state: &'a State,
    pub time_us: i64,
    pub conditions: &'a Conditions,
}

pub trait Space: Scatter {
    /// Along +x.
    fn first_aim() -> Self::Aim;
    fn forward(aim: &Self::Aim) -> Self::Direction;
    /// To the right of the first aim, and then up.
    fn bearing(direction: Self::Direction) -> [f64; 2];
    /// A half angle.
    fn crosshair(now: &Moment<'_, Self>) -> Result<f64, Error>;
    /// For a target on the aim, whose radius is `size` times its distance.
    fn hit_chance(now: &Moment<'_, Self>, size: f64) -> Result<f32, Error>;
}

impl Space for Spread {
    fn first_aim() -> Aim {
        Aim::default()
    }

    fn forward(aim: &Aim) -> Direction3 {
        aim.forward()
    }

    fn bearing(direction: Direction3) -> [f64; 2] {
        let aim = Self::first_aim();
        let [ahead, right, up] =
            [aim.forward(), aim.right(), aim.up()].map(|axis| f64::from(direction.dot(axis)));
        [libm::atan2(right, ahead), libm::atan2(up, libm::hypot(ahead, right))].map(f64::to_degrees)
    }

    fn crosshair(now: &Moment<'_, Self>) -> Result<f64, Error> {
        let radius = now.weapon.radius(now.state, now.time_us, now.conditions, CROSSHAIR_SHARE)?;
        Ok(libm::atan(radius.into()).to_degrees())
    }

    fn hit_chance(now: &Moment<'_, Self>, size: f64) -> Result<f32, Error> {
        now.weapon.hit_disc(now.state, now.time_us, now.conditions, Vector2::ZERO, size as f32)
    }
}

impl Space for Fan {
    fn first_aim() -> Direction2 {
        Direction2::X
    }

    fn forward(aim: &Direction2) -> Direction2 {
        *aim
    }

    fn bearing(direction: Direction2) -> [f64; 2] {
        [-f64::from(direction.heading().degrees()), 0.0]
    }

    fn crosshair(now: &Moment<'_, Self>) -> Result<f64, Error> {
        let angle =
            now.weapon.half_angle(now.state, now.time_us, now.conditions, CROSSHAIR_SHARE)?;
        Ok(angle.degrees().into())
    }

    fn hit_chance(now: &Moment<'_, Self>, size: f64) -> Result<f32, Error> {
        let [from, to] = [-size, size].map(|side| Angle::from_radians(libm::atan(side) as f32));
        now.weapon.hit_interval(now.state, now.time_us, now.conditions, from, to)
    }
}
