//! rand_distr on xoshiro256++ behind a C interface, for `benches/compare/peers/rand_distr.cpp`.
//!
//! Each sampler comes as one call for one sample, and as a fill with the sampler inlined in a loop.

mod whole_shot;

use std::mem::MaybeUninit;

use rand_distr::{Distribution, StandardNormal, UnitCircle, UnitSphere};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

/// `N` floats, which C passes as it does a struct of x, y and z.
#[repr(C)]
pub struct Floats<const N: usize>([f32; N]);

/// The `Weapon` of `benches/compare/task.hpp`.
#[derive(Clone)]
#[repr(C)]
pub struct Weapon {
    sigmas: [f32; 2],
    forward: [f32; 3],
    right: [f32; 3],
    up: [f32; 3],
}

/// A generator, and the weapon that it fires.
#[derive(Clone)]
pub struct Peer {
    rng: Xoshiro256PlusPlus,
    weapon: Weapon,
}

impl Peer {
    #[inline(always)]
    fn dir2(&mut self) -> Floats<2> {
        Floats(UnitCircle.sample(&mut self.rng))
    }

    #[inline(always)]
    fn dir3(&mut self) -> Floats<3> {
        Floats(UnitSphere.sample(&mut self.rng))
    }

    #[inline(always)]
    fn offset(&mut self) -> Floats<2> {
        let x: f32 = StandardNormal.sample(&mut self.rng);
        let y: f32 = StandardNormal.sample(&mut self.rng);
        Floats([x * self.weapon.sigmas[0], y * self.weapon.sigmas[1]])
    }

    #[inline(always)]
    fn shot(&mut self) -> Floats<3> {
        let Floats([x, y]) = self.offset();
        let Weapon { forward, right, up, .. } = self.weapon;
        let scale = (1.0 + x * x + y * y).sqrt().recip();
        Floats([0, 1, 2].map(|axis| (forward[axis] + x * right[axis] + y * up[axis]) * scale))
    }
}

/// A peer for the other functions to draw from.
#[unsafe(no_mangle)]
pub extern "C" fn rand_distr_new(seed: u64, weapon: &Weapon) -> Box<Peer> {
    Box::new(Peer { rng: Xoshiro256PlusPlus::seed_from_u64(seed), weapon: weapon.clone() })
}

/// Frees a peer.
#[unsafe(no_mangle)]
pub extern "C" fn rand_distr_free(_peer: Box<Peer>) {}

macro_rules! export {
    ($method:ident, $floats:literal, $single:ident, $fill:ident) => {
        /// One sample.
        #[unsafe(no_mangle)]
        pub extern "C" fn $single(peer: &mut Peer) -> Floats<$floats> {
            peer.$method()
        }

        /// `count` samples.
        ///
        /// # Safety
        /// `out` must have room for them.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $fill(
            peer: &mut Peer,
            out: *mut MaybeUninit<Floats<$floats>>,
            count: usize,
        ) {
            let mut in_registers = peer.clone();
            // SAFETY: the caller gives room for `count` samples, and lends it for the call.
            for sample in unsafe { std::slice::from_raw_parts_mut(out, count) } {
                sample.write(in_registers.$method());
            }
            *peer = in_registers;
        }
    };
}

export!(dir2, 2, rand_distr_dir2, rand_distr_fill_dir2);
export!(dir3, 3, rand_distr_dir3, rand_distr_fill_dir3);
export!(offset, 2, rand_distr_offset, rand_distr_fill_offsets);
export!(shot, 3, rand_distr_shot, rand_distr_fill_shots);
