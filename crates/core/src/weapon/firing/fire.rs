//! Reading a weapon and firing it.

use super::conditions::Conditions;
use super::elapsed::Elapsed;
use super::scatter::Scatter;
use super::shot::Shot;
use super::state::State;
use super::weapon::Weapon;
use crate::ShotKey;
use crate::math::elementary::at_least;
use crate::math::{flush, sqrt};
use crate::weapon::settings::offset::Offset;
use crate::{Error, Keyed, Spread};
use rand_core::Rng;

/// "weapon" in ASCII.
const FORK_LABEL: u64 = 0x7765_6170_6f6e;

/// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading<S: Scatter = Spread> {
    /// The shared error, after bloom and the conditions. For an exact shot, only terms and a flat
    /// amount give it any size.
    pub spread: S,
    /// Each pellet's own spread, times `pellet_scale`.
    pub pellet_spread: S,
    /// The factor on the pellets' spread and table: bloom and the terms times the multiplier, or 1
    /// if they keep their size.
    pub pellet_scale: f32,
    /// From 0 to 1.
    pub heat: f32,
    /// The offset from the aim about which the shot scatters.
    pub recoil: S::Output,
}

/// What a shot at some time sees. A reading and a shot both start here, so they cannot disagree.
struct Moment {
    error_scale: f32,
    flat: f32,
    pellet_scale: f32,
    heat: f32,
    recoil: Offset,
}

/// The words of one shot. Each has one use, needed or not, so that no setting shifts another's.
struct ShotWords(Keyed);

impl ShotWords {
    #[inline(always)]
    fn new(key: ShotKey) -> Self {
        Self(key.stream().fork(FORK_LABEL))
    }

    #[inline(always)]
    fn from(&self, index: u64) -> Keyed {
        let mut rest = self.0.clone();
        rest.skip(index);
        rest
    }

    #[inline(always)]
    fn kick_noise(&self) -> u64 {
        self.from(1).next_u64()
    }
}

impl<S: Scatter> Weapon<S> {
    /// The spreads and the recoil that a shot fired at `time_us` would have. A time up to a second
    /// before the state's [last change](State::last_change_us) reads as the moment just after it.
    ///
    /// # Errors
    ///
    /// The time is earlier than that, or a condition is outside its range.
    pub fn read_with(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
    ) -> Result<Reading<S>, Error> {
        self.read_under(state, time_us, conditions)
    }

    /// [`read_with`](Self::read_with), where the only condition is a multiplier.
    ///
    /// # Errors
    ///
    /// The time is over a second before the state's last change, or the multiplier is not from 0 to
    /// [`MAX_MULTIPLIER`](crate::weapon::MAX_MULTIPLIER).
    #[inline]
    pub fn read(&self, state: &State, time_us: i64, multiplier: f32) -> Result<Reading<S>, Error> {
        self.read_under(state, time_us, &Conditions::multiplier(multiplier))
    }

    /// Fires one shot as [`read_with`](Self::read_with) describes it, then adds its heat and kick
    /// to `state`.
    ///
    /// `aim` is the player's own, without recoil. The words come from a stream that `key` names,
    /// so none is drawn from any generator of yours.
    ///
    /// # Errors
    ///
    /// The time is before the state's [last change](State::last_change_us), or a condition is
    /// outside its range. The state is then left alone.
    pub fn fire_with(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        conditions: &Conditions,
        key: ShotKey,
    ) -> Result<Shot<S>, Error> {
        self.fire_under(state, aim, time_us, conditions, key)
    }

