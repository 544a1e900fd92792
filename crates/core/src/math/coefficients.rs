//! Minimax coefficients, lowest power first, written by `cargo run -p scattershot-tables`.
//! They decide every stream's bits.

/// sin(x pi/2) = x P(x^2) for |x| <= 1, to 8e-9.
#[rustfmt::skip]
pub const SINE: [f32; 5] = [
    1.5707963e0,
    -6.459628e-1,
    7.968618e-2,
    -4.668947e-3,
    1.4928299e-4,
];

/// cos(x pi/2) = P(x^2) for |x| <= 1, to 5e-8.
#[rustfmt::skip]
pub const COSINE: [f32; 5] = [
    1e0,
    -1.2336988e0,
    2.5365296e-1,
    -2.081347e-2,
    8.593972e-4,
];

/// -2 ln((1 + s) / (1 - s)) = s P(s^2) for |s| <= 0.1716, to 1e-7.
#[rustfmt::skip]
pub const LOG: [f32; 3] = [
    -4.0000005e0,
    -1.3330438e0,
    -8.25951e-1,
];

/// 2^f = 1 + f P(f) for |f| <= 1/2, to 9e-8.
#[rustfmt::skip]
pub const EXP2: [f32; 5] = [
    6.93147e-1,
    2.4022247e-1,
    5.5507112e-2,
    9.671294e-3,
    1.3269407e-3,
];

/// P in sqrt 2 erfinv(x) = x P(w) / Q(w), to 1e-7.
#[rustfmt::skip]
pub const PROBIT_ABOVE: [f32; 6] = [
    1.2533143e0,
    2.2616917e-1,
    2.2452513e-2,
    1.4838717e-3,
    6.241866e-5,
    9.1492745e-7,
];

/// Q there, for w = -2 ln(1 - x^2) <= 43, to 1e-7.
#[rustfmt::skip]
pub const PROBIT_BELOW: [f32; 6] = [
    1e0,
    4.955852e-2,
    8.166672e-3,
    2.8475578e-4,
    1.0606348e-5,
    3.1503472e-8,
];
