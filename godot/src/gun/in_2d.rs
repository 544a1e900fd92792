//! A gun among `Transform2D`s.

use std::f32::consts::PI;

use godot::prelude::*;
use scattershot::weapon::{Conditions, Weapon};
use scattershot::{Angle, Direction2, Fan};
use scattershot_workbench::AnyWeapon;

use super::ScattershotGun;
use super::firing::check_target;
use crate::convert::{ToScript, microseconds, vector2};
use crate::refusal::{AIM, Advise, Outcome};

/// A file's angles run toward the gun's own up, which in Godot is -Y. The core's run toward +Y. So Y
/// is mirrored on the way in and out, unless the gun is mirrored already.
struct Frame {
    forward: Direction2,
    /// 1 or -1. It turns the core's angles into Godot's too.
    y_sign: f32,
}

impl Frame {
    fn of(aim: Transform2D) -> Outcome<Self> {
        let y_sign = if aim.a.cross(aim.b) < 0.0 { 1.0 } else { -1.0 };
        let forward = Direction2::new(vector2(aim.a * Vector2::new(1.0, y_sign))).or_say(AIM)?;
        Ok(Self { forward, y_sign })
    }

    fn mirrored(&self, vector: Vector2) -> Vector2 {
        Vector2::new(vector.x, vector.y * self.y_sign)
    }
}

#[godot_api(secondary)]
impl ScattershotGun {
    /// Fires one shot along the +X of `aim`, and returns the unit direction of each pellet. Pass the
    /// gun's `global_transform`, without the recoil of `get_view_2d`.
    ///
    /// A positive angle in the file is toward the -Y of `aim`, which is the top of its sprite. So in a
    /// side view, a gun that is flipped by its `scale` climbs whichever way it faces.
    #[func(gd_self)]
    fn fire_2d(this: Gd<Self>, aim: Transform2D, time: f64) -> PackedVector2Array {
        Self::armed(&this, "fire_2d", |gun, weapon| {
            let frame = Frame::of(aim)?;
            let to_script = |pellet: Direction2| frame.mirrored(pellet.to_script());
            let (pellets, kick) = gun.fire(in_2d(weapon)?, &frame.forward, time, to_script)?;
            gun.aim_change = Vector3::new(0.0, 0.0, kick.radians() * frame.y_sign);
            Ok(pellets)
        })
    }

    /// The part of the last shot's kick that the file's `recoil.stays` leaves in the player's aim, in
    /// radians. Add it to the gun's `global_rotation` after each shot.
    #[func(gd_self)]
    fn get_aim_change_2d(this: Gd<Self>) -> f32 {
        Self::call(&this, "get_aim_change_2d", |data| Ok(data.gun.aim_change.z))
    }

    /// `aim`, turned about its origin by the recoil, for the gun's sprite. If the call is refused, it
    /// returns `aim`.
    #[func(gd_self)]
    fn get_view_2d(this: Gd<Self>, aim: Transform2D, time: f64) -> Transform2D {
        let view = Self::armed(&this, "get_view_2d", |gun, weapon| {
            let reading = in_2d(weapon)?.read(&gun.state, microseconds(time)?, 1.0)?;
            Ok(Some(aim.rotated(reading.recoil.radians() * Frame::of(aim)?.y_sign)))
        });
        Transform2D { origin: aim.origin, ..view.unwrap_or(aim) }
    }

    /// The radius of a circle, `distance` along the view, that `share` of the pellets pass through. It
    /// is in the pixels that `distance` is in, and is never more than that.
    #[func(gd_self)]
    fn get_crosshair_radius_2d(
        this: Gd<Self>,
        distance: f32,
        time: f64,
        #[opt(default = 0.95)] share: f32,
    ) -> f32 {
        Self::armed(&this, "get_crosshair_radius_2d", |gun, weapon| {
            if !(0.0..=f32::MAX).contains(&distance) {
                return Err("`distance` must be finite, and 0 or more.".into());
            }
            let (time_us, usual) = (microseconds(time)?, &Conditions::default());
            let half_angle = in_2d(weapon)?.half_angle(&gun.state, time_us, usual, share)?;
            Ok(distance * half_angle.radians().min(PI / 2.0).sin())
        })
    }

    /// The chance that a pellet fired from `aim` would hit a circle at `target`. For a shotgun it is
    /// the mean share of the pellets. It is within 0.003, and 1 from inside the circle.
    #[func(gd_self)]
    fn get_hit_chance_2d(
        this: Gd<Self>,
        aim: Transform2D,
        target: Vector2,
        radius: f32,
        time: f64,
    ) -> f32 {
        Self::armed(&this, "get_hit_chance_2d", |gun, weapon| {
            let (weapon, time_us, frame) = (in_2d(weapon)?, microseconds(time)?, Frame::of(aim)?);
            let path = frame.mirrored(target - aim.origin);
            check_target(path.is_finite(), radius)?;
            let distance = vector2(path).length();
            let (Ok(toward), true) = (Direction2::new(vector2(path)), distance > radius) else {
                return Ok(1.0);
            };
            let half = Angle::from_radians((radius / distance).asin());
            let (middle, usual) = (frame.forward.angle_to(toward), &Conditions::default());
            Ok(weapon.hit_interval(&gun.state, time_us, usual, middle - half, middle + half)?)
        })
    }
}

fn in_2d(any: &AnyWeapon) -> Outcome<&Weapon<Fan>> {
    let why =
        "the weapon is 3D. Use the method that ends in _3d, or give its file \"dimensions\": 2.";
    match any {
        AnyWeapon::In2d(weapon) => Ok(weapon),
        AnyWeapon::In3d(_) => Err(why.into()),
    }
}
