//! The whole shot of `benches/compare/peers/by_hand.hpp`, on rand_distr's ziggurat.

use std::mem::MaybeUninit;

use rand_distr::{Distribution, StandardNormal};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Floats, Weapon};

/// The `Shooter` of `benches/compare/crowd.hpp`.
#[repr(C)]
pub struct Shooter {
    key: [u64; 3],
    from: [f32; 3],
    to: [f32; 3],
    factor: f32,
}

#[inline(always)]
fn cross([a, b, c]: [f32; 3], [x, y, z]: [f32; 3]) -> [f32; 3] {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

#[inline(always)]
fn normalised([x, y, z]: [f32; 3]) -> Option<[f32; 3]> {
    let square = x * x + y * y + z * z;
    let scale = (square > 1e-12 && square < 1e30).then(|| square.sqrt().recip())?;
    Some([x * scale, y * scale, z * scale])
}

#[inline(always)]
fn shot(weapon: &Weapon, shooter: &Shooter) -> Option<[f32; 3]> {
    let forward = normalised([0, 1, 2].map(|axis| shooter.to[axis] - shooter.from[axis]))?;
    let right = normalised(cross(forward, weapon.up))?;
    let up = cross(right, forward);

    let stream = |state: u64| SplitMix64::from_seed(state.to_le_bytes());
    let mix = |hash: u64, key: u64| stream(hash.wrapping_add(key)).next_u64();
    let mut rng = stream(shooter.key.into_iter().fold(0, mix));
    let [x, y] = weapon.sigmas.map(|sigma| {
        let normal: f32 = StandardNormal.sample(&mut rng);
        normal * (sigma * shooter.factor)
    });
    let scale = (1.0 + x * x + y * y).sqrt().recip();
    Some([0, 1, 2].map(|axis| (forward[axis] + x * right[axis] + y * up[axis]) * scale))
}

/// One shot, or zeros.
#[unsafe(no_mangle)]
pub extern "C" fn rand_distr_whole_shot(weapon: &Weapon, shooter: &Shooter) -> Floats<3> {
    Floats(shot(weapon, shooter).unwrap_or_default())
}

/// One for each of `count` shooters.
///
/// # Safety
/// `crowd` must hold that many, and `out` must have room for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rand_distr_whole_shots(
    weapon: &Weapon,
    crowd: *const Shooter,
    out: *mut MaybeUninit<Floats<3>>,
    count: usize,
) {
    // SAFETY: the caller gives `count` of each, and lends them for the call.
    let (crowd, out) = unsafe {
        (std::slice::from_raw_parts(crowd, count), std::slice::from_raw_parts_mut(out, count))
    };
    for (shooter, place) in crowd.iter().zip(out) {
        place.write(Floats(shot(weapon, shooter).unwrap_or_default()));
    }
}
