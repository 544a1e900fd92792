//! Checks on the buffers that fills are given.

use crate::status::Failure;
use scattershot::internal::{Column, Output, Plain};

/// The bytes of `count` elements, `stride` apart.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    start: usize,
    end: usize,
    stride: usize,
    size: usize,
}

impl Extent {
    /// An empty buffer may be NULL, as an empty `std::vector`'s is.
    #[inline]
    pub fn of<T>(first: *const T, count: usize, stride: usize) -> Result<Self, Failure> {
        let (start, size) = (first.addr(), size_of::<T>());
        let stride = if stride == 0 { size } else { stride };
        if first.is_null() && count > 0 {
            return Err(Failure::NULL_POINTER);
        }
        let bytes = match count.checked_sub(1) {
            Some(gaps) => gaps.checked_mul(stride).and_then(|bytes| bytes.checked_add(size)),
            None => Some(0),
        };
        let end = bytes.and_then(|bytes| start.checked_add_signed(bytes.try_into().ok()?));
        let aligned = (start | stride).is_multiple_of(align_of::<T>());
        match end {
            Some(end) if aligned && stride >= size => Ok(Self { start, end, stride, size }),
            _ => Err(Failure::BAD_BUFFER),
        }
    }

    /// From one element to the next, in bytes.
    #[inline]
    pub fn stride(self) -> usize {
        self.stride
    }

    /// Whether the two may share a byte. Two fields of one array of structs do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (first, second) = if self.start <= other.start { (self, other) } else { (other, self) };
        let interleaved = || {
            first.stride == second.stride
                && (second.start - first.start)
                    .checked_rem(first.stride)
                    .is_some_and(|gap| gap >= first.size && first.stride - gap >= second.size)
        };
        second.start < first.end.min(second.end) && !interleaved()
    }

    /// Whether an element shares a byte with `object`, which may well lie between two of them.
    #[inline]
    pub fn touches<O>(self, object: *const O) -> bool {
        let (start, size) = (object.addr(), size_of::<O>());
        self.overlaps(Self { start, end: start.wrapping_add(size), size, ..self })
    }

    /// Refuses elements that may share a byte with any of `others`. One of those may be another
    /// field of the same structs, or lie wholly between two elements.
    #[inline(never)]
    pub fn apart_from(self, others: &[Self]) -> Result<(), Failure> {
        let as_one = |it: Self| Self { size: it.end - it.start, stride: self.stride, ..it };
        let meets = |&other: &Self| self.overlaps(other) && self.overlaps(as_one(other));
        if others.iter().any(meets) { Err(Failure::BAD_BUFFER) } else { Ok(()) }
    }

    /// Whether the two are one buffer, so that a fill works in place.
    #[inline]
    pub fn coincides(self, other: Self) -> bool {
        (self.start, self.stride) == (other.start, other.stride)
    }
}

/// Where a fill writes: one array, or `N` planes.
pub struct Buffer<'a, T: Plain, const N: usize> {
    pub output: Output<'a, T>,
    pub extents: [Extent; N],
}

impl<T: Plain, const N: usize> Buffer<'_, T, N> {
    /// Refuses a buffer that covers any of the `inputs` that the fill reads in place.
    #[inline(always)]
    pub fn apart_from(self, inputs: &[Extent]) -> Result<Self, Failure> {
        self.extents.iter().try_for_each(|extent| extent.apart_from(inputs)).map(|()| self)
    }

    /// Refuses a buffer that covers an `object` that the fill uses in place.
    #[inline(always)]
    pub fn clear_of<O>(self, object: *const O) -> Result<Self, Failure> {
        let covered = self.extents.iter().any(|extent| extent.touches(object));
        if covered { Err(Failure::BAD_BUFFER) } else { Ok(self) }
    }
}

/// A packed or strided output, of the C type that mirrors `T`.
///
/// # Safety
///
/// If the numbers describe a buffer, it can be written throughout `'a`.
#[inline]
pub unsafe fn strided<'a, T: Plain, C: From<T>>(
    first: *mut C,
    count: usize,
    stride: usize,
) -> Result<Buffer<'a, T, 1>, Failure> {
    const { assert!(size_of::<C>() == size_of::<T>()) };
    let extent = Extent::of(first, count, stride)?;
    // SAFETY: the stride is at least an element's size, and the caller vouches for the memory.
    let output = unsafe { Output::strided(first.cast(), count, extent.stride) };
    Ok(Buffer { output, extents: [extent] })
}

/// A planar output. The planes must not overlap.
///
/// # Safety
///
/// Each plane that is not NULL has room for `count` floats throughout `'a`.
#[inline]
pub unsafe fn planar<'a, T: Plain<Field = f32>, const N: usize>(
    planes: [*mut f32; N],
    count: usize,
) -> Result<Buffer<'a, T, N>, Failure> {
    let mut extents = [Extent::default(); N];
    for (index, plane) in planes.into_iter().enumerate() {
        let extent = Extent::of(plane, count, 0)?;
        if extents.iter().take(index).any(|&earlier| extent.overlaps(earlier)) {
            return Err(Failure::BAD_BUFFER);
        }
        extents[index] = extent;
    }
    // SAFETY: the caller vouches for the memory.
    Ok(Buffer { output: unsafe { Output::planar(planes, count) }, extents })
}

/// A packed or strided input, of the C type that mirrors `T`.
///
/// # Safety
///
/// If the numbers describe a buffer, it can be read throughout `'a`.
#[inline]
pub unsafe fn input<'a, T: Plain<Field = f32>, C: From<T>>(
    first: *const C,
    count: usize,
    stride: usize,
) -> Result<(Column<'a, T>, Extent), Failure> {
    const { assert!(size_of::<C>() == size_of::<T>()) };
    let extent = Extent::of(first, count, stride)?;
    // SAFETY: the caller vouches for the memory.
    Ok((unsafe { Column::strided(first.cast(), count, extent.stride) }, extent))
}

/// A stride that is a field of a zero-filled struct. There a 0 may have been forgotten, and reading
/// the memory as a packed array would take the wrong bytes, or run past a single value.
#[inline]
pub fn given_stride<T>(first: *const T, count: usize, stride: usize) -> Result<usize, Failure> {
    if stride == 0 && count > 0 && !first.is_null() { Err(Failure::NO_STRIDE) } else { Ok(stride) }
}
