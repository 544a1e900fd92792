//! Trial shots: where a weapon's pellets may go, for the engine to cast as rays.

use super::conditions::Conditions;
use super::fire::Reading;
use super::layout::EVEN;
use super::scatter::Scatter;
use super::state::State;
use super::weapon::Weapon;
use crate::math::memory::Output;
use crate::rng::absorb;
use crate::sample::Lattice;
use crate::weapon::settings::offset::Offset;
use crate::{Cause, Error, EvenSampler, Keyed};
use rand_core::Rng;

/// The second error's steps in share and in angle: the fractions of two square roots, times 2^32.
/// Any steps give the right distribution. These also keep the two errors even as a pair.
const SECOND_STEPS: [u32; 2] = [root_fraction(83), root_fraction(2)];

const fn root_fraction(number: u128) -> u32 {
    (number << 64).isqrt() as u32
}

impl<S: Scatter + EvenSampler> Weapon<S> {
    /// An even set of trial shots, as [`fire_with`](Self::fire_with) might fire them at `time_us`.
    /// Cast them as rays or fly them as shells: the share of trials that hit is the hit chance.
    ///
    /// Each trial takes [`pellet_count`](Reading::pellet_count) places of `out` in a row, and has the
    /// recoil, the shared error and the pellets' pattern. `aim_error` is the shooter's own, and
    /// adds to the shared error unscaled; pass the default for none. Draws one word, and changes no
    /// state.
    ///
    /// ```
    /// use scattershot::weapon::{Conditions, Settings, State, Weapon};
    /// use scattershot::{Aim, Direction3, Keyed, Spread};
    ///
    /// let mut settings = Settings::default();
    /// settings.spread = Spread::gaussian(0.01, 0.01)?;
    /// let (rifle, aim, nerves) = (Weapon::new(&settings)?, Aim::default(), Spread::default());
    ///
    /// let (state, standing) = (State::default(), Conditions::default());
    /// let (mut rng, mut trials) = (Keyed::new(1, 2, 3), [Direction3::X; 256]);
    /// rifle.fill_trials(&state, &aim, 0, &standing, &nerves, &mut rng, &mut trials)?;
    /// let over_the_wall = trials.iter().filter(|trial| trial.y() > 0.0).count();
    /// assert!(over_the_wall.abs_diff(128) <= 3);
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with), or the length of `out` is not a multiple of the pellet
    /// count. Nothing is then drawn or written.
    #[allow(clippy::too_many_arguments, reason = "those of a shot, and those of a fill")]
    #[inline]
    pub fn fill_trials<R: Rng + ?Sized>(
        &self,
        state: &State,
        aim: &S::Aim,
        time_us: i64,
        conditions: &Conditions,
        aim_error: &S,
        rng: &mut R,
        out: &mut [S::Direction],
    ) -> Result<(), Error> {
        let reading = self.read_with(state, time_us, conditions)?;
        self.fill_trials_output(&reading, aim, aim_error, rng, &Output::packed(out))
    }

    #[doc(hidden)]
    #[inline]
    pub fn fill_trials_output<R: Rng + ?Sized>(
        &self,
        reading: &Reading<S>,
        aim: &S::Aim,
        aim_error: &S,
        rng: &mut R,
        out: &Output<'_, S::Direction>,
    ) -> Result<(), Error> {
        if out.count().checked_rem(reading.pellet_count) != Some(0) {
            return Err(Error::new("out", Cause::LengthMismatch));
        }
        self.write_trials(reading, aim, aim_error, Keyed::from_state(rng.next_u64()), out);
        Ok(())
    }

    /// Each source of chance has an even set of its own, shifted by a word of its own. So within a
    /// trial they are independent, as they are in a real shot.
    #[inline(never)]
    fn write_trials(
        &self,
        reading: &Reading<S>,
        aim: &S::Aim,
        aim_error: &S,
        mut words: Keyed,
        out: &Output<'_, S::Direction>,
    ) {
        let pellets = reading.pellet_count;
        let count = out.count().checked_div(pellets).unwrap_or(0);
        let (first, second) = match reading.spread.size().is_zero() {
            true => (aim_error, &reading.spread),
            false => (&reading.spread, aim_error),
        };
        let first_set = first.lattice(count).shifted(words.next_u64());
        let second_shift = words.next_u64();
        let (aim, recoil) = self.recoiled(aim, Offset::of(S::to_pair(reading.recoil)));
        let mut volley = self.volley(&reading.spacing, &aim);
        let patterns = (volley.pattern == EVEN).then(|| Lattice::new(count, true));
        let scatters = !(volley.spread.size() + reading.spacing.size).is_zero();
        let own = scatters.then(|| volley.spread.lattice(count));

        for trial in 0..count {
            let mut words = words.clone();
            let mut next_from = |set: Option<Lattice>| {
                set.map_or(0, |set| {
                    set.shifted(words.next_u64()).word(shuffled(trial, count, words.next_u64()))
                })
            };
            let mut centre = recoil + Offset::of(S::to_pair(first.map([first_set.word(trial)])));
            if !second.size().is_zero() {
                let error = second.map([second_word(second_shift, trial)]);
                centre = centre + Offset::of(S::to_pair(error));
            }
            volley.pattern_word = (next_from(patterns) >> 32) as u32;
            volley.centre = centre.pair();
            for pellet in 0..pellets {
                out.set(trial * pellets + pellet, S::one_pellet(&volley, pellet, next_from(own)));
            }
        }
    }
}

fn second_word(shift: u64, trial: usize) -> u64 {
    let [low, high] = SECOND_STEPS.map(|step| u64::from(step.wrapping_mul(trial as u32)));
    shift.wrapping_add(high << 32 | low)
}

/// The place of `index` in the order of `0..count` that `key` names. Sets in unrelated orders are
/// each even, and together no worse than independent draws (Owen, "Latin supercube sampling",
/// 1998).
fn shuffled(index: usize, count: usize, key: u64) -> usize {
    let bits = usize::BITS - count.saturating_sub(1).leading_zeros();
    let low_mask = (1 << (bits / 2)) - 1;
    let high_mask = ((1 << bits.div_ceil(2)) - 1) << (bits / 2);
    let mut place = index as u64;
    // Feistel's rounds permute the numbers of that many bits, so the walk is back in range by the
    // time it is back at its start. Over half of them are in range.
    loop {
        for (round, changed) in (0..).zip([low_mask, high_mask, low_mask, high_mask]) {
            place ^= absorb(key, (place & !changed) << 2 | round) & changed;
        }
        if place < count as u64 {
            return place as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_shuffle_gives_each_place_once() {
        for count in 1..128 {
            let places = (0..count).map(|index| super::shuffled(index, count, count as u64));
            assert_eq!(places.fold(0_u128, |seen, place| seen | 1 << place), (1 << count) - 1);
        }
    }
}
