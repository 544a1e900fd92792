//! The arithmetic under the samplers.

pub mod elementary;

/// The correctly rounded square root.
pub fn sqrt(x: f32) -> f32 {
    elementary::sqrt(x.into()) as f32
}

/// Below 2^-60, zero of the same sign.
pub fn flush(x: f32) -> f32 {
    if x.abs().to_bits() < (127 - 60) << 23 { 0f32.copysign(x) } else { x }
}

/// The unit vector along `v`, unless it is zero, NaN or infinite.
pub fn unit<const N: usize>(v: [f32; N]) -> Option<[f32; N]> {
    let squared: f64 = v.iter().map(|&c| f64::from(c) * f64::from(c)).sum();
    let length = if (squared - 1.0).abs() < 2e-7 { 1.0 } else { elementary::sqrt(squared) };
    (squared > 0.0 && squared.is_finite()).then(|| v.map(|c| flush((f64::from(c) / length) as f32)))
}
