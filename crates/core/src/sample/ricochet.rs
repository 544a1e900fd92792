//! The part of a cone that is clear of a surface.
//!
//! Seen from the cone's axis, that part is a sector of the cone, and a spherical triangle whose
//! base lies in the surface. Both have an area that inverts in closed form. So the high half of a
//! word picks a spoke by the area that it sweeps, and the low half picks a place along it.

use super::basis::Basis;
use super::directions::latitude;
use super::{Kernel, sampler};
use crate::error::check;
use crate::math::elementary::{at_least, at_most, atan2, sin_cos, sqrt};
use crate::math::{Bits, Lanes, Select, Uniform, Word, circle, flush};
use crate::{Angle, Direction3, Error, Vector3};
use core::f64::consts::PI;

/// The least height of a direction above the surface: more than rounding can take away.
const CLEARANCE: f32 = 5e-7;

/// A 3D direction off a surface: uniform over the solid angle that is both within a cone about the
/// mirrored direction, and on the side that the normal points to. Draws one word.
///
/// What the surface cuts off is shared over all the rest, so nothing piles up along it. Every
/// sample has a positive dot product with the normal, and passes the rim by at most 2e-6 rad.
///
/// ```
/// use scattershot::{Angle, Keyed, Ricochet, Sampler, Vector3};
///
/// let (bullet, floor) = (Vector3::new(900.0, -160.0, 0.0), Vector3::new(0.0, 1.0, 0.0));
/// let ricochet = Ricochet::new(bullet, floor, Angle::from_degrees(25.0))?;
/// assert!(ricochet.sample(&mut Keyed::new(1, 2, 3)).y() > 0.0);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Ricochet {
    /// Onward along the surface, sideways, and the normal.
    basis: Basis<f32>,
    /// The sine and cosine of the mirrored direction's angle above the surface, and of half of it.
    graze: [f32; 2],
    half_graze: [f32; 2],
    /// The shares of the sphere inside and outside the whole cone.
    cone: [f32; 2],
    /// The triangle's share of the area.
    in_triangle: f32,
    /// A quarter of the area.
    quarter_area: f32,
    /// How far a sector with half of the area would sweep, in radians.
    sweep: f32,
}

