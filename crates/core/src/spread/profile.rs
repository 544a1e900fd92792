//! Profiles. A radial one is a quantile function: the radius that holds a share u of the shots.

use super::AxisLaw;
use crate::error::check;
use crate::math::{
    Bits, Lanes, Select, Uniform, Word, circle, elementary, exp2, flush, log, two_to, unlikely,
};
use crate::{Cause, Error, MAX_SCALE};

/// The most radii in a curve.
pub const MAX_RADII: usize = 17;
pub const MIN_CAP: f32 = 1e-6;
pub const MAX_EXPONENT: f32 = 1000.0;

const GAUSSIAN: u32 = 0;
const CAPPED: u32 = 1;
const POWER: u32 = 2;
const CURVE: u32 = 3;
const BOX: u32 = 4;
const TRIANGULAR: u32 = 5;

/// Plain data rather than an enum, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Profile {
    kind: u32,
    cap: Cap,
    exponent: f32,
    segments: u32,
    radii: [f32; MAX_RADII],
}

/// A profile taken apart.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Gaussian,
    Capped(&'a Cap),
    Power {
        exponent: f32,
    },
    /// `segments + 1` radii at equal steps of u, joined by straight lines, and rising to 1.
    Curve {
        segments: u32,
        radii: &'a [f32; MAX_RADII],
    },
    /// x and y are independent.
    Square(AxisLaw),
}

/// A cut through a Gaussian. It narrows the range of u, so nothing piles up on the rim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Cap {
    pub max_sigmas: f32,
    /// The uncapped distribution's shares either side of the cut, each accurate by itself.
    inside: f32,
    outside: f32,
}

impl Cap {
    /// A cut that leaves everything inside.
    pub const NONE: Self = Self { max_sigmas: MAX_SCALE, inside: 1.0, outside: 0.0 };

    /// What a shape with no cut holds.
    pub const UNUSED: Self = Self { max_sigmas: 0.0, inside: 0.0, outside: 0.0 };

    /// `shares` gives the shares inside and outside a number of sigmas.
    pub fn new(max_sigmas: f32, shares: impl FnOnce(f64) -> [f64; 2]) -> Result<Self, Error> {
        let max_sigmas = check::within("max_sigmas", max_sigmas, MIN_CAP, MAX_SCALE)?;
        let [inside, outside] = shares(max_sigmas.into());
        Ok(Self { max_sigmas, inside: inside as f32, outside: flush(outside as f32) })
    }

    /// The uncapped distribution's shares inside and outside the capped one's quantile `u`.
    #[inline(always)]
    pub fn narrow<F: Lanes>(&self, u: Uniform<F>) -> [F; 2] {
        [u.value() * self.inside, u.complement().value() * self.inside + self.outside]
    }
}

impl Profile {
    pub const GAUSSIAN: Self = Self {
        kind: GAUSSIAN,
        cap: Cap::UNUSED,
        exponent: 0.0,
        segments: 0,
        radii: [0.0; MAX_RADII],
    };

    /// Uniform by area.
    pub const DISC: Self = Self { kind: POWER, exponent: 0.5, ..Self::GAUSSIAN };

    pub const BOX: Self = Self { kind: BOX, ..Self::GAUSSIAN };
    pub const TRIANGULAR: Self = Self { kind: TRIANGULAR, ..Self::GAUSSIAN };

    pub fn capped(max_sigmas: f32) -> Result<Self, Error> {
        let cap = Cap::new(max_sigmas, |radius| {
            let exponent = -0.5 * radius * radius;
            [-elementary::exp_m1(exponent), elementary::exp(exponent)]
        })?;
        Ok(Self { kind: CAPPED, cap, ..Self::GAUSSIAN })
    }

    pub fn power(exponent: f32) -> Result<Self, Error> {
        let exponent = flush(check::up_to("exponent", exponent, MAX_EXPONENT)?);
        Ok(Self { kind: POWER, exponent, ..Self::GAUSSIAN })
    }

