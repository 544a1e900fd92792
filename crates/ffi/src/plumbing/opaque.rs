//! C structs that have the very bytes of a core value.

use crate::status::{Failure, sct_status, status_of};
use core::mem::transmute_copy;
use scattershot::Error;

/// A C struct that is laid out as a core value.
///
/// # Safety
///
/// Both types are `repr(C)`, have no padding, and are valid for any bits.
pub unsafe trait Opaque: Copy {
    /// The value inside.
    type Core: Copy;

    /// False for a value that no call could have built.
    #[inline]
    fn is_built(_core: &Self::Core) -> bool {
        true
    }
}

const fn assert_fits<O: Opaque>() {
    assert!(size_of::<O::Core>() == size_of::<O>() && align_of::<O::Core>() <= align_of::<O>());
}

/// The C struct for a core value.
#[inline(always)]
pub fn wrap<O: Opaque>(core: O::Core) -> O {
    const { assert_fits::<O>() };
    // SAFETY: the sizes are equal, and any bits are a valid `O`.
    unsafe { transmute_copy(&core) }
}

/// [`wrap`], in place.
///
/// # Safety
///
/// `out` has room for an `O`.
#[inline(always)]
pub unsafe fn wrap_into<O: Opaque>(out: *mut O, core: O::Core) {
    const { assert_fits::<O>() };
    // SAFETY: the core value fits, and the caller vouches for the room.
    unsafe { out.cast::<O::Core>().write(core) }
}

/// The core value in place, for calls too short to pay for a copy.
///
/// # Safety
///
/// `opaque` is NULL or points to an `O`, and nothing is written through any of the caller's
/// pointers while the reference is in use.
#[inline]
pub unsafe fn view<'a, O: Opaque>(opaque: *const O) -> Result<&'a O::Core, Failure> {
    const { assert_fits::<O>() };
    // SAFETY: the core value fits and is valid for any bits. The caller vouches for the rest.
    let core = unsafe { opaque.cast::<O::Core>().as_ref() }.ok_or(Failure::NULL_POINTER)?;
    if O::is_built(core) { Ok(core) } else { Err(Failure::NOT_BUILT) }
}

/// [`view`], of a struct that is already borrowed.
#[inline(always)]
pub fn built<O: Opaque>(opaque: &O) -> Result<&O::Core, Failure> {
    // SAFETY: the result borrows from the same reference.
    unsafe { view(opaque) }
}

/// [`Opaque::is_built`], for a type whose zeros are a good value. A failed result in C++ sets every
/// bit of such a struct. The third word of each is a number, a kind or a flag, so it never has them
/// all otherwise.
#[inline(always)]
pub fn has_not_failed<T: Copy>(core: &T) -> bool {
    const { assert!(size_of::<T>() >= size_of::<[u32; 3]>()) };
    // SAFETY: it is large enough, and the types that C holds have no padding.
    let [_, _, third]: [u32; 3] = unsafe { transmute_copy(core) };
    third != u32::MAX
}

/// A copy of the core value, which an output may then overwrite.
///
/// # Safety
///
/// `opaque` is NULL or points to an `O`.
#[inline]
pub unsafe fn unwrap<O: Opaque>(opaque: *const O) -> Result<O::Core, Failure> {
    // SAFETY: the reference ends here.
    unsafe { view(opaque) }.copied()
}

/// Writes to `out` a copy of `input` that `edit` has changed. It is quicker than unwrapping it and
/// wrapping the result.
///
/// # Safety
///
/// `input` is NULL or points to an `O`, and `out` is NULL or has room for one.
#[inline(always)]
pub unsafe fn write_edited<O: Opaque>(
    out: *mut O,
    input: *const O,
    edit: impl FnOnce(&mut O::Core) -> Result<(), Error>,
) -> sct_status {
    status_of(|| {
        if out.is_null() {
            return Err(Failure::NULL_POINTER);
        }
        // SAFETY: the caller vouches for the pointers, and the copy is a core value.
        unsafe {
            view(input)?;
            let mut copy = input.read();
            edit(&mut *(&raw mut copy).cast())?;
            out.write(copy);
        }
        Ok(())
    })
}

/// Declares that a C struct holds a core value.
macro_rules! holds {
    ($opaque:ty, $core:ty $(, $is_built:expr)?) => {
        // SAFETY: the C struct has only numbers, and the core keeps every type that C holds to
        // `repr(C)` numbers with no padding.
        unsafe impl $crate::plumbing::opaque::Opaque for $opaque {
            type Core = $core;
            $(
                #[inline]
                fn is_built(core: &$core) -> bool {
                    $is_built(core)
                }
            )?
        }

        impl From<$core> for $opaque {
            #[inline]
            fn from(core: $core) -> Self {
                $crate::plumbing::opaque::wrap(core)
            }
        }
    };
}
pub(crate) use holds;
