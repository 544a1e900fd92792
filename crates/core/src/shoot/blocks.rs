//! The loop over many shooters.

use super::columns::Columns;
use super::space::Space;
use crate::math::Components;
use crate::math::backend::scalar::Scalar;
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::{Output, Scratch};
use crate::math::ordinary::SetAside;
use crate::rng::first_words;
use crate::{Direction2, Direction3, Error, Fan, Spread};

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
    /// Those that it has left to single calls, as the start of each register and its odd lanes. It
    /// returns first, so that its stack is free for them.
    left_over: [(usize, SetAside); MAX_PASS],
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
                    let taken = (count - self.done).min(usize::BITS as usize);
                    let all = SetAside(!usize::MAX.unbounded_shl(taken as u32));
                    (self.left_over[0], self.done) = ((self.done, all), self.done + taken);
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

/// Some registers of shooters, which go through each step together.
struct Block<const PASS: usize> {
    registers: usize,
    first: usize,
    /// The last register may overlap the one before, so that it is whole.
    last: usize,
    lanes: usize,
    odd: [SetAside; PASS],
}

impl<const PASS: usize> Block<PASS> {
    /// The first shooter of each register.
    #[inline(always)]
    fn starts(&self) -> impl Fn(usize) -> usize + use<PASS> {
        let Self { first, last, lanes, .. } = *self;
        move |register| (first + register * lanes).min(last)
    }

    /// A step's result for each of `inputs`, given it, its first shooter and its odd lanes. Where a
    /// column has ended, it is `stand_in`, which later steps can safely work on.
    #[inline(always)]
    fn pass<'s, I, T: Copy>(
        &mut self,
        room: &'s mut Scratch<T, PASS>,
        inputs: impl IntoIterator<Item = I>,
        stand_in: T,
        step: impl Fn(I, usize, &mut SetAside) -> Option<T>,
    ) -> &'s [T] {
        let (start, lanes) = (self.starts(), self.lanes);
        room.collect(
            self.odd.iter_mut().zip(inputs).enumerate(),
            #[inline(always)]
            |(register, (odd, input))| {
                let result = step(input, start(register), odd);
                if result.is_none() {
                    odd.0 = (1 << lanes) - 1;
                }
                result.unwrap_or(stand_in)
            },
        )
    }
}

impl<S: Space<N>, const N: usize> Volley<'_, S, N> {
    /// Short passes over `PASS` registers, as in a fill. It stops after a block that leaves any over.
    #[inline(always)]
    fn in_passes<B: Backend, const PASS: usize>(&mut self, backend: B)
    where
        [B::Floats; N]: Components<B::Floats>,
    {
        let (shooters, count, one) = (self.shooters, self.out.count(), backend.floats(|_| 1.0));
        let common_up = shooters.common_up(backend);
        while self.done < count {
            let mut block = Block {
                registers: (count - self.done).div_ceil(B::LANES).min(PASS),
                first: self.done,
                last: count - B::LANES,
                lanes: B::LANES,
                odd: [SetAside(0); PASS],
            };
            let (start, mut offsets) = (block.starts(), Scratch::new());
            let offsets = self.offsets(backend, &mut block, &mut offsets);

            let (mut forwards, mut sides) = (Scratch::new(), Scratch::new());
            let forwards = block.pass(
                &mut forwards,
                0..block.registers,
                [one; N],
                #[inline(always)]
                |_, start, odd| shooters.forwards(backend, start, odd),
            );
            let sides = block.pass(
                &mut sides,
                forwards,
                [one; N],
                #[inline(always)]
                |&forward, start, odd| {
                    S::side(
                        forward,
                        #[inline(always)]
                        |odd| match common_up {
                            Some(up) => Some(up),
                            None => shooters.ups(backend, start, odd),
                        },
                        odd,
                    )
                },
            );
            for (register, parts) in forwards.iter().zip(sides).zip(offsets).enumerate() {
                let ((&forward, &side), &offset) = parts;
                self.out.store::<B, N>(start(register), S::finish(forward, side, offset));
            }
            self.done += block.registers * B::LANES;
            if block.odd.iter().fold(0, |all, odd| all | odd.0) != 0 {
                for (register, left) in self.left_over.iter_mut().enumerate().take(PASS) {
                    *left = (start(register), block.odd[register]);
                }
                return;
            }
        }
    }

    /// From the keys to the offsets. The stack that this takes is then free for the aims.
    #[inline(always)]
    fn offsets<'s, B: Backend, const PASS: usize>(
        &self,
        backend: B,
        block: &mut Block<PASS>,
        room: &'s mut Scratch<[B::Floats; 2], PASS>,
    ) -> &'s [[B::Floats; 2]] {
        let (spread, shooters, zero) = (self.spread, self.shooters, backend.words(|_| 0));
        let mut words = Scratch::<_, PASS>::new();
        let words = {
            let (mut named, mut numbered) = (Scratch::new(), Scratch::new());
            let named = block.pass(
                &mut named,
                0..block.registers,
                zero,
                #[inline(always)]
                |_, start, _| shooters.hashes(backend, start),
            );
            let numbered = block.pass(
                &mut numbered,
                named,
                zero,
                #[inline(always)]
                |&hashes, start, _| shooters.numbered(backend, start, hashes),
            );
            &*words.collect(
                numbered,
                #[inline(always)]
                |&hashes| first_words::<B>(hashes),
            )
        };
        let mut heads = Scratch::<_, PASS>::new();
        let heads = heads.collect(
            words,
            #[inline(always)]
            |&word| spread.head(word),
        );
        block.pass(
            room,
            words.iter().zip(&*heads),
            [backend.floats(|_| 1.0); 2],
            #[inline(always)]
            |(&word, &head), start, odd| shooters.offsets(backend, start, spread, word, head, odd),
        )
    }

    #[inline(never)]
    fn shoot_left_over(&mut self, on_failure: OnFailure<'_>) {
        for (start, SetAside(lanes)) in &mut self.left_over {
            while *lanes != 0 {
                let index = *start + lanes.trailing_zeros() as usize;
                *lanes &= *lanes - 1;
                let Some(row) = self.shooters.row::<S>(index) else { continue };
                let shot = row.and_then(|row| self.spread.shoot_row(&row)).map(Into::into);
                let shot = shot.inspect_err(|&error| on_failure(index, error));
                self.out.store::<Scalar, N>(index, shot.unwrap_or([0.0; N]));
            }
        }
    }
}
