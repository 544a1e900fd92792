//! A shot that has been fired, and its pellets.

use super::halves::Halves;
use super::layout::Spacing;
use super::scatter::{Scatter, Volley};
use super::weapon::{Weapon, pellet_count};
use crate::error::check;
use crate::math::memory::Output;
use crate::sample::Source;
use crate::weapon::settings::offset::Offset;
use crate::{Cause, Error, Keyed, Spread};
use rand_core::Rng;

/// One shot, as small plain data. The weapon that fired it turns it into pellets, at any later
/// time: see [`Weapon::pellet`] and [`Weapon::fill_pellets`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "its pellets are where the shot goes"]
#[repr(C)]
pub struct Shot<S: Scatter = Spread> {
    pub(super) weapon_hash: Halves,
    /// One word for each pellet, a centre one included.
    pub(super) pellet_stream: Halves,
    pub(super) pattern_word: u32,
    pub(super) spacing: Spacing,
    /// The shared error, plus any recoil that has not turned the aim.
    pub(super) centre: [f32; 2],
    pub(super) aim_change: Offset,
    pub(super) aim: S::Aim,
}

impl<S: Scatter> Shot<S> {
    /// The [`hash`](Weapon::hash) of the weapon that fired it.
    #[inline]
    pub const fn weapon_hash(&self) -> u64 {
        self.weapon_hash.word()
    }

    /// How many pellets it has. That is the weapon's own count, unless a modifier changed it.
    #[inline]
    pub const fn pellet_count(&self) -> usize {
        pellet_count(self.spacing.count)
    }

    /// The part of its kick that [stays](crate::weapon::Recoil::stays), in the units of the kicks.
    /// Add it to the player's aim at once, as [`Weapon::turned`] does: it is not in the recoil.
    #[inline]
    pub fn aim_change(&self) -> S::Output {
        S::from_pair(self.aim_change.pair())
    }

    #[inline]
    fn stream(&self) -> Keyed {
        Keyed::from_state(self.pellet_stream.word())
    }
}

impl<S: Scatter> Weapon<S> {
    /// One pellet, with the bits that [`fill_pellets`](Self::fill_pellets) gives it. A rifle's
    /// bullet is pellet 0.
    ///
    /// # Errors
    ///
    /// There is no such pellet, or the shot is from a weapon with other tuning.
    #[inline]
    pub fn pellet(&self, shot: &Shot<S>, index: usize) -> Result<S::Direction, Error> {
        let volley = self.volley_of(shot)?;
        if index >= shot.pellet_count() {
            return Err(Error::new("index", Cause::TooLarge));
        }
        let mut stream = shot.stream();
        stream.skip(index as u64);
        Ok(S::one_pellet(&volley, index, stream.next_u64()))
    }

    /// Every pellet of a shot, on vector code.
    ///
    /// # Errors
    ///
    /// The length of `out` is not the shot's [`pellet_count`](Shot::pellet_count), or the shot is from a
    /// weapon with other tuning. Nothing is then written.
    #[inline]
    pub fn fill_pellets(&self, shot: &Shot<S>, out: &mut [S::Direction]) -> Result<(), Error> {
        self.fill_output(shot, &Output::packed(out))
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn fill_output(&self, shot: &Shot<S>, out: &Output<'_, S::Direction>) -> Result<(), Error> {
        let volley = self.volley_of(shot)?;
        check::same_lengths("out", [out.count(), shot.pellet_count()])?;
        S::all_pellets(&volley, Source::Keyed(&shot.stream()), out);
        Ok(())
    }

    #[inline]
    fn volley_of<'a>(&'a self, shot: &'a Shot<S>) -> Result<Volley<'a, S>, Error> {
        if shot.weapon_hash != self.hash {
            return Err(Error::new("shot", Cause::WrongKind));
        }
        let Shot { pattern_word, centre, .. } = *shot;
        Ok(Volley { pattern_word, centre, ..self.volley(&shot.spacing, &shot.aim) })
    }
}
