//! Moving values between lanes: words into halves, and fields into an array of structs.
//!
//! Every index here is a constant, so the compiler picks one shuffle or blend for each step.

use fearless_simd::prelude::*;

/// From `xxxx yyyy zzzz` to `xyzx yzxy zxyz`, for up to four fields.
#[inline(always)]
pub fn interleave<S: Simd, const N: usize>(fields: [S::f32s; N]) -> [S::f32s; N] {
    let mut out = fields;
    match (fields.as_slice(), out.as_mut_slice()) {
        (&[x, y], [first, second]) => (*first, *second) = x.interleave(y),
        (&[x, y, z], [first, second, third]) => {
            let moved =
                [to_final_lanes::<S>(x, 0), to_final_lanes::<S>(y, 1), to_final_lanes::<S>(z, 2)];
            (*first, *second, *third) =
                (blend::<S>(moved, 0), blend::<S>(moved, 1), blend::<S>(moved, 2));
        }
        (&[x, y, z, w], [first, second, third, fourth]) => {
            let (xz, yw) = (x.interleave(z), y.interleave(w));
            (*first, *second) = xz.0.interleave(yw.0);
            (*third, *fourth) = xz.1.interleave(yw.1);
        }
        _ => const { assert!(N <= 4) },
    }
    out
}

/// Element e of three fields ends in lane (3 e + field) mod LEN, and no two share a lane.
#[inline(always)]
fn to_final_lanes<S: Simd>(register: S::f32s, field: usize) -> S::f32s {
    let (simd, lanes) = (register.token(), S::f32s::LEN);
    // 11 is the inverse of 3, modulo any width up to 32.
    let element = |lane| (lane + lanes - field) * 11 % lanes;
    if lanes == 4 {
        // SSE2 cannot shuffle bytes.
        return S::f32s::from_fn(
            simd,
            #[inline(always)]
            |lane| register[element(lane)],
        );
    }
    register.swizzle_dyn(S::u8s::from_fn(
        simd,
        #[inline(always)]
        |byte| (element(byte / 4) * 4 + byte % 4) as u8,
    ))
}

/// Register `index` of the output.
#[inline(always)]
fn blend<S: Simd>([x, y, z]: [S::f32s; 3], index: usize) -> S::f32s {
    let field = S::u32s::from_fn(
        x.token(),
        #[inline(always)]
        |lane| ((index * S::f32s::LEN + lane) % 3) as u32,
    );
    field.simd_eq(0).select(x, field.simd_eq(1).select(y, z))
}

/// The sample whose word is in `slot` of a pair of registers. AVX2 shuffles cheaply only within
/// 128 bits, so its words start in the order that such a shuffle puts right.
#[inline(always)]
pub fn sample_in<S: Simd>(slot: usize) -> usize {
    if S::u32s::LEN == 8 { [0, 1, 4, 5, 2, 3, 6, 7][slot % 8] } else { slot }
}

/// From slots to samples. The compiler cancels it against the last step of splitting the words.
#[inline(always)]
pub fn in_order<S: Simd>(halves: S::u32s) -> S::u32s {
    if S::u32s::LEN != 8 {
        return halves;
    }
    halves.swizzle_dyn(S::u8s::from_fn(
        halves.token(),
        #[inline(always)]
        |byte| (sample_in::<S>(byte / 4) * 4 + byte % 4) as u8,
    ))
}
