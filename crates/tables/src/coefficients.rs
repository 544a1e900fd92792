//! The approximations inside the kernels.

use crate::minimax::Problem;
use libm::{atanh, cos, erf, erfc, exp, exp2, expm1, sin, sqrt};
use std::f64::consts::{FRAC_PI_2, LN_2, SQRT_2};

/// The text of the core's `math/coefficients.rs`.
pub fn source() -> String {
    let sine =
        Problem { domain: 0.0..1.0, function: |z| sin(FRAC_PI_2 * sqrt(z)) / sqrt(z), cost: sqrt };
    // The constant term stays 1, so that an angle of zero turns nothing.
    let cosine = Problem {
        domain: 0.0..1.0,
        function: |z| (cos(FRAC_PI_2 * sqrt(z)) - 1.0) / z,
        cost: |z| z,
    };
    // s = (m - 1) / (m + 1) for m from 1 / sqrt 2 to sqrt 2, with a little to spare.
    let log = Problem {
        domain: 0.0..0.02944,
        function: |z| -4.0 * atanh(sqrt(z)) / sqrt(z),
        cost: |_| 0.25,
    };
    let power = Problem {
        domain: -0.5..0.5,
        function: |f| expm1(f * LN_2) / f,
        cost: |f| f.abs() / exp2(f),
    };
    let probit =
        Problem { domain: 0.0..43.0, function: probit_slope, cost: |w| 1.0 / probit_slope(w) };

    let (sine, cosine) = (sine.fit(4, 0), cosine.fit(3, 0));
    let (log, power, probit) = (log.fit(2, 0), power.fit(4, 0), probit.fit(5, 5));
    let mut text = String::from(
        "//! Minimax coefficients, lowest power first, written by `cargo run -p scattershot-tables`.\n\
         //! They decide every stream's bits.\n",
    );
    for (name, coefficients, error, meaning) in [
        ("SINE", sine.numerator, sine.error, "sin(x pi/2) = x P(x^2) for |x| <= 1"),
        (
            "COSINE",
            [vec![1.0], cosine.numerator].concat(),
            cosine.error,
            "cos(x pi/2) = P(x^2) for |x| <= 1",
        ),
        ("LOG", log.numerator, log.error, "-2 ln((1 + s) / (1 - s)) = s P(s^2) for |s| <= 0.1716"),
        ("EXP2", power.numerator, power.error, "2^f = 1 + f P(f) for |f| <= 1/2"),
        ("PROBIT_ABOVE", probit.numerator, probit.error, "P in sqrt 2 erfinv(x) = x P(w) / Q(w)"),
        ("PROBIT_BELOW", probit.denominator, probit.error, "Q there, for w = -2 ln(1 - x^2) <= 43"),
    ] {
        let length = coefficients.len();
        text += &format!("\n/// {meaning}, to {error:.0e}.\n#[rustfmt::skip]\n");
        text += &format!("pub const {name}: [f32; {length}] = [\n");
        text.extend(coefficients.iter().map(|coefficient| format!("    {coefficient:e},\n")));
        text += "];\n";
    }
    text
}

/// z / x, where x = erf(z / sqrt 2) and w = -2 ln(1 - x^2): Giles's change of variable, from
/// "Approximating the erfinv function" (2010).
fn probit_slope(w: f64) -> f64 {
    let x = sqrt(-expm1(-0.5 * w));
    let tail = exp(-0.5 * w) / (1.0 + x);
    let (mut low, mut high) = (0.0, 10.0);
    for _ in 0..80 {
        let middle = 0.5 * (low + high);
        let short = if x < 0.5 { erf(middle) < x } else { erfc(middle) > tail };
        *(if short { &mut low } else { &mut high }) = middle;
    }
    SQRT_2 * low / x
}
