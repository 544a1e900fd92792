//! What a gun remembers.

use super::elapsed::Elapsed;
use super::offset::Offset;
use super::recoil::{Rest, Spray};
use super::{Bloom, Conditions, MAX_KICKS, Recoil};
use crate::{Cause, Error};

/// What one gun remembers of its last shot or disturbance. Nothing else changes it, and rollback is
/// a copy. The default is a rested weapon, whatever the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct State {
    /// When it last changed. Every other field is as of then.
    pub(super) time_us: i64,
    /// The oldest version of the saved bytes that holds it, or 0 if it has never changed.
    pub(super) version: u32,
    pub(super) heat: f32,
    pub(super) spray: Spray,
    /// The sum of the squares of the terms that linger.
    pub(super) squares: f32,
    /// Each of the three stops at its largest value, which stands for never.
    pub(super) since_heat_us: u32,
    pub(super) since_kick_us: u32,
    pub(super) since_shot_us: u64,
}

impl State {
    /// All that version 1 holds: a shot, with the heat and the instant kick that it left.
    #[inline]
    pub(super) fn plain(time_us: i64, heat: f32, offset: Offset, next_kick: u32) -> Self {
        let spray = Spray { offset, next_kick, ..Spray::default() };
        Self { time_us, version: 1, heat, spray, ..Self::default() }
    }

    #[inline]
    pub(super) const fn is_plain(&self) -> bool {
        self.version <= 1
    }

    /// A state that has just changed, with the version that it now needs.
    #[inline(always)]
    pub(super) fn versioned(self) -> Self {
        let Spray { next_kick, kick_fraction, pending, faded, .. } = self.spray;
        let is_plain = pending.is_zero()
            && kick_fraction.to_bits() | faded.to_bits() | self.squares.to_bits() == 0
            && (self.since_heat_us, self.since_kick_us, self.since_shot_us) == (0, 0, 0)
            && next_kick <= MAX_KICKS as u32;
        Self { version: if is_plain { 1 } else { 2 }, ..self }
    }

    /// As it is at `time_us`. Whatever bits C has put in it, each number comes out in its range.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn advanced(
        &self,
        bloom: &Bloom,
        recoil: &Recoil,
        time_us: i64,
        conditions: &Conditions,
    ) -> Self {
        let Self { version, heat, spray, squares, since_heat_us, since_kick_us, .. } = *self;
        let (elapsed, since_shot_us) =
            (self.elapsed(time_us), Elapsed(self.since_shot_us).saturated());
        let rest = Rest { elapsed, since_kick_us, since_shot_us, pace: conditions.recoil_recovery };
        Self {
            time_us,
            version,
            spray: recoil.recovered(spray, rest),
            heat: bloom.cooled(heat, since_heat_us, elapsed, conditions.recovery),
            squares: bloom.lingering(squares, conditions.squares(), elapsed, conditions.recovery),
            since_heat_us: elapsed.plus(since_heat_us).saturated(),
            since_kick_us: elapsed.plus(since_kick_us).saturated(),
            since_shot_us: elapsed.plus(self.since_shot_us).0,
        }
    }

    /// When it was last fired or disturbed, if ever. Neither can be done at an earlier time.
    #[inline]
    pub const fn last_change_us(&self) -> Option<i64> {
        if self.version == 0 { None } else { Some(self.time_us) }
    }

    /// When the last shot was fired, if one was.
    #[inline]
    pub const fn last_shot_us(&self) -> Option<i64> {
        match (self.version, self.since_shot_us) {
            (0, _) | (2, u64::MAX) => None,
            (2, since_us) => Some(self.time_us.saturating_sub_unsigned(since_us)),
            // Stray bytes from C count as a shot, so that the gun can be fired at this time.
            _ => Some(self.time_us),
        }
    }

    /// A time before the last change counts as the time of that change.
    #[inline]
    pub(super) fn elapsed(&self, time_us: i64) -> Elapsed {
        Elapsed(self.last_change_us().map_or(u64::MAX, |last| time_us.max(last).abs_diff(last)))
    }

    #[inline(always)]
    pub(super) fn check_time(&self, time_us: i64) -> Result<(), Error> {
        match self.last_change_us().is_some_and(|last| time_us < last) {
            true => Err(Error::new("time_us", Cause::TimeRunsBackward)),
            false => Ok(()),
        }
    }
}
