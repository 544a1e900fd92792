//! The target, centred on the aim. Lengths are in metres.

use scattershot::{Aim, Direction3, Error, Vector2, Vector3};

use crate::{page, units};

/// What flies square to a plane, or away from it, counts as this far out on it.
const FARTHEST: f32 = 1e6;

#[derive(Clone, Copy)]
pub struct Target {
    pub distance: f32,
    pub half_size: Vector2,
    pub is_disc: bool,
}

impl Target {
    pub fn from_page() -> Self {
        let is_disc = page::chose("target", "disc");
        let height = if is_disc { "target_width_cm" } else { "target_height_cm" };
        let size = Vector2::new(units::metres("target_width_cm"), units::metres(height));
        Self { distance: page::float("distance_m"), half_size: size * 0.5, is_disc }
    }

    pub fn holds(&self, hole: Vector2) -> bool {
        if self.is_disc {
            hole.length() <= self.half_size.x
        } else {
            hole.x.abs() <= self.half_size.x && hole.y.abs() <= self.half_size.y
        }
    }
}

pub fn aim() -> Result<Aim, Error> {
    Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))
}

/// Where a pellet fired from [`aim`] meets a wall.
pub fn on_wall(pellet: Direction3, distance: f32) -> Vector2 {
    on_plane([pellet.x(), pellet.y(), -pellet.z()], distance)
}

/// The target's centre, on the plane one unit ahead of another aim.
pub fn seen_from(aim: &Aim) -> Vector2 {
    on_plane([aim.right(), aim.up(), aim.forward()].map(|axis| -axis.z()), 1.0)
}

fn on_plane([right, up, ahead]: [f32; 3], distance: f32) -> Vector2 {
    if ahead * FARTHEST >= 1.0 {
        return Vector2::new(right, up) * (distance / ahead);
    }
    let (sin, cos) = libm::sincosf(libm::atan2f(up, right));
    Vector2::new(cos, sin) * (distance * FARTHEST)
}
