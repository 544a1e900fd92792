//! A spread's radial profile, with its exact distribution in `f64`.

use scattershot::Spread;

use crate::support::statistics::rayleigh_cdf;

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    Gaussian,
    Capped(f32),
    Power(f32),
    Curve(&'static [f32]),
}

impl Profile {
    pub fn build(self, [x, y]: [f32; 2]) -> Spread {
        match self {
            Self::Gaussian => Spread::gaussian(x, y),
            Self::Capped(cap) => Spread::capped(x, y, cap),
            Self::Power(exponent) => Spread::power(x, y, exponent),
            Self::Curve(radii) => Spread::curve(x, y, radii),
        }
        .unwrap()
    }

    /// The share at or inside a radius, at a scale of 1.
    pub fn cdf(self, radius: f64) -> f64 {
        match self {
            _ if radius < 0.0 => 0.0,
            Self::Gaussian => rayleigh_cdf(radius),
            Self::Capped(cap) => (rayleigh_cdf(radius) / rayleigh_cdf(cap.into())).min(1.0),
            Self::Power(_) if radius >= 1.0 => 1.0,
            Self::Power(exponent) => radius.powf(1.0 / f64::from(exponent)),
            Self::Curve(radii) => match radii.iter().position(|&knot| f64::from(knot) > radius) {
                None => 1.0,
                Some(0) => 0.0,
                Some(next) => {
                    let [inner, outer] = [radii[next - 1], radii[next]].map(f64::from);
                    (next as f64 - (outer - radius) / (outer - inner)) / (radii.len() - 1) as f64
                }
            },
        }
    }
}
