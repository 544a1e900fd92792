//! Structs that C must start from their `_default` function, because zeros would pass for a tuning.

use crate::plumbing::opaque::{Opaque, view};
use crate::status::Failure;

/// Any bits but zeros would do. These are unlikely to be left over on a stack.
const MARK: u32 = 0x5c7d_ef17;

/// A core value, and then the word that only the library sets.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Marked<T> {
    value: T,
    mark: u32,
}

impl<T> Marked<T> {
    pub const fn new(value: T) -> Self {
        Self { value, mark: MARK }
    }

    #[inline(always)]
    pub const fn value(&self) -> Result<&T, Failure> {
        if self.mark == MARK { Ok(&self.value) } else { Err(Failure::NOT_FROM_DEFAULT) }
    }
}

/// The core value in place.
///
/// # Safety
///
/// As for [`view`].
#[inline(always)]
pub unsafe fn view_marked<'a, T: 'a>(
    opaque: *const impl Opaque<Core = Marked<T>>,
) -> Result<&'a T, Failure> {
    // SAFETY: the two contracts are the same.
    unsafe { view(opaque) }?.value()
}
