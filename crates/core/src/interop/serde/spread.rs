//! Spreads and fans, as the name and the arguments of a constructor.

use super::{Described, by_terms};
use crate::list::List;
use crate::spread::{AxisLaw, Cap, FanShape, Shape};
use crate::{Angle, Error, Fan, Spread};
use serde::{Deserialize, Serialize};

type Radii = List<f32, { Spread::MAX_CURVE_RADII }>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Spread", rename_all = "snake_case", deny_unknown_fields)]
pub enum SpreadTerms {
    Gaussian { sigma_x: f32, sigma_y: f32 },
    Capped { sigma_x: f32, sigma_y: f32, max_sigmas: f32 },
    Power { radius_x: f32, radius_y: f32, exponent: f32 },
    Curve { scale_x: f32, scale_y: f32, radii: Radii },
    Box { half_width: f32, half_height: f32 },
    Triangular { half_width: f32, half_height: f32 },
}

impl Described for Spread {
    type Terms = SpreadTerms;

    fn terms(&self) -> SpreadTerms {
        let [x, y] = self.scale;
        match self.profile.shape() {
            Shape::Gaussian => SpreadTerms::Gaussian { sigma_x: x, sigma_y: y },
            Shape::Capped(&Cap { max_sigmas, .. }) => {
                SpreadTerms::Capped { sigma_x: x, sigma_y: y, max_sigmas }
            }
            Shape::Power { exponent } => SpreadTerms::Power { radius_x: x, radius_y: y, exponent },
            Shape::Curve { segments, radii } => {
                let radii = Radii::of(radii.get(..=segments as usize).unwrap_or_default());
                SpreadTerms::Curve { scale_x: x, scale_y: y, radii }
            }
            Shape::Square(AxisLaw::Uniform) => SpreadTerms::Box { half_width: x, half_height: y },
            Shape::Square(AxisLaw::Triangular) => {
                SpreadTerms::Triangular { half_width: x, half_height: y }
            }
        }
    }

    fn build(terms: SpreadTerms) -> Result<Self, Error> {
        match terms {
            SpreadTerms::Gaussian { sigma_x, sigma_y } => Self::gaussian(sigma_x, sigma_y),
            SpreadTerms::Capped { sigma_x, sigma_y, max_sigmas } => {
                Self::capped(sigma_x, sigma_y, max_sigmas)
            }
            SpreadTerms::Power { radius_x, radius_y, exponent } => {
                Self::power(radius_x, radius_y, exponent)
            }
            SpreadTerms::Curve { scale_x, scale_y, radii } => {
                Self::stored_curve(scale_x, scale_y, radii)
            }
            SpreadTerms::Box { half_width, half_height } => {
                Self::uniform_box(half_width, half_height)
            }
            SpreadTerms::Triangular { half_width, half_height } => {
                Self::triangular(half_width, half_height)
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Fan", rename_all = "snake_case", deny_unknown_fields)]
pub enum FanTerms {
    Uniform { half_angle: Angle },
    Gaussian { sigma: Angle },
    Capped { sigma: Angle, max_sigmas: f32 },
    Triangular { half_angle: Angle },
}

impl Described for Fan {
    type Terms = FanTerms;

    fn terms(&self) -> FanTerms {
        let size = self.scale();
        match self.shape() {
            FanShape::Edged(AxisLaw::Uniform) => FanTerms::Uniform { half_angle: size },
            FanShape::Edged(AxisLaw::Triangular) => FanTerms::Triangular { half_angle: size },
            FanShape::Gaussian(cap) if *cap == Cap::NONE => FanTerms::Gaussian { sigma: size },
            FanShape::Gaussian(cap) => FanTerms::Capped { sigma: size, max_sigmas: cap.max_sigmas },
        }
    }

    fn build(terms: FanTerms) -> Result<Self, Error> {
        match terms {
            FanTerms::Uniform { half_angle } => Self::uniform(half_angle),
            FanTerms::Gaussian { sigma } => Self::gaussian(sigma),
            FanTerms::Capped { sigma, max_sigmas } => Self::capped(sigma, max_sigmas),
            FanTerms::Triangular { half_angle } => Self::triangular(half_angle),
        }
    }
}

by_terms!(Spread, Fan);
