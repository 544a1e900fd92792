//! The loop over many shooters.

use super::columns::Columns;
use super::space::Space;
use crate::math::backend::scalar::Scalar;
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::{Output, Scratch};
use crate::math::{Components, Lanes};
use crate::{Direction2, Direction3, Error, Fan, Spread};
use core::ops::Range;

/// Is told of each shooter that fails, perhaps more than once.
pub type OnFailure<'a> = &'a mut dyn FnMut(usize, Error);

/// The most registers in a block.
const MAX_PASS: usize = 4;

struct Volley<'a, S: Space<N>, const N: usize> {
    spread: &'a S,
    shooters: &'a Columns<'a, N>,
    out: &'a Output<'a, S::Direction>,
    /// How many shooters the vector code has been through.
    done: usize,
    /// Those that it has left to single calls. It returns first, so that its stack is free for them.
    left_over: [Range<usize>; MAX_PASS],
}

macro_rules! volleys {
    ($($spread:ty: $n:literal, $direction:ty);+) => {$(
        impl $spread {
            /// A shot for each element of `out`. That of a shooter that fails is all zeros.
            #[doc(hidden)]
            pub fn shoot_columns(
                &self,
                shooters: &Columns<'_, $n>,
                out: &Output<'_, $direction>,
                on_failure: OnFailure<'_>,
            ) {
                let left_over = Default::default();
                let mut volley = Volley { spread: self, shooters, out, done: 0, left_over };
                while volley.done < out.count() {
                    dispatch(out.max_lanes(), &mut volley);
                    volley.shoot_left_over(on_failure);
                }
            }
        }

        impl Task for &mut Volley<'_, $spread, $n> {
            #[inline(always)]
            fn run<B: Backend>(self, backend: B) {
                let count = self.out.count();
                if B::LANES == 1 || count < B::LANES {
                    (self.left_over[0], self.done) = (self.done..count, count);
                } else if const { B::LANES > 8 } {
                    // More would take it past 4 KB of stack.
                    self.in_passes::<B, 2>(backend);
                } else {
                    self.in_passes::<B, MAX_PASS>(backend);
                }
            }
        }
    )+};
}

volleys!(Spread: 3, Direction3; Fan: 2, Direction2);

impl<S: Space<N>, const N: usize> Volley<'_, S, N> {
    /// Short passes over `PASS` registers, as in a fill. It stops after a block that leaves any over.
    #[inline(always)]
    fn in_passes<B: Backend, const PASS: usize>(&mut self, backend: B)
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        let (spread, shooters, count) = (self.spread, self.shooters, self.out.count());
        let mut words = Scratch::<_, PASS>::new();
        let mut offsets = Scratch::<_, PASS>::new();
        let mut forwards = Scratch::<_, PASS>::new();
        let mut sides = Scratch::<_, PASS>::new();
        let mut is_all_ordinary = true;
        while self.done < count && is_all_ordinary {
            let done = self.done;
            let registers = 0..(count - done).div_ceil(B::LANES).min(PASS);
            // The last register may overlap the one before, so that it is whole.
            let start = move |register: usize| (done + register * B::LANES).min(count - B::LANES);
            let words = words.collect(
                registers.clone(),
                #[inline(always)]
                |register| shooters.words(backend, start(register)),
            );
            let forwards = forwards.collect(
                registers.clone(),
                #[inline(always)]
                |register| shooters.forwards(backend, start(register)),
            );
            let offsets = offsets.collect(
                words.iter().enumerate(),
                #[inline(always)]
                |(register, word)| {
                    let [factor] = shooters.factor.load(backend, start(register))?;
                    let mirrored = shooters.mirrored(backend, start(register))?;
                    spread.offset((*word)?, factor, mirrored.to_bits())
                },
            );
            let sides = sides.collect(
                forwards.iter().enumerate(),
                #[inline(always)]
                |(register, forward)| {
                    S::side(
                        (*forward)?,
                        #[inline(always)]
                        || shooters.up.load(backend, start(register)),
                    )
                },
            );
            for (register, parts) in forwards.iter().zip(sides).zip(offsets).enumerate() {
                let start = start(register);
                if let ((&Some(forward), &Some(side)), &Some(offset)) = parts {
                    self.out.store::<B, N>(start, S::finish(forward, side, offset));
                } else {
                    self.left_over[register % MAX_PASS] = start..start + B::LANES;
                    is_all_ordinary = false;
                }
            }
            self.done += registers.len() * B::LANES;
        }
    }

    #[inline(never)]
    fn shoot_left_over(&mut self, on_failure: OnFailure<'_>) {
        for index in self.left_over.iter_mut().flatten() {
            let Some(row) = self.shooters.row::<S>(index) else { return };
            let shot = row.and_then(|row| self.spread.shoot_row(&row)).map(Into::into);
            let shot = shot.inspect_err(|&error| on_failure(index, error));
            self.out.store::<Scalar, N>(index, shot.unwrap_or([0.0; N]));
        }
    }
}
