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

struct Volley<'a, S: Space<N>, const N: usize> {
    spread: &'a S,
    shooters: &'a Columns<'a, N>,
    out: &'a Output<'a, S::Direction>,
    on_failure: OnFailure<'a>,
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
                dispatch(out.max_lanes(), &mut Volley { spread: self, shooters, out, on_failure });
            }
        }

        impl Task for &mut Volley<'_, $spread, $n> {
            #[inline(always)]
            fn run<B: Backend>(self, backend: B) {
                if B::LANES == 1 || self.out.count() < B::LANES {
                    self.one_by_one(0..self.out.count());
                } else if const { B::LANES > 8 } {
                    // More would take it past 4 KB of stack.
                    self.in_passes::<B, 2>(backend);
                } else {
                    self.in_passes::<B, 4>(backend);
                }
            }
        }
    )+};
}

volleys!(Spread: 3, Direction3; Fan: 2, Direction2);

impl<S: Space<N>, const N: usize> Volley<'_, S, N> {
    /// Short passes over `PASS` registers, as in a fill.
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
        let mut done = 0;
        while done < count {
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
                    self.one_by_one(start..start + B::LANES);
                }
            }
            done += registers.len() * B::LANES;
        }
    }

    #[inline(never)]
    fn one_by_one(&mut self, indices: Range<usize>) {
        for index in indices {
            let Some(row) = self.shooters.row::<S>(index) else { return };
            let shot = row.and_then(|row| self.spread.shoot_row(&row)).map(Into::into);
            let shot = shot.inspect_err(|&error| (self.on_failure)(index, error));
            self.out.store::<Scalar, N>(index, shot.unwrap_or([0.0; N]));
        }
    }
}