    /// [`fire_with`](Self::fire_with), where the only condition is a multiplier. It scales the
    /// spreads for stance, movement or sights; 1 leaves them alone.
    ///
    /// # Errors
    ///
    /// The time is before the state's [last change](State::last_change_us), or the multiplier is
    /// not from 0 to [`MAX_MULTIPLIER`](crate::weapon::MAX_MULTIPLIER). The state is then left
    /// alone.
    #[inline]
    pub fn fire(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        multiplier: f32,
        key: ShotKey,
    ) -> Result<Shot<S>, Error> {
        self.fire_under(state, aim, time_us, &Conditions::multiplier(multiplier), key)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn read_under(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
    ) -> Result<Reading<S>, Error> {
        let conditions = conditions.checked()?;
        state.check_reading_time("time_us", time_us)?;
        Ok(self.reading(&self.moment(&self.advanced(state, time_us, &conditions), &conditions)))
    }

    /// Where flash allows, each call has a copy, so that conditions which are constant fold away.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn fire_under(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        conditions: &Conditions,
        key: ShotKey,
    ) -> Result<Shot<S>, Error> {
        state.check_time(time_us)?;
        let conditions = conditions.checked()?;
        let (now, words) = (self.advanced(state, time_us, &conditions), ShotWords::new(key));
        *state = State {
            time_us,
            has_changed: 1,
            heat: self.bloom.heated(now.heat),
            spray: self.kicks.kicked(now.spray, conditions.recoil, || words.kick_noise()),
            squares: self.bloom.with_shot_term(now.squares, conditions.squares()),
            ..State::default()
        };
        Ok(self.shot(&self.moment(&now, &conditions), aim, &words))
    }

    /// The state as it is at `time_us`, under conditions that have been checked.
    #[inline(always)]
    pub(super) fn advanced(&self, state: &State, time_us: i64, conditions: &Conditions) -> State {
        state.advanced(&self.bloom, &self.kicks.recoil, time_us, conditions)
    }

    #[inline(always)]
    fn moment(&self, now: &State, conditions: &Conditions) -> Moment {
        let Conditions { multiplier, flat, .. } = *conditions;
        let squares = at_least(now.squares, conditions.squares());
        let scale = |bloom: f32| {
            multiplied(
                if squares == 0.0 { bloom } else { sqrt(bloom * bloom + squares) },
                multiplier,
            )
        };
        let bloomed = scale(self.bloom.scale(now.heat));
        let is_exact = self.bloom.is_exact(Elapsed(now.since_heat_us.into()), multiplier);
        Moment {
            error_scale: if is_exact { scale(0.0) } else { bloomed },
            flat,
            pellet_scale: self.layout.scale(bloomed),
            heat: now.heat,
            recoil: now.spray.offset,
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn reading(&self, moment: &Moment) -> Reading<S> {
        let Moment { error_scale, flat, pellet_scale, heat, recoil } = *moment;
        Reading {
            spread: self.shared_error(flat).bloomed(error_scale, flat),
            pellet_spread: self.layout.spread.bloomed(pellet_scale, 0.0),
            pellet_scale,
            heat,
            recoil: S::from_pair(recoil.pair()),
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn shot(&self, moment: &Moment, aim: &S::Aim, words: &ShotWords) -> Shot<S> {
        let Moment { error_scale, flat, pellet_scale, recoil, .. } = *moment;
        let word = words.from(0).next_u64().into();
        let error = self.shared_error(flat).bloomed_offset::<f32>(error_scale, flat, word);
        Shot {
            weapon_hash: self.hash,
            pellet_stream: words.from(3).state().into(),
            pattern_word: words.from(2).next_u32(),
            pellet_scale,
            centre: (recoil + Offset::of(error)).pair(),
            aim: *aim,
        }
    }

    /// The hash leaves out the shape of a spread with no size, so a flat amount must not show it.
    #[inline(always)]
    fn shared_error(&self, flat: f32) -> &S {
        if flat == 0.0 { &self.spread } else { self.spread.or_uniform() }
    }
}

/// Neither is negative, so a product that underflows is +0 in every mode.
#[inline(always)]
fn multiplied(scale: f32, multiplier: f32) -> f32 {
    flush(scale * multiplier)
}
