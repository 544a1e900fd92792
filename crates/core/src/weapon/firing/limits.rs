//! Checking the numbers that come with each call, several at a time.

use crate::error::check;
use crate::{Error, MIN_SCALE};

const SIZE: u32 = u32::MAX >> 1;

/// What one argument may be.
#[derive(Clone, Copy)]
pub struct Limit {
    argument: &'static str,
    max: f32,
    /// The bits to compare with those of `max`. Where they have the sign, no negative number
    /// passes.
    mask: u32,
}

impl Limit {
    pub const fn up_to(argument: &'static str, max: f32) -> Self {
        Self { argument, max, mask: u32::MAX }
    }

    pub const fn either_way(argument: &'static str, max: f32) -> Self {
        Self { argument, max, mask: SIZE }
    }

    fn check(&self, value: f32) -> Result<f32, Error> {
        check::zero_or_within(
            self.argument,
            f32::from_bits(value.to_bits() & self.mask),
            0.0,
            self.max,
        )
    }
}

/// The numbers, with zero for each whose size is below [`MIN_SCALE`].
#[inline(always)]
pub fn checked<const N: usize>(
    mut numbers: [f32; N],
    limits: &[Limit; N],
) -> Result<[f32; N], Error> {
    let mut is_suspect = false;
    for (number, limit) in numbers.iter().zip(limits) {
        is_suspect |= number.to_bits() & limit.mask > limit.max.to_bits();
    }
    if is_suspect {
        first_refusal(&{ numbers }, limits)?;
    }
    for number in &mut numbers {
        let is_tiny = number.to_bits() & SIZE < MIN_SCALE.to_bits();
        *number = f32::from_bits(if is_tiny { 0 } else { number.to_bits() });
    }
    Ok(numbers)
}

/// There is none if the suspect was only a negative zero.
#[cold]
#[inline(never)]
fn first_refusal(numbers: &[f32], limits: &[Limit]) -> Result<(), Error> {
    numbers.iter().zip(limits).try_for_each(|(&number, limit)| limit.check(number).map(drop))
}
