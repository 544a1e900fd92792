//! A group's radius and hit chances in 3D.

use super::law::quantile;
use super::lines::{Sum, size};
use super::outline::Target;
use super::rim::{Hull, farthest};
use super::solve::smallest;
use super::{Group, RIM_MARGIN, View};
use crate::error::check;
use crate::math::elementary::{at_least, sqrt};
use crate::predict::{coordinates, narrowed};
use crate::target::Rect;
use crate::{Error, Spread, Vector2};

/// What is worked out from the hit chance for any target.
type Answer<'a> = &'a dyn Fn(&dyn Fn(&Target) -> f64) -> Result<f32, Error>;

impl Group<'_, Spread> {
    /// The mean share of the pellets in a disc on the viewer's plane.
    pub fn hit_disc(&self, view: &View, centre: Vector2, radius: f32) -> Result<f32, Error> {
        let centre = coordinates("centre", centre)?;
        let radius = check::up_to("radius", radius, f32::MAX)?.into();
        self.hit(view, &Target::Disc { centre, radius })
    }

    /// The same, for a rectangle.
    pub fn hit_rect(&self, view: &View, min: Vector2, max: Vector2) -> Result<f32, Error> {
        let Rect([x, y]) = Rect::new(min, max)?;
        let (min, max) = ([x[0], y[0]], [x[1], y[1]]);
        self.hit(view, &Target::Rect { min, max })
    }

    /// The smallest circle about the middle of the view that holds a share of the pellets.
    pub fn radius(&self, view: &View, share: f32) -> Result<f32, Error> {
        let share = check::up_to("share", share, 1.0)?;
        if let Some(spread) = self.only_round_spread().filter(|_| *view == View::SQUARE_ON) {
            return spread.radius(share);
        }
        self.with_chances(view, &|chance| {
            let in_circle = |radius| chance(&Target::Disc { centre: [0.0; 2], radius });
            let radius = match share {
                0.0 => 0.0,
                1.0 => self.rim(view)? * RIM_MARGIN,
                _ => smallest(share.into(), self.guess(view, share), f32::MAX.into(), &in_circle),
            };
            Ok(narrowed(radius, f32::MAX))
        })
    }

    fn hit(&self, view: &View, target: &Target) -> Result<f32, Error> {
        self.with_chances(view, &|chance| Ok(narrowed(chance(target), 1.0)))
    }

    /// Lends the sums, since returning them would leave copies on a firmware's small stack.
    fn with_chances(&self, view: &View, answer: Answer<'_>) -> Result<f32, Error> {
        // C may hand back any bytes.
        let (shared, own) = (self.shared.scaled(1.0)?, self.own.scaled(1.0)?);
        let placed = Sum::new(&shared, &own, self.placed_parts());
        let centre = self.has_centre.then(|| Sum::new(&shared, &Spread::default(), self.count));
        answer(&|target| {
            self.mean(|part| {
                let sum = centre.as_ref().filter(|_| !part.has_own_spread).unwrap_or(&placed);
                sum.chance(target, view, part.offset, part.first)
            })
        })
    }

    /// The spread of every pellet, if one says it all and its radius has a closed form.
    fn only_round_spread(&self) -> Option<&Spread> {
        let spread = match () {
            () if self.table.is_some() => None,
            () if size(self.own) == 0.0 => Some(self.shared),
            () => (size(self.shared) == 0.0 && !self.has_centre).then_some(self.own),
        };
        spread.filter(|spread| {
            spread.scale[0] == spread.scale[1] && spread.profile.square().is_none()
        })
    }

    /// Right for round Gaussians, and zero only if every pellet goes through the centre.
    fn guess(&self, view: &View, share: f32) -> f64 {
        let square = |spread: &Spread| {
            let [x, y] = spread.scale.map(f64::from);
            let radius = f64::from(at_least(quantile(spread, share), 1e-6));
            0.5 * (x * x + y * y) * radius * radius
        };
        let [_, _, ahead] = view.place([0.0; 2]);
        sqrt(square(self.shared) + square(self.own) + self.table_square()) / ahead
    }

    fn rim(&self, view: &View) -> Result<f64, Error> {
        let own = if self.placed() == 0 { &Spread::default() } else { self.own };
        let hulls = [Hull::of(self.shared)?, Hull::of(own)?];
        Ok(self.parts().fold(0.0, |most, part| {
            let hulls = if part.has_own_spread { &hulls[..] } else { &hulls[..1] };
            at_least(farthest(view, part.offset, hulls), most)
        }))
    }
}
