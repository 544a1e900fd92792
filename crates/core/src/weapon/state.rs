//! What a gun remembers, and its saved bytes.

use super::MAX_KICKS;
use super::elapsed::Elapsed;
use super::offset::{MAX_OFFSET, bounded};
use super::recoil::Spray;
use crate::save::{self, Format};
use crate::{Cause, Error};

/// What one gun remembers of its last shot. Only [`Weapon::fire`](super::Weapon::fire) changes it,
/// and rollback is a copy. The default is a rested weapon, whatever the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct State {
    last_shot_us: i64,
    has_fired: u32,
    /// Both as the last shot left them.
    pub(super) heat: f32,
    pub(super) spray: Spray,
    /// Fills what would be padding.
    spare: u32,
}

impl State {
    #[inline]
    pub(super) const fn after_shot(time_us: i64, heat: f32, spray: Spray) -> Self {
        Self { last_shot_us: time_us, has_fired: 1, heat, spray, spare: 0 }
    }

    /// When the last shot was fired, if one was.
    #[inline]
    pub const fn last_shot_us(&self) -> Option<i64> {
        if self.has_fired == 0 { None } else { Some(self.last_shot_us) }
    }

    /// A time before the last shot counts as the time of that shot.
    #[inline]
    pub(super) fn elapsed(&self, time_us: i64) -> Elapsed {
        Elapsed(self.last_shot_us().map_or(u64::MAX, |last| time_us.max(last).abs_diff(last)))
    }

    /// Writes 48 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`](crate::MAX_SAVED_BYTES) will do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let join = |low: u32, high: u32| u64::from(high) << 32 | u64::from(low);
        let [x, y] = self.spray.offset.map(f32::to_bits);
        let words = [
            self.last_shot_us as u64,
            join(self.has_fired, self.spray.next_kick),
            join(self.heat.to_bits(), 0),
            join(x, y),
        ];
        save::write(Format::WEAPON_STATE_1, words, bytes)
    }

    /// The state that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let words @ [time, counts, heat, offset] = save::read(Format::WEAPON_STATE_1, bytes)?;
        let [[has_fired, next_kick], [heat, spare], offset] =
            [counts, heat, offset].map(|word| [word as u32, (word >> 32) as u32]);
        let is_within = |bits, limit| bounded(f32::from_bits(bits), limit).to_bits() == bits;
        let is_valid = (has_fired == 1 || words == [0; 4])
            && next_kick <= MAX_KICKS as u32
            && (heat <= 1.0_f32.to_bits() && is_within(heat, 1.0))
            && spare == 0
            && offset.iter().all(|&axis| is_within(axis, MAX_OFFSET));
        if !is_valid {
            return Err(Error::new("bytes", Cause::Damaged));
        }
        let spray = Spray { offset: offset.map(f32::from_bits), next_kick };
        Ok(Self { has_fired, ..Self::after_shot(time as i64, f32::from_bits(heat), spray) })
    }
}
