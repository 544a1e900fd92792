//! Reading a weapon and firing it.

use super::conditions::Conditions;
use super::elapsed::Elapsed;
use super::layout::Spacing;
use super::scatter::{Scatter, resized};
use super::shot::Shot;
use super::snapshot::Snapshot;
use super::state::State;
use super::weapon::{Weapon, pellet_count};
use super::words::ShotWords;
use crate::ShotKey;
use crate::math::elementary::at_least;
use crate::math::{flush, sqrt};
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tuning::{Sizing, Tuning};
use crate::{Error, Spread};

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
    /// How many pellets the shot has.
    pub pellet_count: usize,
    /// From 0 to 1.
    pub heat: f32,
    /// How far from the aim the shot's group is: an offset, or in 3D with
    /// [`recoil_angles`](crate::weapon::Settings::recoil_angles), radians to the right and up.
    /// [`Weapon::view`] turns an aim by it.
    pub recoil: S::Output,
    pub(super) spacing: Spacing,
}

/// What a shot at some time sees. A reading and a shot both start here, so they cannot disagree.
struct Moment<'w, S> {
    /// The profile of the shared error, and its scale.
    error: &'w S,
    error_size: Offset,
    spacing: Spacing,
    pellet_scale: f32,
    heat: f32,
    recoil: Offset,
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
        let (shot, then) = self.fired(state, aim, time_us, conditions, key)?;
        state.move_on(then);
        Ok(shot)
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
        let (shot, then) =
            self.fired(state, aim, time_us, &Conditions::multiplier(multiplier), key)?;
        state.move_on(then);
        Ok(shot)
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
        Ok(self.at(
            state,
            time_us,
            &conditions,
            #[inline(always)]
            |now, tuning| self.reading(&self.moment(tuning, &now, &conditions)),
        ))
    }

    /// A shot, and what to [move the state on](State::move_on) to. Where flash allows, each call
    /// has a copy, so that conditions which are constant fold away.
    #[doc(hidden)]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn fired(
        &self,
        state: &State,
        aim: &S::Aim,
        time_us: i64,
        conditions: &Conditions,
        key: ShotKey,
    ) -> Result<(Shot<S>, Snapshot), Error> {
        state.check_time(time_us)?;
        let (conditions, words) = (conditions.checked()?, ShotWords::new(key));
        Ok(self.at(
            state,
            time_us,
            &conditions,
            #[inline(always)]
            |now, tuning| self.fired_from(&now, tuning, aim, &conditions, &words),
        ))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn fired_from(
        &self,
        now: &Snapshot,
        tuning: &Tuning,
        aim: &S::Aim,
        conditions: &Conditions,
        words: &ShotWords,
    ) -> (Shot<S>, Snapshot) {
        let (spray, stays) = self.kicked(tuning, now.spray, conditions.recoil, words);
        let bloom = &tuning.bloom;
        let then = Snapshot {
            time_us: now.time_us,
            changed: 1,
            heat: self
                .growth(bloom)
                .map_or_else(|| bloom.heated(now.heat), |it| it.heated(now.heat)),
            spray,
            squares: bloom.with_shot_term(now.squares, bloom.present_squares(conditions)),
            ..Snapshot::default()
        };
        (self.shot(&self.moment(tuning, now, conditions), aim, stays, words), then)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn moment(&self, tuning: &Tuning, now: &Snapshot, conditions: &Conditions) -> Moment<'_, S> {
        let (Conditions { multiplier, flat, .. }, bloom) = (*conditions, &tuning.bloom);
        let squares = at_least(now.squares, bloom.present_squares(conditions));
        let scale = |bloom: f32| {
            multiplied(
                if squares == 0.0 { bloom } else { sqrt(bloom * bloom + squares) },
                multiplier,
            )
        };
        let bloomed = scale(bloom.scale(now.heat));
        let is_exact = bloom.is_exact(Elapsed(now.since_heat_us.into()), multiplier);
        let error_scale = if is_exact { scale(0.0) } else { bloomed };
        let pellet_scale = if tuning.pellets.keep_size == 0 { bloomed } else { 1.0 };

        let Sizing { gain: mut size, shift, factor } = tuning.spread;
        let mut heat = now.heat;
        if let Some(growth) = self.growth(bloom) {
            size = size + self.spread.size().proportions() * factor * growth.added_scale(heat);
            heat = growth.share(heat);
        }
        Moment {
            error: if flat == 0.0 { &self.spread } else { self.under_flat() },
            error_size: resized::<S>(size * error_scale + (shift + Offset::splat(flat))),
            spacing: self.spacing(tuning, pellet_scale),
            pellet_scale,
            heat,
            recoil: now.spray.offset,
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn reading(&self, moment: &Moment<'_, S>) -> Reading<S> {
        let Moment { error, error_size, spacing, pellet_scale, heat, recoil } = *moment;
        Reading {
            spread: error.sized(error_size),
            pellet_spread: self.pellet_spread.sized(spacing.size),
            pellet_scale,
            pellet_count: pellet_count(spacing.count),
            heat,
            recoil: S::from_pair(recoil.pair()),
            spacing,
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn shot(
        &self,
        moment: &Moment<'_, S>,
        aim: &S::Aim,
        stays: Offset,
        words: &ShotWords,
    ) -> Shot<S> {
        let error = moment.error.drawn::<f32>(moment.error_size, words.shared_error().into());
        let (aim, recoil) = self.recoiled(aim, moment.recoil);
        Shot {
            weapon_hash: self.hash,
            pellet_stream: words.pellets().state().into(),
            pattern_word: words.pattern(),
            spacing: moment.spacing,
            centre: (recoil + Offset::of(error)).pair(),
            aim_change: stays,
            aim,
        }
    }

    /// The hash leaves out the shape of a spread that never has a size, so a flat amount must not
    /// show it.
    #[inline(always)]
    fn under_flat(&self) -> &S {
        let has_shape = !self.spread.size().is_zero()
            || self.tuning.bloom.max_size.to_bits() != 0
            || self.store.may_raise(Setting::Spread);
        if has_shape { &self.spread } else { S::UNIFORM }
    }
}

/// Neither is negative, so a product that underflows is +0 in every mode.
#[inline(always)]
fn multiplied(scale: f32, multiplier: f32) -> f32 {
    flush(scale * multiplier)
}
