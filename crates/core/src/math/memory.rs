//! Moving lanes to and from a caller's memory, whatever its layout.
//!
//! C's buffers may be strided, uninitialised or aliased, so no reference into one is ever made.

#![allow(unsafe_code)]

use super::backend::{Backend, scalar::Scalar};
use core::marker::PhantomData;

/// A type that is nothing but `FIELDS` fields in a row.
///
/// # Safety
///
/// It has the layout of `[Field; FIELDS]`, and any such array is a valid value.
pub unsafe trait Plain: Copy + Default {
    /// The type of every field.
    type Field: Field;
    /// How many there are.
    const FIELDS: usize;

    /// The value whose fields are these one-lane registers.
    #[inline(always)]
    fn from_lanes<const N: usize>(fields: [f32; N]) -> Self {
        let mut value = [Self::default()];
        Output::packed(&mut value).store::<Scalar, N>(0, fields);
        value[0]
    }
}

/// What the 32 bits of a lane are stored as.
pub trait Field: Copy {
    fn from_lane(bits: u32) -> Self;
}

macro_rules! fields {
    ($($field:ty: $from_lane:expr),+) => {$(
        impl Field for $field {
            #[inline(always)]
            fn from_lane(bits: u32) -> Self {
                $from_lane(bits)
            }
        }

        // SAFETY: a value has the layout of an array of one.
        unsafe impl Plain for $field {
            type Field = Self;
            const FIELDS: usize = 1;
        }
    )+};
}

fields!(f32: f32::from_bits, u32: u32::from, bool: |bits| bits != 0);

// SAFETY: it is that very array.
unsafe impl Plain for [f32; 2] {
    type Field = f32;
    const FIELDS: usize = 2;
}

const MAX_FIELDS: usize = 4;

/// Where a fill writes: field `f` of element `i` is at `fields[f] + i * stride` bytes.
pub struct Output<'a, T: Plain> {
    fields: [*mut T::Field; MAX_FIELDS],
    stride: usize,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

impl<'a, T: Plain> Output<'a, T> {
    /// A slice.
    #[inline(always)]
    pub fn packed(values: &'a mut [T]) -> Self {
        // SAFETY: the slice is borrowed for as long as `Self` lives.
        unsafe { Self::strided(values.as_mut_ptr(), values.len(), size_of::<T>()) }
    }

    /// One slice for each field, as far as the shortest goes.
    #[inline(always)]
    pub fn planes<const N: usize>(planes: [&'a mut [T::Field]; N]) -> Self {
        let len = planes.iter().map(|plane| plane.len()).min().unwrap_or(0);
        // SAFETY: each slice has `len` fields, and is borrowed for as long as `Self` lives.
        unsafe { Self::planar(planes.map(<[_]>::as_mut_ptr), len) }
    }

    /// Elements `stride` bytes apart.
    ///
    /// # Safety
    ///
    /// All `len` elements can be written throughout `'a`, and `stride` is at least their size.
    #[inline(always)]
    pub unsafe fn strided(first: *mut T, len: usize, stride: usize) -> Self {
        let fields = core::array::from_fn(|field| first.cast::<T::Field>().wrapping_add(field));
        Self { fields, stride, len, borrow: PhantomData }
    }

    /// One array for each field.
    ///
    /// # Safety
    ///
    /// `len` fields can be written at each pointer throughout `'a`.
    #[inline(always)]
    pub unsafe fn planar<const N: usize>(planes: [*mut T::Field; N], len: usize) -> Self {
        const { assert!(N == T::FIELDS) };
        let fields = core::array::from_fn(|field| planes[field % N]);
        Self { fields, stride: size_of::<T::Field>(), len, borrow: PhantomData }
    }

    /// How many elements there is room for.
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.len
    }

    /// Writes one register of elements from `start`, or as many as fit.
    #[inline(always)]
    pub(crate) fn store<B: Backend, const N: usize>(&self, start: usize, fields: [B::Floats; N]) {
        const { assert!(N == T::FIELDS && N <= MAX_FIELDS) };
        let room = self.len.saturating_sub(start);
        let place = |field: usize, element: usize| {
            self.fields[field].wrapping_byte_add(element.wrapping_mul(self.stride))
        };

        if room >= B::LANES && self.stride == size_of::<T::Field>() {
            for (field, register) in fields.iter().enumerate() {
                // SAFETY: the layout is planar, and a whole register of elements fits.
                unsafe { write_register::<B, _>(place(field, start), register) };
            }
        } else if room >= B::LANES && self.stride == size_of::<T>() {
            for (index, register) in B::interleave(fields).iter().enumerate() {
                // SAFETY: the layout is packed, and N registers are the elements that fit.
                unsafe { write_register::<B, _>(place(0, start).add(index * B::LANES), register) };
            }
        } else {
            for lane in 0..room.min(B::LANES) {
                for (field, register) in fields.iter().enumerate() {
                    let value = T::Field::from_lane(B::lane(register, lane));
                    // SAFETY: the element is below `len`.
                    unsafe { place(field, start + lane).write_unaligned(value) };
                }
            }
        }
    }
}

/// # Safety
///
/// `B::LANES` fields can be written at `to`.
#[inline(always)]
unsafe fn write_register<B: Backend, F: Field>(to: *mut F, register: &B::Floats) {
    for lane in 0..B::LANES {
        // SAFETY: the caller vouches for every lane.
        unsafe { to.add(lane).write_unaligned(F::from_lane(B::lane(register, lane))) };
    }
}

/// Vectors that a fill reads, one for each element that it writes.
#[derive(Clone, Copy)]
pub struct Input<'a, T> {
    first: *const T,
    stride: usize,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

impl<'a, T: Plain<Field = f32>> Input<'a, T> {
    /// A slice.
    pub fn packed(values: &'a [T]) -> Self {
        // SAFETY: the slice is borrowed for as long as `Self` lives.
        unsafe { Self::strided(values.as_ptr(), values.len(), size_of::<T>()) }
    }

    /// Elements `stride` bytes apart.
    ///
    /// # Safety
    ///
    /// All `len` elements can be read throughout `'a`.
    pub unsafe fn strided(first: *const T, len: usize, stride: usize) -> Self {
        Self { first, stride, len, borrow: PhantomData }
    }

    /// A register of elements from `start`. Past the end, the last one repeats.
    #[inline(always)]
    pub(crate) fn load<B: Backend, const N: usize>(
        &self,
        backend: B,
        start: usize,
    ) -> [B::Floats; N] {
        const { assert!(N == T::FIELDS) };
        let mut fields = [backend.floats(|_| 0.0); N];
        let Some(last) = self.len.checked_sub(1) else { return fields };
        for (field, register) in fields.iter_mut().enumerate() {
            *register = backend.floats(
                #[inline(always)]
                |lane| {
                    let offset = start.wrapping_add(lane).min(last) * self.stride;
                    // SAFETY: the element is below `len`, and the field is one of its own.
                    unsafe { self.first.byte_add(offset).cast::<f32>().add(field).read_unaligned() }
                },
            );
        }
        fields
    }
}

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
