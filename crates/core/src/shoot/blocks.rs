//! The loop over many shooters.

use super::columns::Columns;
use super::space::Space;
use crate::math::backend::scalar::Scalar;
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::{Output, Scratch};
use crate::math::{Components, Lanes, Word};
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
            #[cfg_attr(test, inline)] // So that the unit tests do not compile it unused.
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
                    self.in_passes::<B, 3>(backend);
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
        let (mut refused, one) = (Refused(0), backend.floats(|_| 1.0));
        while self.done < count && refused.0 == 0 {
            let done = self.done;
            let registers = 0..(count - done).div_ceil(B::LANES).min(PASS);
            // The last register may overlap the one before, so that it is whole.
            let start = move |register: usize| (done + register * B::LANES).min(count - B::LANES);
            let words = words.collect(
                registers.clone(),
                #[inline(always)]
                |register| {
                    let stand_in = Word { low: one.to_bits(), high: one.to_bits() };
                    refused.or(register, shooters.words(backend, start(register)), stand_in)
                },
            );
            let forwards = forwards.collect(
                registers.clone(),
                #[inline(always)]
                |register| {
                    refused.or(register, shooters.forwards(backend, start(register)), [one; N])
                },
            );
            let offsets = offsets.collect(
                words.iter().enumerate(),
                #[inline(always)]
                |(register, &word)| {
                    let offset = shooters.offsets(backend, start(register), spread, word);
                    refused.or(register, offset, [one; 2])
                },
            );
            let sides = sides.collect(
                forwards.iter().enumerate(),
                #[inline(always)]
                |(register, &forward)| {
                    let side = S::side(
                        forward,
                        #[inline(always)]
                        || shooters.up.load(backend, start(register)),
                    );
                    refused.or(register, side, [one; N])
                },
            );
            for (register, parts) in forwards.iter().zip(sides).zip(offsets).enumerate() {
                let (start, ((&forward, &side), &offset)) = (start(register), parts);
                if refused.0 & 1 << register == 0 {
                    self.out.store::<B, N>(start, S::finish(forward, side, offset));
                } else {
                    self.left_over[register % MAX_PASS] = start..start + B::LANES;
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

/// A bit for each register of a block that a step has refused. An `Option` of a register would take
/// the room of two.
struct Refused(u32);

impl Refused {
    /// A step's result, or else a stand-in that later steps can safely work on.
    #[inline(always)]
    fn or<T>(&mut self, register: usize, result: Option<T>, stand_in: T) -> T {
        self.0 |= u32::from(result.is_none()) << register;
        result.unwrap_or(stand_in)
    }
}
