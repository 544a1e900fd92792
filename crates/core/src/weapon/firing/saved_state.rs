//! A gun's state as saved bytes.

use super::heat::MAX_SQUARES;
use super::inputs::Inputs;
use super::snapshot::Snapshot;
use super::spray::Spray;
use super::state::State;
use super::tally::{MAX_PLACE, Tally};
use crate::save::{self, Format};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded, bounded_share};
use crate::weapon::settings::recoil::MAX_KICKS;
use crate::{Cause, Error};

/// The words of each version. Each starts with those of the one before, to which zeros add nothing.
const WORDS: [usize; 3] = [4, 8, 32];
const FORMATS: [Format; 3] =
    [Format::WEAPON_STATE_1, Format::WEAPON_STATE_2, Format::WEAPON_STATE_3];

impl State {
    /// Writes bytes that are the same on every target, and returns their number: 80, or 272 if the
    /// gun has inputs or a side to remember, or has fired with modifiers.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`](crate::MAX_SAVED_BYTES) will
    /// do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let (then, Inputs { keys, values }) = (&self.then, &self.inputs);
        let Spray { offset, tally, kick_fraction, pending, faded } = then.spray;
        let floats = |pair: [f32; 2]| join(pair.map(f32::to_bits));
        // Version 2 has its own number here for a gun that has changed.
        let changed = if then.changed == 0 { 0 } else { then.changed.wrapping_add(1) };
        let snapshot = [
            then.time_us as u64,
            join([changed, tally.0]),
            floats([then.heat, then.squares]),
            floats(offset.pair()),
            floats(pending.pair()),
            floats([kick_fraction, faded]),
            join([then.since_heat_us, then.since_kick_us]),
            then.since_shot_us,
        ];
        let keys = keys.as_chunks::<4>().0.iter();
        let keys = keys.map(|keys| keys.iter().rfold(0, |word, &key| word << 16 | u64::from(key)));
        let values = values.as_chunks().0.iter().map(|&pair| join(pair));

        let mut words = [0; WORDS[2]];
        let all = snapshot.into_iter().chain(keys).chain(values);
        words.iter_mut().zip(all).for_each(|(place, word)| *place = word);
        match self.fits_version_2() {
            true => save::write(FORMATS[1], &words[..WORDS[1]], bytes),
            false => save::write(FORMATS[2], &words, bytes),
        }
    }

    /// The state that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut versions = (1..).zip(FORMATS.into_iter().zip(WORDS));
        let (version, (format, count)) = (versions.find(|(_, (format, _))| format.starts(bytes)))
            .unwrap_or((1, (FORMATS[0], WORDS[0])));
        let mut words = [0; WORDS[2]];
        save::read(format, bytes, words.get_mut(..count).unwrap_or_default())?;

        let [time, counts, heats, offset, pending, shares, delays, since_shot_us, rest @ ..] =
            words;
        let [[changed, tally], [since_heat_us, since_kick_us]] = [counts, delays].map(split);
        let [[heat, squares], offset, pending, [kick_fraction, faded]] =
            [heats, offset, pending, shares].map(|word| split(word).map(f32::from_bits));
        let (offset, pending) = (Offset::of(offset), Offset::of(pending));
        let then = Snapshot {
            time_us: time as i64,
            changed: if changed < 2 { changed } else { changed - 1 },
            heat,
            spray: Spray { offset, tally: Tally(tally), kick_fraction, pending, faded },
            squares,
            since_heat_us,
            since_kick_us,
            since_shot_us,
        };
        let inputs = Inputs {
            keys: core::array::from_fn(|at| (rest[at / 4 % 8] >> (at % 4 * 16)) as u16),
            values: core::array::from_fn(|at| split(rest[8 + at / 2 % 16])[at % 2]),
        };
        let state = Self { then, inputs };

        let fits_its_version = match (version, changed) {
            (_, 0) => version < 3 && words == [0; _],
            (1, 1) => tally <= MAX_KICKS as u32 && squares.to_bits() == 0,
            (2, 2) => state.fits_version_2(),
            (3, 2..) => !state.fits_version_2(),
            _ => false,
        };
        let is_valid = fits_its_version && then.is_in_range() && inputs.is_in_range();
        if is_valid { Ok(state) } else { Err(Error::new("bytes", Cause::Damaged)) }
    }

    fn fits_version_2(&self) -> bool {
        self.then.changed <= 1 && self.then.spray.tally.0 <= MAX_PLACE && self.inputs.keys[0] == 0
    }
}

impl Snapshot {
    /// Whether each number is one that a weapon could have left.
    fn is_in_range(&self) -> bool {
        let Spray { offset, tally, kick_fraction, pending, faded } = self.spray;
        let same = |value: f32, kept: f32| value.to_bits() == kept.to_bits();
        [offset.x, offset.y, pending.x, pending.y]
            .into_iter()
            .all(|axis| same(axis, bounded(axis, MAX_OFFSET)))
            && [kick_fraction, faded].into_iter().all(|share| same(share, bounded_share(share)))
            && same(self.heat, bounded(self.heat.abs(), 1.0))
            && same(self.squares, bounded(self.squares.abs(), MAX_SQUARES))
            && self.last_change_us().is_none_or(|last_us| last_us >= self.time_us)
            && tally == tally.with_place(tally.place())
    }
}

fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn split(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}
