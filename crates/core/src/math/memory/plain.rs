//! Types that can be written field by field.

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
        const { assert!(N == Self::FIELDS) };
        let fields = fields.map(|field| Self::Field::from_lane(field.to_bits()));
        // SAFETY: the trait promises that this array is a value.
        unsafe { core::mem::transmute_copy(&fields) }
    }
}

/// What the 32 bits of a lane are stored as. A field of four bytes is those very bits.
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
