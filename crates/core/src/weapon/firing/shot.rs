//! A shot that has been fired, and its pellets.

use super::halves::Halves;
use super::scatter::{Scatter, Volley};
use super::weapon::Weapon;
use crate::error::check;
use crate::math::memory::Output;
use crate::sample::Source;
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
    pub(super) pellet_scale: f32,
    /// The recoil plus the shared error.
    pub(super) centre: [f32; 2],
    pub(super) aim: S::Aim,
}

impl<S: Scatter> Shot<S> {
    /// The [`hash`](Weapon::hash) of the weapon that fired it.
    #[inline]
    pub const fn weapon_hash(&self) -> u64 {
        self.weapon_hash.word()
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
        let volley = self.volley(shot)?;
        if index >= self.pellet_count() {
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
    /// The length of `out` is not [`pellet_count`](Self::pellet_count), or the shot is from a
    /// weapon with other tuning. Nothing is then written.
    #[inline]
    pub fn fill_pellets(&self, shot: &Shot<S>, out: &mut [S::Direction]) -> Result<(), Error> {
        self.fill_output(shot, &Output::packed(out))
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn fill_output(&self, shot: &Shot<S>, out: &Output<'_, S::Direction>) -> Result<(), Error> {
        let volley = self.volley(shot)?;
        check::same_lengths("out", [out.count(), self.pellet_count()])?;
        S::all_pellets(&volley, Source::Keyed(&shot.stream()), out);
        Ok(())
    }

    #[inline]
    fn volley<'a>(&'a self, shot: &'a Shot<S>) -> Result<Volley<'a, S>, Error> {
        if shot.weapon_hash != self.hash {
            return Err(Error::new("shot", Cause::WrongKind));
        }
        let &Shot { pattern_word, pellet_scale, centre, ref aim, .. } = shot;
        Ok(Volley { layout: &self.layout, aim, pattern_word, pellet_scale, centre })
    }
}
