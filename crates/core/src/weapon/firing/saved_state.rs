//! A gun's state as saved bytes.

use super::heat::MAX_SQUARES;
use super::spray::{MAX_PLACE, Spray};
use super::state::State;
use crate::save::{self, Format};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded, bounded_share};
use crate::weapon::settings::recoil::MAX_KICKS;
use crate::{Cause, Error};

impl State {
    /// Writes 80 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`](crate::MAX_SAVED_BYTES) will
    /// do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let Spray { offset, next_kick, kick_fraction, pending, faded } = self.spray;
        let floats = |pair: [f32; 2]| join(pair.map(f32::to_bits));
        let version = if self.has_changed == 0 { 0 } else { 2 };
        let words = [
            self.time_us as u64,
            join([version, next_kick]),
            floats([self.heat, self.squares]),
            floats(offset.pair()),
            floats(pending.pair()),
            floats([kick_fraction, faded]),
            join([self.since_heat_us, self.since_kick_us]),
            self.since_shot_us,
        ];
        save::write(Format::WEAPON_STATE_2, words, bytes)
    }

    /// The state that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        // Version 2 starts with the words of version 1, to which zeros add nothing.
        let is_version_2 = Format::WEAPON_STATE_2.starts(bytes);
        let words = if is_version_2 {
            save::read(Format::WEAPON_STATE_2, bytes)?
        } else {
            let [time, counts, heat, offset] = save::read(Format::WEAPON_STATE_1, bytes)?;
            [time, counts, heat, offset, 0, 0, 0, 0]
        };
        let [time, counts, heats, offset, pending, shares, delays, since_shot_us] = words;
        let [[version, next_kick], [since_heat_us, since_kick_us]] = [counts, delays].map(split);
        let [[heat, squares], offset, pending, [kick_fraction, faded]] =
            [heats, offset, pending, shares].map(|word| split(word).map(f32::from_bits));
        let (offset, pending) = (Offset::of(offset), Offset::of(pending));
        let spray = Spray { offset, next_kick, kick_fraction, pending, faded };
        let time_us = time as i64;
        let state = Self {
            time_us,
            has_changed: version.min(1),
            heat,
            spray,
            squares,
            since_heat_us,
            since_kick_us,
            since_shot_us,
        };

        let fits_its_version = match version {
            0 => words == [0; 8],
            1 => !is_version_2 && next_kick <= MAX_KICKS as u32 && squares.to_bits() == 0,
            _ => is_version_2 && version == 2,
        };
        let is_valid = fits_its_version && state.is_in_range();
        if is_valid { Ok(state) } else { Err(Error::new("bytes", Cause::Damaged)) }
    }

    /// Whether each number is one that a weapon could have left.
    fn is_in_range(&self) -> bool {
        let Spray { offset, next_kick, kick_fraction, pending, faded } = self.spray;
        let same = |value: f32, kept: f32| value.to_bits() == kept.to_bits();
        [offset.x, offset.y, pending.x, pending.y]
            .into_iter()
            .all(|axis| same(axis, bounded(axis, MAX_OFFSET)))
            && [kick_fraction, faded].into_iter().all(|share| same(share, bounded_share(share)))
            && same(self.heat, bounded(self.heat.abs(), 1.0))
            && same(self.squares, bounded(self.squares.abs(), MAX_SQUARES))
            && next_kick <= MAX_PLACE
    }
}

fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn split(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}
