//! The values at given ranks, from a list that may be neither sorted nor copied.

/// How many ranks one search finds.
pub const RANKS: usize = 36;

/// The value at each rank, from 0, among `count` that are not negative, cut to 21 bits.
///
/// Such floats have the order of their bits. So each pass over the list settles one more bit of
/// every answer, by counting the values below a trial.
#[inline(never)]
pub fn order_statistics(
    count: u32,
    value: &dyn Fn(u32) -> f64,
    ranks: [u32; RANKS],
) -> [f64; RANKS] {
    let mut found = [0_i32; RANKS];
    for bit in (0..31).rev() {
        let mut below = [0_u32; RANKS];
        for index in 0..count {
            let key = (value(index).to_bits() >> 32) as i32;
            for (below, found) in below.iter_mut().zip(&found) {
                *below += u32::from(key < found | 1 << bit);
            }
        }
        for ((found, below), rank) in found.iter_mut().zip(&below).zip(&ranks) {
            *found |= i32::from(below <= rank) << bit;
        }
    }
    found.map(|key| f64::from_bits((key as u64) << 32))
}
