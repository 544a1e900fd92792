//! Moving lanes to and from a caller's memory, whatever its layout.
//!
//! C's buffers may be strided, uninitialised or aliased, so no reference into one is ever made.

#![allow(unsafe_code)]

mod column;
mod output;
mod plain;
mod record;
mod scratch;

pub use column::{Column, transpose};
pub use output::{Output, Spaced};
pub use plain::{Field, Plain};
pub use record::Record;
pub(crate) use record::records;
pub use scratch::Scratch;

/// `value` as a `Known`, if that is its type. Rust has no other way to specialise a generic.
///
/// # Safety
///
/// `Known` has no lifetime parameters, which the comparison cannot see.
#[inline(always)]
pub unsafe fn downcast<Known: 'static, T: ?Sized>(value: &mut T) -> Option<&mut Known> {
    let same = typeid::of::<T>() == typeid::of::<Known>();
    // SAFETY: the two types are one.
    same.then(|| unsafe { &mut *core::ptr::from_mut(value).cast::<Known>() })
}