    /// The curve through `radii` divided by the last of them, and that last radius.
    pub fn curve(radii: &[f32]) -> Result<(Self, f32), Error> {
        let refuse = |cause| Err(Error::new("radii", cause));
        match radii.len() {
            ..2 => return refuse(Cause::TooSmall),
            2..=MAX_RADII => {}
            _ => return refuse(Cause::TooLarge),
        }
        let mut curve = Self { kind: CURVE, segments: radii.len() as u32 - 1, ..Self::GAUSSIAN };
        let mut outermost = 0.0;
        for (stored, &radius) in curve.radii.iter_mut().zip(radii) {
            *stored = check::scale("radii", radius)?;
            if *stored < outermost {
                return refuse(Cause::OutOfOrder);
            }
            outermost = *stored;
        }
        for radius in curve.radii.iter_mut().take(radii.len()) {
            *radius = if outermost > 0.0 { flush(*radius / outermost) } else { 1.0 };
        }
        Ok((curve, outermost))
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape<'_> {
        match self.kind {
            GAUSSIAN => Shape::Gaussian,
            CAPPED => Shape::Capped(&self.cap),
            POWER => Shape::Power { exponent: self.exponent },
            BOX => Shape::Square(AxisLaw::Uniform),
            TRIANGULAR => Shape::Square(AxisLaw::Triangular),
            _ => Shape::Curve { segments: self.segments, radii: &self.radii },
        }
    }

    #[inline(always)]
    pub fn is_gaussian(&self) -> bool {
        self.kind == GAUSSIAN
    }

    /// How each axis is filled, if it is a square.
    #[inline(always)]
    pub fn square(&self) -> Option<AxisLaw> {
        match self.shape() {
            Shape::Square(law) => Some(law),
            _ => None,
        }
    }

    /// The offset for a word, with these scales.
    #[inline(always)]
    pub fn offset<F: Lanes>(&self, word: Word<F>, scale: [F; 2]) -> [F; 2] {
        self.offset_with(word, scale, None)
    }

    /// The same, with the word's [`head`](Self::head) if that has been worked out already.
    #[inline(always)]
    pub fn offset_with<F: Lanes>(&self, word: Word<F>, scale: [F; 2], head: Option<F>) -> [F; 2] {
        if !self.is_gaussian() {
            unlikely();
            if let Some(law) = self.square() {
                return law.offset(word, scale);
            }
        }
        let head = match head {
            Some(head) => head,
            None => self.head(word.low),
        };
        circle::on_ellipse(word.high, self.radius_from(head), scale)
    }

    /// The radius for u = `bits` / 2^32: zero or at least 2^-50, so that no offset is subnormal.
    /// A square has none, and gives 0.
    #[inline(always)]
    pub fn radius<F: Lanes>(&self, bits: F::Bits) -> F {
        self.radius_from(self.head(bits))
    }

    /// The radius, or a Gaussian's square of it. A root straight after the log's division would
    /// make one pass of a fill far longer than the next.
    #[inline(always)]
    pub fn head<F: Lanes>(&self, bits: F::Bits) -> F {
        let u = Uniform::<F>::new(bits);
        // The usual case, ahead of the compiler's own order of tests.
        if self.is_gaussian() {
            return log::minus_two_ln(u.complement());
        }
        unlikely();
        match self.shape() {
            Shape::Capped(cap) => {
                let [inside, outside] = cap.narrow(u);
                log::minus_two_ln_of(outside, inside)
            }
            Shape::Power { exponent } => exp2::power(log::minus_two_ln(u), exponent),
            Shape::Curve { segments, radii } => interpolate(radii, segments, u),
            Shape::Gaussian | Shape::Square(_) => F::from_bits(bits.splat(0)),
        }
    }

    #[inline(always)]
    fn radius_from<F: Lanes>(&self, head: F) -> F {
        if self.kind <= CAPPED { head.sqrt() } else { head }
    }
}

#[inline(always)]
fn interpolate<F: Lanes>(radii: &[f32; MAX_RADII], segments: u32, u: Uniform<F>) -> F {
    let ([starts @ .., _], [_, ends @ ..]) = (radii, radii);
    let (segment, along) = u.split(segments);
    let (start, end) = (F::look_up(starts, segment), F::look_up(ends, segment));
    let radius = (end - start) * along.value() + start;
    radius.less_than(radius.splat(two_to(exp2::FLOOR))).select(radius.splat(0.0), radius)
}
