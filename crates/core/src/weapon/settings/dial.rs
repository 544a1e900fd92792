//! Where each setting is in a built weapon, and what a change may make of it.

use super::field::Range;
use super::table::Setting;
use crate::MIN_SCALE;
use crate::math::elementary::at_most;

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Number,
    Whole,
    Scatter,
    Offsets,
    Curve,
    /// A flag or a choice, which no modifier changes.
    Fixed,
}

/// A row of the table, as plain data, which a shot reads faster than it could a `match`.
#[derive(Clone, Copy)]
pub struct Dial {
    pub holds: Holds,
    /// Its first word in a [`Tuning`](super::tuning::Tuning).
    pub word: u8,
    pub is_off_at_zero: bool,
    may_be_zero: bool,
    /// Above zero.
    least: f32,
    most: f32,
}

/// One for each kind of row, from its offset in bytes and its range.
#[allow(non_snake_case, reason = "the table names its kinds as `Field` does")]
impl Dial {
    pub const fn Number(offset: usize, range: Range) -> Self {
        let (least, may_be_zero) = match range {
            Range::UpTo(_) => (MIN_SCALE, true),
            Range::ZeroOr(least, _) => (least, true),
            Range::Within(least, _) => (least, false),
        };
        Self { least, most: range.max(), may_be_zero, ..Self::at(offset, Holds::Number) }
    }

    pub const fn Whole(offset: usize, [min, max]: [u32; 2]) -> Self {
        // The largest `u32` is no float. A half rounds to 1.
        let most = if max == u32::MAX { (max as f32).next_down() } else { max as f32 };
        Self { least: 0.5, most, may_be_zero: min == 0, ..Self::at(offset, Holds::Whole) }
    }

    pub const fn Curve(offset: usize, range: Range) -> Self {
        Self { holds: Holds::Curve, ..Self::Number(offset, range) }
    }

    pub const fn Scatter(offset: usize) -> Self {
        Self::at(offset, Holds::Scatter)
    }

    pub const fn Offsets(offset: usize, _: usize) -> Self {
        Self::at(offset, Holds::Offsets)
    }

    pub const fn Flag(offset: usize) -> Self {
        Self::at(offset, Holds::Fixed)
    }

    pub const fn Pattern(offset: usize) -> Self {
        Self::at(offset, Holds::Fixed)
    }

    const fn at(offset: usize, holds: Holds) -> Self {
        assert!(offset / 4 <= u8::MAX as usize);
        let word = (offset / 4) as u8;
        Self { holds, word, is_off_at_zero: false, may_be_zero: true, least: 0.0, most: 0.0 }
    }
}

/// By id, from 1.
static DIALS: [Dial; Setting::ALL.len()] = {
    let (mut dials, mut row) = ([Dial::Flag(0); _], 0);
    while row < dials.len() {
        let setting = Setting::ALL[row];
        dials[setting as usize - 1] =
            Dial { is_off_at_zero: setting.is_off_at_zero(), ..setting.row() };
        row += 1;
    }
    dials
};

impl Dial {
    #[inline(always)]
    pub fn of(id: u8) -> Option<&'static Self> {
        DIALS.get(usize::from(id).wrapping_sub(1))
    }

    /// A changed value, in its range. One that was on stays on, since 0 would mean something else.
    #[inline(always)]
    pub fn held(&self, value: f32, base: f32) -> f32 {
        if value >= self.least {
            return at_most(value, self.most);
        }
        let stays_on = !self.may_be_zero || self.is_off_at_zero && base != 0.0;
        if stays_on { self.least } else { 0.0 }
    }
}

impl Setting {
    pub(crate) fn dial(self) -> &'static Dial {
        Dial::of(self as u8).unwrap_or(&DIALS[0])
    }
}