impl Ricochet {
    /// For a shot that travels along `incoming`. Neither vector need be unit.
    ///
    /// `half_angle` is 0, which is a mirror, or from 1e-12 rad to pi, the whole hemisphere. A shot
    /// that is already leaving the surface is not mirrored, so for a hit on the back of a face,
    /// negate the normal.
    ///
    /// # Errors
    ///
    /// A vector is zero, NaN or infinite, or the angle is outside its range.
    pub fn new(incoming: Vector3, normal: Vector3, half_angle: Angle) -> Result<Self, Error> {
        let incoming = widened(Direction3::normalise("incoming", incoming)?.to_array());
        let normal = Direction3::normalise("normal", normal)?.to_array();
        let half_angle = at_most(f64::from(check::half_angle("half_angle", half_angle)?), PI);

        let up = widened(normal);
        let side = up.cross(incoming);
        let graze = atan2(up.dot(incoming).abs(), sqrt(side.dot(side)));
        let graze = at_least(graze, CLEARANCE.into());
        // Head on, any side will do.
        let any_side = || widened(Basis::about(normal).to_world([1.0, 0.0, 0.0]));
        let side = if side == Vector3::ZERO { any_side() } else { side };
        let basis = Basis::from_axes([side.cross(up), side, up].map(narrowed_unit));

        let (half_graze, half_cone) = (sin_cos(0.5 * graze), sin_cos(0.5 * half_angle));
        let (sin, cos) = half_graze;
        let (inside, outside) = (half_cone.0 * half_cone.0, half_cone.1 * half_cone.1);
        let (in_triangle, sweep) =
            if half_angle > graze { cut(half_graze, half_cone) } else { (0.0, PI) };
        Ok(Self {
            basis,
            graze: [2.0 * sin * cos, cos * cos - sin * sin].map(narrowed),
            half_graze: [sin, cos].map(narrowed),
            cone: [inside as f32, narrowed(outside)],
            in_triangle: narrowed(in_triangle),
            quarter_area: narrowed(sweep * inside),
            sweep: sweep as f32,
        })
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_built(&self) -> bool {
        self.basis.is_built()
    }
}

/// `in_triangle` and `sweep` for a cone that meets the surface, from the sines and cosines of half
/// the graze g and of half the cone's half angle a.
///
/// Half the triangle has a right angle between the legs g and b, where cos a = cos g cos b. Its
/// area E has tan(E / 2) = tan(g / 2) tan(b / 2).
#[inline(never)]
fn cut((sin_g, cos_g): (f64, f64), (sin_a, cos_a): (f64, f64)) -> (f64, f64) {
    // In proportion to the sine and cosine of b / 2. Once the cone holds the hemisphere, b is pi.
    let sin_b = sqrt(at_least((sin_a - sin_g) * (sin_a + sin_g), 0.0));
    let cos_b = sqrt(at_least((cos_a - sin_g) * (cos_a + sin_g), 0.0));
    let area = 2.0 * atan2(sin_g * sin_b, cos_g * cos_b);
    let sector = atan2(sin_b * cos_b, (sin_b * sin_b - cos_b * cos_b) * sin_g * cos_g);
    let as_sector = area / (2.0 * sin_a * sin_a);
    (as_sector / (as_sector + sector), as_sector + sector)
}

fn widened(vector: [f32; 3]) -> Vector3<f64> {
    vector.map(f64::from).into()
}

fn narrowed(value: f64) -> f32 {
    flush(value as f32)
}

#[inline(never)]
fn narrowed_unit(vector: Vector3<f64>) -> [f32; 3] {
    (vector * (1.0 / sqrt(vector.dot(vector)))).to_array().map(narrowed)
}

impl Kernel<1, 3> for Ricochet {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 3] {
        // The sign picks a side. The size is the share of that side, from the lowest spoke up.
        let swept = Uniform::<F>::new((word.high | 1).unsigned_abs() << 1);
        let (share, rest) = (swept.value(), swept.complement().value());
        // A share may round to 1, which is in the triangle when there is no sector.
        let in_sector = share.splat(self.in_triangle).less_than(share);
        let [cos, sin] =
            circle::at_radians(in_sector.select(rest * self.sweep, share * self.quarter_area));

        // In the triangle, that angle is E / 2, and the spoke ends b along the surface: see `cut`.
        let ([sin_g, cos_g], [half_sin, half_cos]) = (self.graze, self.half_graze);
        let (p, q) = (sin * half_cos, cos * half_sin);
        let scale = p.splat(1.0) / (p * p + q * q);
        let (near, far) = (p * p * scale, q * q * scale);
        let (low, high) = (half_sin * half_sin, half_cos * half_cos);
        let (inside, outside) = (far * low + near * high, near * low + far * high);
        let (down, side) = ((far - near) * sin_g, p * q * scale * 2.0);
        let shrink = p.splat(1.0) / (down * down + side * side).sqrt();

        let down = in_sector.select(-cos, down * shrink);
        let side = in_sector.select(sin, side * shrink).flip(word.high);
        let inside = in_sector.select(p.splat(self.cone[0]), inside);
        let outside = in_sector.select(p.splat(self.cone[1]), outside);

        let u = Uniform::<F>::new(word.low);
        let [along, out] = latitude(u.value() * inside, u.complement().value() * inside + outside);
        let (onward, height) =
            (along * cos_g + out * down * sin_g, along * sin_g - out * down * cos_g);
        let height = -(-height).at_most(-CLEARANCE);
        self.basis.splat(height).to_world([onward, out * side, height])
    }
}

sampler!(Ricochet: [u64; 1] => Direction3);
