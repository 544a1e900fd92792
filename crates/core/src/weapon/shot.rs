//! A shot that has been fired, and its pellets.

use super::hasher::Halves;
use super::pellets::{EVEN, Layout, TABLE};
use super::{MAX_PELLETS, Scatter, Weapon};
use crate::error::check;
use crate::math::backend::Backend;
use crate::math::memory::Output;
use crate::math::{Bits, Lanes, Select, Word};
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
    pub(super) fn volley<'a>(&'a self, shot: &'a Shot<S>) -> Result<Volley<'a, S>, Error> {
        if shot.weapon_hash != self.hash {
            return Err(Error::new("shot", Cause::WrongKind));
        }
        Ok(Volley { layout: &self.layout, shot })
    }
}

/// All that the pellets' kernel reads.
pub struct Volley<'a, S: Scatter> {
    layout: &'a Layout<S>,
    shot: &'a Shot<S>,
}

impl<S: Scatter> Volley<'_, S> {
    #[inline(always)]
    pub(super) fn aim(&self) -> &S::Aim {
        &self.shot.aim
    }

    /// The offsets from the aim of one register of pellets, from the pellet `start`.
    #[inline(always)]
    pub(super) fn offsets<B: Backend>(
        &self,
        backend: B,
        start: usize,
        own: Word<B::Floats>,
    ) -> [B::Floats; 2] {
        let Self { layout, shot } = self;
        let index = B::halves(backend.words(|lane| lane as u64)).low + start as u32;
        let is_centre = index.less_than(index.splat(layout.first));
        let word = match layout.pattern {
            EVEN => S::even(layout.strata, index - layout.first, shot.pattern_word, own),
            _ => own,
        };
        let mut offsets = match layout.spread.scatters() {
            true => layout.spread.bloomed_offset(shot.pellet_scale, 0.0, word),
            false => [backend.floats(|_| 0.0); 2],
        };
        for (axis, offset) in offsets.iter_mut().enumerate() {
            if layout.pattern == TABLE {
                let entries = backend.floats(
                    #[inline(always)]
                    |lane| S::to_pair(layout.table[start.wrapping_add(lane) % MAX_PELLETS])[axis],
                );
                *offset = entries * shot.pellet_scale + *offset;
            }
            *offset = is_centre.select(offset.splat(0.0), *offset) + shot.centre[axis];
        }
        offsets
    }
}
