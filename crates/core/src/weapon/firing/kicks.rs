//! What a shot adds to the recoil.

use super::scatter::Scatter;
use super::spray::Spray;
use super::tally::{MAX_PLACE, Tally};
use super::weapon::Weapon;
use super::words::ShotWords;
use crate::math::{from_count, two_to};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::store::Shelf;
use crate::weapon::settings::tuning::Tuning;

impl<S: Scatter> Weapon<S> {
    /// The spray after a shot whose kick and noise are `factor` times their size, and the part of
    /// those that stays.
    #[inline(always)]
    pub(super) fn kicked(
        &self,
        tuning: &Tuning,
        spray: Spray,
        factor: f32,
        words: &ShotWords,
    ) -> (Spray, Offset) {
        let (recoil, place, held) = (&tuning.recoil, spray.tally.place(), self.held(spray));
        let (kick, next_place) = self.take(tuning, place);
        let (mut kick, noise) = (
            (kick * tuning.kicks.gain + tuning.kicks.shift) * factor,
            self.noise(tuning, words) * factor,
        );

        let mut is_next_left = false;
        if recoil.flip_chance.to_bits() != 0 {
            let word = words.side();
            let is_left = if place == 0 { word >> 63 == 1 } else { spray.tally.is_left() };
            let flips =
                from_count((word & 0xff_ffff) as i64 + 1) * two_to(-24) <= recoil.flip_chance;
            (kick.x, is_next_left) = (if is_left { -kick.x } else { kick.x }, is_left != flips);
        }
        let shots = if self.has_modifiers() { next_place } else { 0 };
        let mut spray = Spray { tally: Tally::new(next_place, is_next_left, shots), ..spray };

        let mut stays = Offset::ZERO;
        if recoil.stays.to_bits() != 0 {
            // It leaves the recoil as it joins the aim, so the view still rises by the whole kick.
            stays = ((kick + noise) * recoil.stays).bounded(MAX_OFFSET);
            spray.offset = (spray.offset + stays * -1.0).bounded(MAX_OFFSET);
        }
        (recoil.pushed(spray, kick, noise, held), stays)
    }

    /// The recoil that no limit may take back. Where a modifier lowers one, it only stops further
    /// kicks.
    #[inline(always)]
    pub(super) fn held(&self, spray: Spray) -> Offset {
        if self.has_modifiers() { spray.offset.bounded(MAX_OFFSET) } else { Offset::ZERO }
    }

    /// The kick at `place`, and the place after it. The end of the list is the start of its loop.
    #[inline(always)]
    fn take(&self, tuning: &Tuning, place: u32) -> (Offset, u32) {
        let (list, recoil) = (self.store.all::<S::Output>(Shelf::Kicks), &tuning.recoil);
        let count = list.len() as u32;
        let start = count.saturating_sub(recoil.repeat_last);
        // With no loop the index reaches `count`, and there is no kick.
        let at =
            |index| Offset::of(S::to_pair(list.get(index as usize).copied().unwrap_or_default()));
        if !recoil.rewinds() && recoil.flip_chance.to_bits() == 0 && !self.has_modifiers() {
            let index = if place < count { place } else { start };
            return (at(index), index.saturating_add(1).min(count));
        }
        // The place counts on past the end, so that it is the length of the spray.
        let length = (count - start).max(1);
        let index = match length {
            _ if place < count => place,
            1 => start,
            _ => start + (place - start) % length,
        };
        (at(index), if place < MAX_PLACE { place + 1 } else { (place + 1).saturating_sub(length) })
    }

    #[inline(always)]
    fn noise(&self, tuning: &Tuning, words: &ShotWords) -> Offset {
        let size = tuning.kick_noise.gain;
        match size.is_zero() {
            true => Offset::ZERO,
            false => Offset::of(self.kick_noise.drawn::<f32>(size, words.kick_noise().into())),
        }
    }
}
