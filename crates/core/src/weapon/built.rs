//! A built weapon: reading it, and firing it.

use super::hash::hash;
use super::hasher::Halves;
use super::pellets::Layout;
use super::recoil::{Kicks, Spray};
use super::{Bloom, MAX_MULTIPLIER, MAX_PELLETS, Scatter, Settings, Shot, ShotKey, State};
use crate::error::check;
use crate::math::flush;
use crate::{Cause, Error, Spread};
use rand_core::Rng;

/// "weapon" in ASCII.
const FORK_LABEL: u64 = 0x7765_6170_6f6e;

/// A weapon's tuning, checked: `Weapon<Spread>` in 3D, `Weapon<Fan>` in 2D.
///
/// It never changes and holds no pointers, so any number of guns and threads can share one. It
/// takes a few kilobytes: pass it by reference.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Weapon<S: Scatter = Spread> {
    pub(super) hash: Halves,
    spread: S,
    bloom: Bloom,
    kicks: Kicks<S>,
    pub(super) layout: Layout<S>,
}

/// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading<S: Scatter = Spread> {
    /// The shared error, after bloom and the multiplier. For an exact shot its scale is zero.
    pub spread: S,
    /// Each pellet's own spread, times `pellet_scale`.
    pub pellet_spread: S,
    /// The factor on the pellets' spread and table: bloom times the multiplier, or 1 if they keep
    /// their size.
    pub pellet_scale: f32,
    /// From 0 to 1.
    pub heat: f32,
    /// The offset from the aim about which the shot scatters.
    pub recoil: S::Output,
}

/// A state brought up to some time. A reading and a shot both start here, so they cannot disagree.
struct Moment {
    error_scale: f32,
    pellet_scale: f32,
    heat: f32,
    spray: Spray,
}

impl<S: Scatter> Weapon<S> {
    /// Checks the settings and copies them, lists included.
    ///
    /// # Errors
    ///
    /// A setting is outside its range, or the table's length does not match the pellets.
    /// [`Settings::check`] says which, with its value and its range.
    pub fn new(settings: &Settings<'_, S>) -> Result<Self, Error> {
        let mut weapon = Self::blank();
        weapon.build(&mut { *settings })?;
        Ok(weapon)
    }

    /// Room for [`build`](Self::build).
    #[doc(hidden)]
    #[inline(always)]
    pub fn blank() -> Self {
        let (spread, bloom) = Default::default();
        Self { hash: 0.into(), spread, bloom, kicks: Kicks::blank(), layout: Layout::blank() }
    }

    /// Builds a blank weapon in place, and tidies the settings in place, since a microcontroller's
    /// stack has no room for copies of either.
    #[doc(hidden)]
    pub fn build(&mut self, settings: &mut Settings<'_, S>) -> Result<(), Error> {
        settings.check_and_tidy()?;
        (self.spread, self.bloom) = (settings.spread, settings.bloom);
        self.kicks.build(settings.recoil, settings.kicks, &settings.kick_noise);
        self.layout.build(settings.pellets, settings.pellet_table, &settings.pellet_spread);
        self.hash = hash(settings, &self.layout.table[..self.pellet_count()]);
        Ok(())
    }

