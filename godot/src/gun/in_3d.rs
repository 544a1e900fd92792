//! A gun among `Transform3D`s.

use godot::classes::Camera3D;
use godot::classes::camera_3d::{KeepAspect, ProjectionType};
use godot::prelude::*;
use scattershot::Angle;
use scattershot::weapon::{Conditions, Weapon};
use scattershot_workbench::AnyWeapon;

use super::ScattershotGun;
use super::firing::check_target;
use crate::convert::{self, ToScript, microseconds, vector3};
use crate::refusal::Outcome;

#[godot_api(secondary)]
impl ScattershotGun {
    /// Fires one shot along the -Z of `aim`, and returns the unit direction of each pellet. A rifle
    /// has one.
    ///
    /// Pass the `global_transform` of the player's head or of the muzzle. The gun adds the recoil
    /// itself, so a camera that follows `get_view_3d` would count it twice.
    #[func(gd_self)]
    fn fire_3d(this: Gd<Self>, aim: Transform3D, time: f64) -> PackedVector3Array {
        Self::armed(&this, "fire_3d", |gun, weapon| {
            let (weapon, aim) = (in_3d(weapon)?, convert::aim(aim.basis)?);
            let (pellets, kick) = gun.fire(weapon, &aim, time, ToScript::to_script)?;
            gun.aim_change = euler_angles(weapon, kick);
            Ok(pellets)
        })
    }

    /// The part of the last shot's kick that the file's `recoil.stays` leaves in the player's aim, in
    /// radians. Add it to the head's `rotation` after each shot. X is the pitch, and Y the yaw.
    #[func(gd_self)]
    fn get_aim_change_3d(this: Gd<Self>) -> Vector3 {
        Self::call(&this, "get_aim_change_3d", |data| Ok(data.gun.aim_change))
    }

    /// `aim`, turned by the recoil. A camera with this `global_transform` has the next shot's group in
    /// the middle of the screen. If the call is refused, it returns `aim`.
    #[func(gd_self)]
    fn get_view_3d(this: Gd<Self>, aim: Transform3D, time: f64) -> Transform3D {
        let view = Self::armed(&this, "get_view_3d", |gun, weapon| {
            let weapon = in_3d(weapon)?;
            let reading = weapon.read(&gun.state, microseconds(time)?, 1.0)?;
            let view = weapon.view(&convert::aim(aim.basis)?, &reading);
            let [x, y, z] = [view.right(), view.up(), -view.forward()].map(ToScript::to_script);
            Ok(Some(Basis::from_cols(x, y, z)))
        });
        Transform3D::new(view.unwrap_or(aim.basis), aim.origin)
    }

    /// The radius of a circle that holds `share` of the pellets, in the middle of a `Camera3D`'s view.
    /// It is in the pixels that a `Control` draws in, and follows the camera's `fov` and `keep_aspect`.
    #[func(gd_self)]
    fn get_crosshair_radius_3d(
        this: Gd<Self>,
        camera: Variant,
        time: f64,
        #[opt(default = 0.95)] share: f32,
    ) -> f32 {
        // As a `Camera3D`, one that has been freed would arrive as a dangling pointer.
        let lens = camera.try_to::<Gd<Camera3D>>().ok().and_then(|camera| lens(&camera));
        Self::armed(&this, "get_crosshair_radius_3d", |gun, weapon| {
            let why = "`camera` must be a Camera3D in the tree, with a perspective projection.";
            let ((fov, pixels), usual) = (lens.ok_or(why)?, &Conditions::default());
            let (weapon, time_us) = (in_3d(weapon)?, microseconds(time)?);
            Ok(weapon.radius_pixels(&gun.state, time_us, usual, share, fov, pixels)?)
        })
    }

    /// The chance that a pellet fired from `aim` would hit a disc at `target` that is square to the aim.
    /// For a shotgun it is the mean share of the pellets. It is within 0.003, and 0 behind the aim.
    #[func(gd_self)]
    fn get_hit_chance_3d(
        this: Gd<Self>,
        aim: Transform3D,
        target: Vector3,
        radius: f32,
        time: f64,
    ) -> f32 {
        Self::armed(&this, "get_hit_chance_3d", |gun, weapon| {
            let (weapon, time_us) = (in_3d(weapon)?, microseconds(time)?);
            let (path, aim) = (target - aim.origin, convert::aim(aim.basis)?);
            check_target(path.is_finite(), radius)?;
            let depth = vector3(path).dot(aim.forward().to_vector());
            let (Ok(centre), true) = (aim.offset_of(vector3(path)), depth > 0.0) else {
                return Ok(0.0);
            };
            let size = (radius / depth).min(f32::MAX);
            Ok(weapon.hit_disc(&gun.state, time_us, &Conditions::default(), centre, size)?)
        })
    }
}

fn in_3d(any: &AnyWeapon) -> Outcome<&Weapon> {
    match any {
        AnyWeapon::In3d(weapon) => Ok(weapon),
        AnyWeapon::In2d(_) => Err("the weapon is 2D. Use the method that ends in _2d.".into()),
    }
}

/// A field of view, and the pixels that it spans.
fn lens(camera: &Camera3D) -> Option<(Angle, f32)> {
    let size = camera.get_viewport()?.get_visible_rect().size;
    let pixels = if camera.get_keep_aspect_mode() == KeepAspect::WIDTH { size.x } else { size.y };
    let fov = Angle::from_degrees(camera.get_fov());
    (camera.get_projection() == ProjectionType::PERSPECTIVE).then_some((fov, pixels))
}

/// A kick is to the right and up, and a yaw about +Y is to the left.
fn euler_angles(weapon: &Weapon, kick: scattershot::Vector2) -> Vector3 {
    let heading = |ahead, aside| Vector2::new(ahead, aside).angle();
    match kick == scattershot::Vector2::ZERO || weapon.settings().recoil_angles {
        true => Vector3::new(kick.y, -kick.x, 0.0),
        // It is an offset on the plane one unit ahead.
        false => Vector3::new(heading(kick.x.hypot(1.0), kick.y), -heading(1.0, kick.x), 0.0),
    }
}
