//! Words, seen as a list of records.

use crate::{Angle, Vector2};
use core::slice;

/// A value that may be kept in words.
///
/// # Safety
///
/// It has no padding, and any bits are a valid value.
pub unsafe trait Record: Copy {
    /// How many it takes.
    const WORDS: usize = {
        assert!(align_of::<Self>() <= align_of::<u32>() && size_of::<Self>().is_multiple_of(4));
        size_of::<Self>() / 4
    };

    /// As many as fit in `words`.
    #[inline(always)]
    fn all_in(words: &[u32]) -> &[Self] {
        // SAFETY: they lie within the words and are aligned, and the trait promises the rest.
        unsafe { slice::from_raw_parts(words.as_ptr().cast(), words.len() / Self::WORDS) }
    }

    /// The same, to change.
    #[inline(always)]
    fn all_in_mut(words: &mut [u32]) -> &mut [Self] {
        // SAFETY: as above. With no padding, a record that is written leaves whole words.
        unsafe { slice::from_raw_parts_mut(words.as_mut_ptr().cast(), words.len() / Self::WORDS) }
    }

    /// Its own words.
    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        const { assert!(align_of::<Self>() == align_of::<u32>()) };
        // SAFETY: it is aligned and has no padding, and any words leave a valid value.
        unsafe { slice::from_raw_parts_mut(core::ptr::from_mut(self).cast(), Self::WORDS) }
    }
}

/// Declares that each type is a [`Record`] of that many bytes, which its fields add up to.
macro_rules! records {
    ($($record:ty = $bytes:literal),+) => {$(
        #[allow(unsafe_code)]
        // SAFETY: it is plain numbers in C's layout, and its size leaves no room for padding.
        unsafe impl $crate::math::memory::Record for $record {}
        const _: () = assert!(size_of::<$record>() == $bytes);
    )+};
}
pub(crate) use records;

records!(f32 = 4, u32 = 4, [u8; 4] = 4, [f32; 2] = 8, Angle = 4, Vector2 = 8);