    /// Settings that build this weapon again.
    #[cfg(feature = "serde")]
    pub(crate) fn settings(&self) -> Settings<'_, S> {
        let (recoil, kicks, kick_noise) = self.kicks.settings();
        let (pellets, pellet_table) = self.layout.settings();
        let (spread, pellet_spread, bloom) = (self.spread, self.layout.spread, self.bloom);
        Settings { spread, pellet_spread, pellet_table, kicks, kick_noise, pellets, bloom, recoil }
    }

    /// A hash of the tuning, for peers to compare. It is the same on every target and never zero.
    /// It is not cryptographic.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash.word()
    }

    /// How many pellets a shot has.
    #[inline]
    pub const fn pellet_count(&self) -> usize {
        // C may hand back any bytes, and then fill an array of `MAX_PELLETS` with this many.
        let count = self.layout.count as usize;
        if count < MAX_PELLETS { count } else { MAX_PELLETS }
    }

    /// The spreads and the recoil that a shot fired at `time_us` would have. A time before the
    /// last shot reads as the moment just after it.
    ///
    /// # Errors
    ///
    /// The multiplier is not from 0 to [`MAX_MULTIPLIER`].
    #[inline]
    pub fn read(&self, state: &State, time_us: i64, multiplier: f32) -> Result<Reading<S>, Error> {
        let Moment { error_scale, pellet_scale, heat, spray } =
            self.moment(state, time_us, check_multiplier(multiplier)?);
        Ok(Reading {
            spread: self.spread.bloomed(error_scale),
            pellet_spread: self.layout.spread.bloomed(pellet_scale),
            pellet_scale,
            heat,
            recoil: S::from_pair(spray.offset),
        })
    }

    /// Fires one shot as [`read`](Self::read) describes it, then adds its heat and kick to `state`.
    ///
    /// `aim` is the player's own, without recoil. `multiplier` scales the spreads for stance,
    /// movement or sights; 1 leaves them alone. The words come from a stream that `key` names, so
    /// none is drawn from any generator of yours.
    ///
    /// # Errors
    ///
    /// The time is before the last shot's, or the multiplier is not from 0 to [`MAX_MULTIPLIER`].
    /// The state is then left alone.
    #[inline]
    pub fn fire(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        multiplier: f32,
        key: ShotKey,
    ) -> Result<Shot<S>, Error> {
        let multiplier = state.check_shot(time_us, multiplier)?;
        Ok(self.fire_checked(state, aim, time_us, multiplier, key))
    }

    /// [`fire`](Self::fire), with the multiplier that [`State::check_shot`] gave. With no `Result`
    /// to pass through, the shot is written straight to its place.
    #[doc(hidden)]
    #[inline(always)]
    pub fn fire_checked(
        &self,
        state: &mut State,
        aim: &S::Aim,
        time_us: i64,
        multiplier: f32,
        key: ShotKey,
    ) -> Shot<S> {
        let Moment { error_scale, pellet_scale, heat, spray } =
            self.moment(state, time_us, multiplier);

        // Each word has one use, needed or not, so that no setting shifts another's draws.
        let stream = key.stream().fork(FORK_LABEL);
        let from_word = |index| {
            let mut rest = stream.clone();
            rest.skip(index);
            rest
        };
        let error = self.spread.bloomed_offset::<f32>(error_scale, from_word(0).next_u64().into());
        let kicked = self.kicks.kicked(spray, || from_word(1).next_u64());
        *state = State::after_shot(time_us, self.bloom.heated(heat), kicked);
        Shot {
            weapon_hash: self.hash,
            pellet_stream: from_word(3).state().into(),
            pattern_word: from_word(2).next_u32(),
            pellet_scale,
            centre: [0, 1].map(|axis| spray.offset[axis] + error[axis]),
            aim: *aim,
        }
    }

    #[inline(always)]
    fn moment(&self, state: &State, time_us: i64, multiplier: f32) -> Moment {
        let elapsed = state.elapsed(time_us);
        let heat = self.bloom.cooled(state.heat, elapsed);
        // Neither is negative, so a product that underflows is +0 in every mode.
        let scale = flush(self.bloom.scale(heat) * multiplier);
        Moment {
            error_scale: if self.bloom.is_exact(elapsed, multiplier) { 0.0 } else { scale },
            pellet_scale: if self.layout.keep_size == 0 { scale } else { 1.0 },
            heat,
            spray: self.kicks.recovered(state.spray, elapsed),
        }
    }
}

impl State {
    /// All that can go wrong in firing. It gives the multiplier as a weapon uses it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn check_shot(&self, time_us: i64, multiplier: f32) -> Result<f32, Error> {
        if self.last_shot_us().is_some_and(|last| time_us < last) {
            return Err(Error::new("time_us", Cause::TimeRunsBackward));
        }
        check_multiplier(multiplier)
    }
}

#[inline(always)]
fn check_multiplier(multiplier: f32) -> Result<f32, Error> {
    check::up_to("multiplier", multiplier, MAX_MULTIPLIER)
}
