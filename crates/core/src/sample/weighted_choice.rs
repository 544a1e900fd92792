//! An index, in proportion to its weight: Walker's alias method, in integers.
//!
//! The table has an equal column for each index. An entry says how much of its column is its own,
//! and which other index has the rest.

use super::{Kernel, sampler};
use crate::error::check;
use crate::math::elementary::at_most;
use crate::math::memory::Column;
use crate::math::{Lanes, Select, Word, exact_size};
use crate::{Cause, Error};

/// What one column holds.
const COLUMN: u64 = 1 << 32;
/// Marks a finished entry, which has the other index in its high half and its own part in its low
/// half. Until then, an entry is all that its index has left to place.
const SETTLED: u64 = 1 << 63;

/// An index into a list of weights, with a chance in proportion to its weight. Draws one word, and
/// takes the same time for any number of weights.
///
/// A weight of zero is never chosen. Every other chance is right to within 2^-31.
///
/// ```
/// use scattershot::{Keyed, Sampler, WeightedChoice};
///
/// let mut table = [0; 3];
/// let debris = WeightedChoice::new(&[7.0, 0.0, 3.0], &mut table)?;
/// assert_ne!(debris.sample(&mut Keyed::new(1, 2, 3)), 1);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightedChoice<'a> {
    table: &'a [u64],
}

impl<'a> WeightedChoice<'a> {
    /// The most weights.
    pub const MAX_COUNT: usize = 1 << 30;

    /// Writes `table`, which has an entry for each weight, in linear time. A weight is any finite
    /// number from zero up.
    ///
    /// # Errors
    ///
    /// A weight is negative, NaN or infinite, none is above zero, there are too many, or the slices
    /// differ in length. The table is then left as it was.
    pub fn new(weights: &[f32], table: &'a mut [u64]) -> Result<Self, Error> {
        check::same_lengths("table", [weights.len(), table.len()])?;
        Self::from_column(Column::packed(weights), weights.len(), || table)
    }

    /// The choice whose table [`new`](Self::new) wrote earlier, so that you can own that table.
    ///
    /// # Errors
    ///
    /// The table is empty or too long, or plainly was never written. Any other contents give
    /// indices that are in range.
    #[inline]
    pub fn from_table(table: &'a [u64]) -> Result<Self, Error> {
        match table.first() {
            _ if table.len() > Self::MAX_COUNT => Err(Error::new("table", Cause::TooLarge)),
            Some(entry) if entry & SETTLED != 0 => Ok(Self { table }),
            _ => Err(Error::new("table", Cause::Zero)),
        }
    }

    #[doc(hidden)]
    pub fn from_column(
        weights: Column<'_, f32>,
        count: usize,
        table: impl FnOnce() -> &'a mut [u64],
    ) -> Result<Self, Error> {
        let weight = |index| {
            let weight = weights.get(index).unwrap_or(0.0);
            check::zero_or_within("weights", weight, 0.0, f32::MAX).map(exact_size)
        };
        Self::build("weights", Self::total("weights", count, &weight)?, &weight, table)
    }

    /// The sum of `count` weights, if every one passes.
    pub(super) fn total(
        argument: &'static str,
        count: usize,
        weight: &dyn Fn(usize) -> Result<f64, Error>,
    ) -> Result<f64, Error> {
        if count > Self::MAX_COUNT {
            return Err(Error::new(argument, Cause::TooLarge));
        }
        (0..count).try_fold(0.0, |sum, index| weight(index).map(|it| sum + it))
    }

    /// Asks for the table, with an entry for each weight, only if it will write it.
    pub(super) fn build(
        argument: &'static str,
        total: f64,
        weight: &dyn Fn(usize) -> Result<f64, Error>,
        table: impl FnOnce() -> &'a mut [u64],
    ) -> Result<Self, Error> {
        if total == 0.0 {
            return Err(Error::new(argument, Cause::Zero));
        }
        let table = table();
        share_out(table, total, weight);
        settle(table);
        Ok(Self { table })
    }

    #[inline(always)]
    pub(super) fn pick(&self, word: u64) -> u32 {
        let count = self.table.len() as u64;
        // The top 64 bits of the word times the count: a column, and a place in it.
        let spot = (word >> 32) * count + (((word % COLUMN) * count) >> 32);
        let column = (spot >> 32) as u32;
        let entry = self.table.get(column as usize).copied().unwrap_or(0);
        let other = (((entry & !SETTLED) >> 32) as u32).min((count as u32).wrapping_sub(1));
        ((spot as u32) < entry as u32).select(column, other)
    }
}

/// Gives each entry its part of all the columns. Rounding the running sum, and not each weight,
/// makes the parts add up exactly, and gives nothing to a weight of zero.
#[inline(never)]
fn share_out(table: &mut [u64], total: f64, weight: &dyn Fn(usize) -> Result<f64, Error>) {
    let all = table.len() as i64 * COLUMN as i64;
    let scale = all as f64 / total;
    let (mut sum, mut given) = (0.0, 0);
    for (index, entry) in table.iter_mut().enumerate() {
        sum += weight(index).unwrap_or(0.0);
        let end = if sum < total { at_most((sum * scale) as i64, all) } else { all };
        *entry = (end - given) as u64;
        given = end;
    }
}

/// Tops up each short column from the first entry that has a column or more. That entry only moves
/// forward, so this takes linear time and no room.
#[inline(never)]
fn settle(table: &mut [u64]) {
    let mut donor = 0;
    for start in 0..table.len() {
        let mut short = start;
        while let Some(&own @ ..COLUMN) = table.get(short) {
            while table.get(donor).is_some_and(|left| !(COLUMN..SETTLED).contains(left)) {
                donor += 1;
            }
            // The parts add up exactly, so there is always a donor.
            let Ok([entry, left]) = table.get_disjoint_mut([short, donor]) else { break };
            *entry = SETTLED | (donor as u64) << 32 | own;
            *left -= COLUMN - own;
            short = donor;
        }
    }
    for (index, entry) in table.iter_mut().enumerate().filter(|(_, entry)| **entry < SETTLED) {
        *entry = SETTLED | (index as u64) << 32;
    }
}

impl Kernel<1, 1> for WeightedChoice<'_> {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        F::gather(
            word,
            #[inline(always)]
            |word| [f32::from_bits(self.pick(word))],
        )
    }
}

sampler!(WeightedChoice<'_>: [u64; 1] => u32);
