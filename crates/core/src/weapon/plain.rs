//! The calls that take only a multiplier, and their short cut for a plain weapon.
//!
//! A plain weapon has only the settings of version 1: straight lines and instant kicks. The short
//! cut gives the bits of the general code, without its tests for each setting.

use super::conditions::checked_multiplier;
use super::firing::{Moment, ShotWords, multiplied};
use super::offset::Offset;
use super::{Conditions, Reading, Scatter, Shot, ShotKey, State, Weapon, bloom};
use crate::Error;

impl<S: Scatter> Weapon<S> {
    /// [`read_with`](Self::read_with), where the only condition is a multiplier.
    ///
    /// # Errors
    ///
    /// The multiplier is not from 0 to [`MAX_MULTIPLIER`](super::MAX_MULTIPLIER).
    #[inline]
    pub fn read(&self, state: &State, time_us: i64, multiplier: f32) -> Result<Reading<S>, Error> {
        if !self.is_plain_in(state) {
            return self.read_with(state, time_us, &Conditions::multiplier(multiplier));
        }
        Ok(self.reading(&self.plain_moment(state, time_us, checked_multiplier(multiplier)?).0))
    }

    /// [`fire_with`](Self::fire_with), where the only condition is a multiplier. It scales the
    /// spreads for stance, movement or sights; 1 leaves them alone.
    ///
    /// # Errors
    ///
    /// The time is before the state's [last change](State::last_change_us), or the multiplier is
    /// not from 0 to [`MAX_MULTIPLIER`](super::MAX_MULTIPLIER). The state is then left alone.
    #[inline]
    pub fn fire(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        multiplier: f32,
        key: ShotKey,
    ) -> Result<Shot<S>, Error> {
        if !self.is_plain_in(state) {
            return self.fire_with(state, aim, time_us, &Conditions::multiplier(multiplier), key);
        }
        let multiplier = state.check_shot(time_us, multiplier)?;
        Ok(self.fire_plain(state, aim, time_us, multiplier, key))
    }

    /// Whether the short cut applies.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn is_plain_in(&self, state: &State) -> bool {
        self.is_plain != 0 && state.is_plain()
    }

    /// The short cut, with the multiplier that [`State::check_shot`] gave. With no `Result` to pass
    /// through, the shot is written straight to its place.
    #[doc(hidden)]
    #[inline(always)]
    pub fn fire_plain(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        multiplier: f32,
        key: ShotKey,
    ) -> Shot<S> {
        let ((moment, place), words) =
            (self.plain_moment(state, time_us, multiplier), ShotWords::new(key));
        let shot = self.shot(&moment, aim, &words);
        let (kick, next_kick) = self.kicks.take(place);
        let offset = moment.recoil + kick + self.kicks.noise(|| words.kick_noise());
        let heat = bloom::added(moment.heat, self.bloom.heat_per_shot);
        *state = State::plain(time_us, heat, offset.bounded(self.kicks.recoil.limit), next_kick);
        shot
    }

    /// The moment, and the place in the list of kicks.
    #[inline(always)]
    fn plain_moment(&self, state: &State, time_us: i64, multiplier: f32) -> (Moment, u32) {
        let (elapsed, bloom, tuning) = (state.elapsed(time_us), &self.bloom, &self.kicks.recoil);
        let heat = bloom::cooled_steadily(state.heat, || {
            elapsed.share_left(bloom.cool_delay_us, bloom.cool_us)
        });
        let scale = multiplied(bloom.straight_scale(heat), multiplier);

        let (mut recoil, mut place) = (state.spray.offset, state.spray.next_kick);
        if !recoil.is_zero() || place != 0 {
            (recoil, place) = match elapsed.share_left(tuning.recover_delay_us, tuning.recover_us) {
                0.0 => (Offset::ZERO, 0),
                left => ((recoil * left).bounded(tuning.limit), place),
            };
        }
        let error_scale = if bloom.is_exact(elapsed, multiplier) { 0.0 } else { scale };
        (
            Moment { error_scale, flat: 0.0, pellet_scale: self.layout.scale(scale), heat, recoil },
            place,
        )
    }
}

impl State {
    /// All that can go wrong in the short cut. It gives the multiplier as a weapon uses it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn check_shot(&self, time_us: i64, multiplier: f32) -> Result<f32, Error> {
        self.check_time(time_us)?;
        checked_multiplier(multiplier)
    }
}
