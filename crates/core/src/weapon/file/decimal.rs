//! Decimal digits as a number.
//!
//! Core's parser, fast-float2 and lexical each bring panic paths into the C library, for the sake
//! of ties in the 17th digit. A weapon keeps 7.

/// The largest power of ten that an `f64` holds exactly.
const EXACT_POWER: i32 = 22;

/// The value of text such as `-1.5e3`, `+2.` or `.5`, kept [`moderate`].
///
/// With up to 15 digits and a power of ten up to 22 either way, it is the nearest `f64`, since one
/// operation on exact numbers gives it (Clinger, 1990). Otherwise it is within 1e-15.
pub fn parse(text: &[u8]) -> Option<f64> {
    let mut parts = text.splitn(2, |byte| matches!(byte, b'e' | b'E'));
    let (is_negative, digits) = signed(parts.next()?);
    let mut halves = digits.splitn(2, |&byte| byte == b'.');
    let (whole, fraction) = (halves.next()?, halves.next().unwrap_or_default());
    let (mantissa, dropped) = integer(whole.iter().chain(fraction))?;

    let mut power = dropped - fraction.len() as i32;
    if let Some((is_negative, digits)) = parts.next().map(signed) {
        let size = integer(digits.iter())?.0.min(1 << 24) as i32;
        power += if is_negative { -size } else { size };
    }
    let (mut size, mut power) = (mantissa as f64, power.clamp(-100, 100));
    while power != 0 {
        let step = power.clamp(-EXACT_POWER, EXACT_POWER);
        let factor = (0..step.abs()).fold(1.0, |factor, _| factor * 10.0);
        size = if step < 0 { size / factor } else { size * factor };
        power -= step;
    }
    Some(moderate(if is_negative { -size } else { size }))
}

fn signed(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// The first 18 significant digits, of which there must be one at least, and how many follow them.
fn integer<'d>(digits: impl Iterator<Item = &'d u8>) -> Option<(i64, i32)> {
    let mut read = None;
    for &digit in digits {
        let (digit, (value, dropped)) = (char::from(digit).to_digit(10)?, read.unwrap_or((0, 0)));
        let has_room = value < 10_i64.pow(17);
        read =
            Some(if has_room { (value * 10 + i64::from(digit), 0) } else { (value, dropped + 1) });
    }
    read
}

/// Zero, or a size that an `f32` holds with no overflow and no subnormal. One that had to move is
/// as far outside every setting's range as it was.
pub fn moderate(number: f64) -> f64 {
    if number == 0.0 { 0.0 } else { held(number, f32::MIN_POSITIVE.into(), f32::MAX.into()) }
}

/// `number` with its size between two limits, ready to be converted to a narrower type.
pub fn held(number: f64, least: f64, most: f64) -> f64 {
    let size = number.abs().to_bits().max(least.to_bits()).min(most.to_bits());
    // Unless this is hidden, the optimiser converts `number` itself, and raises an exception.
    core::hint::black_box(f64::from_bits(size).copysign(number))
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::Keyed;
    use rand_core::Rng;

    #[test]
    fn a_float_comes_back_from_its_shortest_digits_and_from_those_of_its_double() {
        let mut rng = Keyed::new(1, 2, 3);
        for float in
            (0..300_000).map(|_| f32::from_bits(rng.next_u32())).filter(|it| it.is_normal())
        {
            let [mut short, mut long] = [zmij::Buffer::new(), zmij::Buffer::new()];
            for text in [short.format(float), long.format(f64::from(float))] {
                let (found, exact) =
                    (parse(text.as_bytes()).unwrap(), text.parse::<f64>().unwrap());
                assert!(found as f32 == float && (found / exact - 1.0).abs() < 1e-15, "{text}");
            }
        }
    }

    #[test]
    fn every_spelling_and_nothing_else() {
        let long = [
            "0.00000000000000000000000150e26",
            "150.000000000000000000000000001",
            "15000000000000000000000e-20",
        ];
        for text in ["150", "+150.", "1.5E2", ".15e+3", "0150", "1500e-1"].iter().chain(&long) {
            assert_eq!(parse(text.as_bytes()), Some(150.0), "{text}");
        }
        for text in ["", ".", "-", "e1", "1e", "1e+", "1.2.3", "1e1e1", "1e1.5", "--1", "1-"] {
            assert_eq!(parse(text.as_bytes()), None, "{text}");
        }
        let extremes = ["-1e99999999999999999999", "1e-99999999999999999999", "-0e999"];
        let expected = [f32::MIN, f32::MIN_POSITIVE, 0.0].map(|it| Some(it.into()));
        assert_eq!(extremes.map(|text| parse(text.as_bytes())), expected);
    }
}
