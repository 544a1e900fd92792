//! The settings of recoil.

use super::offset::Offset;

/// The most kicks in a recoil pattern.
pub const MAX_KICKS: usize = 128;

/// How the [`kicks`](crate::weapon::Settings::kicks) rise, repeat and recover.
///
/// By default a kick is instant. After a delay the recoil fades to zero over `recover_us`, and
/// the list then starts again. Each of the three can be given a rate of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Recoil {
    /// Past the end of the list, this many of its last kicks repeat in a loop, or all of them if
    /// it has fewer. With 0 only the noise goes on. 1 by default.
    pub repeat_last: u32,
    /// The recoil stops at this size along each axis: from 1e-12 to pi. 1 by default.
    pub limit: f32,
    /// How long after a shot the recovery starts. 150 ms by default.
    pub recover_delay_us: u32,
    /// How long any recoil then takes to reach zero, at a steady speed, and the list to start
    /// again. 300 ms by default.
    pub recover_us: u32,
    /// A kick adds speed: half of it has arrived after this time, and so on. With 0, the default,
    /// it is instant. For a speed v that decays as e^(-bt), the kick is v / b.
    pub rise_half_life_us: u32,
    /// In place of the fade: the recoil halves in this time. 0, the default, turns that off.
    pub recover_half_life_us: u32,
    /// In place of the fade, and on top of any half-life: the recoil moves this far toward zero in
    /// a second. 0, the default, or from 1e-12 to 1000.
    pub recover_speed: f32,
    /// The recoil stops at this length too: from 1e-12 to pi. 0, the default, turns that off.
    pub length_limit: f32,
    /// How long after a shot the place in the list starts to rewind. 0 by default.
    pub rewind_delay_us: u32,
    /// In place of starting again: the place in the list halves in this time, so that taps stay
    /// near the start. 0, the default, turns that off.
    pub rewind_half_life_us: u32,
    /// In place of starting again, and on top of any half-life: the place goes back this many
    /// kicks in a second. 0, the default, or from 1e-12 to 1000.
    pub rewind_speed: f32,
    /// In place of `limit`, sideways: from 1e-12 to pi. 0, the default, turns that off.
    pub limit_x: f32,
    /// The same, up and down.
    pub limit_y: f32,
    /// The share of each kick and its noise that never returns, from 0, the default, to 1. It is no
    /// part of the recoil: the game adds it to the player's aim.
    pub stays: f32,
    /// Kicks keep to one side, which is random at the start of a spray, and flips after a shot with
    /// this chance: from 1e-12 to 1. With 0, the default, each goes to the side that the list gives.
    pub flip_chance: f32,
}

impl Recoil {
    /// Whether a kick may still be arriving during a steady return, and so bend its path.
    #[inline(always)]
    pub(crate) fn turns(&self) -> bool {
        self.rise_half_life_us != 0 && self.recover_speed.to_bits() != 0
    }

    #[inline(always)]
    pub(crate) fn rewinds(&self) -> bool {
        self.rewind_half_life_us | self.rewind_speed.to_bits() != 0
    }

    #[inline(always)]
    pub(crate) fn fades(&self) -> bool {
        self.recover_half_life_us | self.recover_speed.to_bits() == 0
    }

    /// The limit along each axis.
    #[inline(always)]
    pub(crate) fn limits(&self) -> Offset {
        let or_shared = |limit: f32| if limit.to_bits() == 0 { self.limit } else { limit };
        Offset { x: or_shared(self.limit_x), y: or_shared(self.limit_y) }
    }
}

impl Default for Recoil {
    #[inline]
    fn default() -> Self {
        Self {
            repeat_last: 1,
            limit: 1.0,
            recover_delay_us: 150_000,
            recover_us: 300_000,
            rise_half_life_us: 0,
            recover_half_life_us: 0,
            recover_speed: 0.0,
            length_limit: 0.0,
            rewind_delay_us: 0,
            rewind_half_life_us: 0,
            rewind_speed: 0.0,
            limit_x: 0.0,
            limit_y: 0.0,
            stays: 0.0,
            flip_chance: 0.0,
        }
    }
}
