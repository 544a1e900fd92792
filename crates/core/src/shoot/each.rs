//! From an iterator of shooters to columns, a block at a time.

use super::blocks::OnFailure;
use super::columns::{Aiming, Columns};
use super::space::{Row, Space};
use crate::math::memory::{Column, Output};
use crate::{Error, Handedness};
use core::iter;

const BLOCK: usize = 32;

type Shoot<S, D, const N: usize> = fn(&S, &Columns<'_, N>, &Output<'_, D>, OnFailure<'_>);

pub fn each<S: Space<N>, const N: usize>(
    spread: &S,
    shoot: Shoot<S, S::Direction, N>,
    rows: impl Iterator<Item = Result<Row<N>, Error>>,
) -> impl Iterator<Item = Result<S::Direction, Error>> {
    let (mut rows, mut ready) = (rows.fuse(), 0..0);
    let (mut shots, mut errors) = ([S::Direction::default(); BLOCK], [None; BLOCK]);
    iter::from_fn(move || {
        if ready.is_empty() {
            let mut block = Block::default();
            ready = 0..0;
            for (index, row) in (0..BLOCK).zip(&mut rows) {
                match row {
                    Ok(row) => block.set(index, &row),
                    Err(error) => errors[index] = Some(error),
                }
                ready.end = index + 1;
            }
            let out = Output::packed(&mut shots[ready.clone()]);
            shoot(spread, &block.columns(), &out, &mut |index, error| errors[index] = Some(error));
        }
        let index = ready.next()?;
        Some(errors[index].take().map_or(Ok(shots[index]), Err))
    })
}

struct Block<const N: usize> {
    keys: [[u64; BLOCK]; 3],
    forward: [[f32; N]; BLOCK],
    up: [[f32; N]; BLOCK],
    handedness: [Handedness; BLOCK],
    factor: [[f32; 1]; BLOCK],
}

/// Ordinary shooters, to stand in for any that failed before they got here.
impl<const N: usize> Default for Block<N> {
    #[inline]
    fn default() -> Self {
        Self {
            keys: [[0; BLOCK]; 3],
            forward: [[1.0; N]; BLOCK],
            up: [Row::UP; BLOCK],
            handedness: [Handedness::Right; BLOCK],
            factor: [[1.0]; BLOCK],
        }
    }
}

impl<const N: usize> Block<N> {
    #[inline]
    fn set(&mut self, index: usize, row: &Row<N>) {
        let [seeds, shooters, numbers] = &mut self.keys;
        (seeds[index], shooters[index]) = (row.key.match_seed, row.key.shooter);
        (numbers[index], self.factor[index]) = (row.key.shot_number, [row.factor]);
        (self.forward[index], self.up[index]) = (row.forward, row.up);
        self.handedness[index] = row.handedness;
    }

    #[inline]
    fn columns(&self) -> Columns<'_, N> {
        Columns {
            keys: self.keys.each_ref().map(|keys| Column::packed(keys)),
            aiming: Aiming::Along(Column::packed(&self.forward)),
            up: Column::packed(&self.up),
            handedness: Column::packed(&self.handedness),
            factor: Column::packed(&self.factor),
        }
    }
}
