//! Written by `cargo run --release -p scattershot-tables -- --slow`.

/// The mean distance between the two farthest of 2, 3, ... shots, in sigmas of a round
/// Gaussian. No standard error is above 1.1e-4.
#[rustfmt::skip]
pub const MEAN_GROUP_SIZES: [f64; 29] = [
    1.7725, // 2
    2.4088, // 3
    2.7934, // 4
    3.0659, // 5
    3.2752, // 6
    3.4442, // 7
    3.5853, // 8
    3.7062, // 9
    3.8115, // 10
    3.9047, // 11
    3.9882, // 12
    4.0638, // 13
    4.1326, // 14
    4.1959, // 15
    4.2543, // 16
    4.3086, // 17
    4.3592, // 18
    4.4066, // 19
    4.4512, // 20
    4.4932, // 21
    4.5330, // 22
    4.5707, // 23
    4.6065, // 24
    4.6407, // 25
    4.6732, // 26
    4.7043, // 27
    4.7341, // 28
    4.7627, // 29
    4.7903, // 30
];
