//! Directions and aims for the wire. These codes never change.
//!
//! A direction is rounded to a point with whole coordinates whose magnitudes have a fixed sum: a
//! point on a diamond in 2D, or on an octahedron in 3D. Only then is it turned into a code, in
//! integers. So where two codes mean one point, as along the octahedron's seams, packing always
//! picks the same one, which folding in floats does not.

use super::{Aim, Direction2, Direction3, Handedness, Vector3};
use crate::math::backend::xyz;
use crate::math::elementary::at_least;
use crate::math::{Components, Lanes};
use core::hint::select_unpredictable;

/// Steps along an edge of the diamond. Its four edges use every 16-bit code.
const DIAMOND: i32 = 1 << 14;
/// Steps along an edge of the octahedron, so that a coordinate fits an `i16`.
const OCTAHEDRON: i32 = i16::MAX as i32;

const ROLL_SHIFT: u32 = 32;
const LEFT_HANDED: u64 = 1 << 48;

impl Direction2 {
    /// Packs into 16 bits, to within 0.062 mrad. The four axes are exact.
    pub fn pack(self) -> u16 {
        let [x, y] = nearest_point(self.to_array(), DIAMOND);
        with_sign_of(y, DIAMOND - x) as u16
    }

    /// The direction that a code stands for. Every code is valid, and packs back to itself.
    pub fn unpack(code: u16) -> Self {
        let steps_from_x = i32::from(code as i16);
        let x = DIAMOND - steps_from_x.abs();
        let y = with_sign_of(steps_from_x, DIAMOND - x.abs());
        // As a pair, the compiler would divide the two spare lanes of a register, 0 by 0.
        let [x, y, _] = direction(Vector3::new(x as f32, y as f32, 0.0)).to_array();
        Self::from_unit([x, y])
    }
}

impl Direction3 {
    /// Packs into 32 bits, to within 0.044 mrad. The six axes are exact.
    pub fn pack(self) -> u32 {
        let [x, y, z] = nearest_point(self.to_array(), OCTAHEDRON);
        let [u, v] = fold_if(z < 0, [x, y]);
        u32::from(u as u16) | u32::from(v as u16) << 16
    }

    /// The direction that a code stands for. Every code is valid, and one that
    /// [`pack`](Self::pack) gave packs back to itself.
    pub fn unpack(code: u32) -> Self {
        let [u, v] = [code, code >> 16].map(|half| i32::from(half as i16).max(-OCTAHEDRON));
        let z = OCTAHEDRON - u.abs() - v.abs();
        let [x, y] = fold_if(z < 0, [u, v]);
        direction(Vector3::new(x as f32, y as f32, z as f32))
    }
}

impl Aim {
    /// Packs into the low 49 bits, with roll and handedness. Forward is kept to within 0.044 mrad,
    /// and right and up to within 0.076. An aim along the axes is exact.
    ///
    /// Both peers must fire from the unpacked aim, the sender too:
    ///
    /// ```
    /// use scattershot::{Aim, Vector3};
    ///
    /// let camera = Aim::new(Vector3::new(3.0, 1.0, -7.0), Vector3::new(0.0, 1.0, 0.0))?;
    /// let code = camera.pack();
    /// let aim = Aim::unpack(code);
    /// assert!(aim.forward().angle_between(camera.forward()).mrad() < 0.1);
    /// assert_eq!(aim.pack(), code);
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    pub fn pack(&self) -> u64 {
        let forward = self.forward().pack();
        // Roll is measured about the forward that the receiver will have. Near a pole, ours has
        // quite another level.
        let (level_up, level_right) = level_axes(Direction3::unpack(forward));
        let roll = Direction2::from_unit([self.up().dot(level_up), self.up().dot(level_right)]);
        let handedness = match self.handedness() {
            Handedness::Right => 0,
            Handedness::Left => LEFT_HANDED,
        };
        u64::from(forward) | u64::from(roll.pack()) << ROLL_SHIFT | handedness
    }

    /// The aim that a code stands for. Every code is valid, and one that [`pack`](Self::pack) gave
    /// packs back to itself. The top 15 bits are ignored.
    pub fn unpack(code: u64) -> Self {
        let forward = Direction3::unpack(code as u32);
        let roll = Direction2::unpack((code >> ROLL_SHIFT) as u16);
        let (level_up, level_right) = level_axes(forward);
        let up = direction(level_up * roll.x() + level_right * roll.y());
        let right = direction(forward.cross(up));
        Self::from_orthonormal(forward, if code & LEFT_HANDED == 0 { right } else { -right }, up)
    }
}

/// The nearest point to `direction` among those whose whole coordinates have magnitudes that sum to
/// `steps`: round each, and if the sum is one out, take back the rounding that went furthest
/// (Conway and Sloane's rule for the lattices A_n).
#[inline]
fn nearest_point<const N: usize>(direction: [f32; N], steps: i32) -> [i32; N] {
    let sum: f32 = direction.iter().map(|c| c.abs()).sum();
    let exact = direction.map(|c| c.abs() / sum * steps as f32);
    let point = exact.map(|c| (c + 0.5) as i32);

    let excess = point.iter().sum::<i32>() - steps;
    let overshoot = |axis: usize| (point[axis] as f32 - exact[axis]) * excess as f32;
    let (mut furthest, mut most) = (0, overshoot(0));
    for axis in 1..N {
        furthest = select_unpredictable(overshoot(axis) > most, axis, furthest);
        most = at_least(overshoot(axis), most);
    }
    core::array::from_fn(|axis| {
        let size = point[axis] - excess * i32::from(axis == furthest);
        select_unpredictable(direction[axis] < 0.0, -size, size)
    })
}

/// Swaps the octahedron's lower half with the corners of the square that its upper half leaves free.
#[inline]
fn fold_if(is_lower: bool, [a, b]: [i32; 2]) -> [i32; 2] {
    let folded = |own, other: i32| with_sign_of(own, OCTAHEDRON - other.abs());
    [
        select_unpredictable(is_lower, folded(a, b), a),
        select_unpredictable(is_lower, folded(b, a), b),
    ]
}

fn with_sign_of(sign: i32, magnitude: i32) -> i32 {
    select_unpredictable(sign < 0, -magnitude, magnitude)
}

/// Up and right at zero roll, about an unpacked forward: up is toward +y, or +z at the poles.
#[inline]
fn level_axes(forward: Direction3) -> (Direction3, Direction3) {
    let at_pole = forward.x() == 0.0 && forward.z() == 0.0;
    let right = direction(forward.cross(if at_pole { Direction3::Z } else { Direction3::Y }));
    (direction(right.cross(forward)), right)
}

#[inline]
fn direction(vector: Vector3) -> Direction3 {
    Direction3::from_unit(xyz::unpack(normalised(xyz::pack(vector.to_array()))))
}

/// Every vector here has a moderate length, and needs none of the care in `math::unit`.
#[inline(always)]
fn normalised<F: Lanes, const P: usize>(v: [F; P]) -> [F; P]
where
    [F; P]: Components<F>,
{
    let length = v.square().sqrt();
    v.map(|part| part / length)
}
