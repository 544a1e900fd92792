//! Building and packing directions and aims.

use super::inputs::{FORWARD, UP, aim};
use super::probe::{Generator, Probe};
use crate::{Aim, Angle, Direction2, Direction3, Error, Handedness};
use crate::{Point2, Point3, Vector2, Vector3};
use core::hint::black_box;

/// Ordinary, unit already, straight up, huge, and subnormal.
const VECTORS: [[f32; 3]; 5] =
    [FORWARD, [0.6, 0.0, -0.8], [0.0, 7.0, 0.0], [-3e38, 2e38, 1e-3], [1e-40, 3e-41, -2e-42]];

pub fn set_up(probe: &mut Probe) -> Result<(), Error> {
    let digest = &mut probe.digest;
    let (up, right) = black_box((UP, Vector3::new(2.3, 0.4, -0.2)));
    for &[x, y, z] in black_box(VECTORS.as_slice()) {
        // Hidden anew each time, or the optimiser shares one square, ahead of the checks on its size.
        let vector = || black_box(Vector3::new(x, y, z));
        digest.value(Direction2::new(Vector2::new(x, y))?);
        digest.value(Direction3::new(vector())?);
        digest.aim(Aim::new(vector(), up)?);
        digest.aim(Aim::new_left_handed(vector(), up)?);
    }
    digest.aim(Aim::from_axes(aim()?.forward().to_vector(), right, up)?);

    let (from, to) = black_box((Point3::new(1.5f32, -2.25, 0.6), Point3::new(7.1, 3.3, -9.4)));
    digest.value(Direction2::between(Point2::new(from.x, from.y), Point2::new(to.x, to.y))?);
    digest.aim(Aim::between(from, to, up, Handedness::Left)?);
    let (from, to) =
        black_box((Point3::new(1e9f64, -3e8, 17.0), Point3::new(1e9 + 4.1, -3e8, 1.3)));
    digest.value(Direction2::between(Point2::new(from.x, from.z), Point2::new(to.x, to.z))?);
    digest.aim(Aim::between(from, to, up, Handedness::Right)?);

    for &size in black_box([0.7, -41.3, 5000.0].as_slice()) {
        let angles = [Angle::from_degrees(size), Angle::from_mrad(size), Angle::from_moa(size)];
        for &angle in black_box(angles.as_slice()) {
            let direction = Direction2::from_heading(angle)?;
            digest.value(angle);
            digest.value(direction.rotated(Angle::from_radians(size))?);
        }
    }
    Ok(())
}

pub fn packing(probe: &mut Probe) -> Result<(), Error> {
    let mut rng = Generator::Keyed(probe.keyed());
    let digest = &mut probe.digest;
    for _ in 0..8 {
        let code = rng.word();
        digest.value(Direction2::unpack(code as u16));
        digest.value(Direction3::unpack(code as u32));
        digest.aim(Aim::unpack(code));

        // Any code but the aim's own is off the grid, and so is rounded.
        let aim = Aim::unpack(rng.word());
        digest.word(aim.pack());
        digest.word(aim.up().pack().into());
        digest.word(Direction2::new(Vector2::new(aim.up().x(), aim.up().y()))?.pack().into());
    }
    Ok(())
}
