//! Trial shots: where a weapon's pellets may go, for the engine to cast as rays.

use super::conditions::Conditions;
use super::fire::Reading;
use super::layout::{EVEN, TABLE};
use super::offsets::{BLOCK, Offsets};
use super::scatter::{Scatter, Volley};
use super::shuffle::Shuffle;
use super::state::State;
use super::weapon::Weapon;
use crate::math::backend::scalar::Wrapping;
use crate::math::memory::Output;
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
        let volley = self.volley(&reading.spacing, &aim);

        for start in (0..count).step_by(BLOCK) {
            let length = BLOCK.min(count - start);
            let mut centres = Offsets::splat(recoil.pair());
            centres.add(&Offsets::drawn(first, length, |at| first_set.word(start + at)));
            if !second.size().is_zero() {
                centres.add(&Offsets::drawn(second, length, |at| {
                    second_word(second_shift, start + at)
                }));
            }
            let mut block = Block {
                volley: &volley,
                count,
                start,
                length,
                words: words.clone(),
                pattern_words: [0; BLOCK],
            };
            block.draw_patterns();
            for pellet in 0..pellets {
                let mut offsets = block.offsets_of(pellet);
                offsets.add(&centres);
                S::all_through(
                    &aim,
                    &offsets,
                    &out.every(pellets, start * pellets + pellet, length),
                );
            }
        }
    }
}

/// Some of `count` trials.
struct Block<'a, S: Scatter> {
    volley: &'a Volley<'a, S>,
    count: usize,
    start: usize,
    length: usize,
    /// Each set takes two, in the same order for every block.
    words: Keyed,
    pattern_words: [u32; BLOCK],
}

impl<S: Scatter + EvenSampler> Block<'_, S> {
    /// The word of each trial here, from a set in an order of its own.
    #[inline]
    fn next_set(&mut self, set: Lattice) -> impl Fn(usize) -> u64 + use<S> {
        let (set, start) = (set.shifted(self.words.next_u64()), self.start);
        let order = Shuffle::new(self.count, self.words.next_u64());
        move |at| set.word(order.place(start + at))
    }

    fn draw_patterns(&mut self) {
        if self.volley.pattern == EVEN {
            let word = self.next_set(Lattice::new(self.count, true));
            let places = self.pattern_words.iter_mut().take(self.length).enumerate();
            places.for_each(|(at, place)| *place = (word(at) >> 32) as u32);
        }
    }

    /// From each trial's centre. It is called for each pellet in turn.
    fn offsets_of(&mut self, pellet: usize) -> Offsets {
        let (volley, mut offsets) = (self.volley, Offsets::splat([0.0; 2]));
        let own = (!volley.spacing.size.is_zero())
            .then(|| self.next_set(volley.spread.lattice(self.count)));
        if pellet < volley.first as usize {
            return offsets;
        }
        if let Some(own) = own {
            offsets =
                Offsets::drawn(&volley.spread.sized(volley.spacing.size), self.length, |at| {
                    let pattern_word = self.pattern_words[at % BLOCK];
                    volley.word::<f32>(Wrapping(pellet as u32), pattern_word, own(at).into()).into()
                });
        }
        if volley.pattern == TABLE {
            let entry = volley.entry(pellet);
            offsets.add(&Offsets::splat([0, 1].map(|axis| volley.spaced(entry[axis], axis))));
        }
        offsets
    }
}

fn second_word(shift: u64, trial: usize) -> u64 {
    let [low, high] = SECOND_STEPS.map(|step| u64::from(step.wrapping_mul(trial as u32)));
    shift.wrapping_add(high << 32 | low)
}
