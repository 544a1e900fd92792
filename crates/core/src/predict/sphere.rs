//! The chance of hitting a sphere, as an integral over the direction of the offset.

use super::narrowed;
use crate::specify::bands::{self, Band};
use crate::target::{Arc, Outline, Sphere, Spoke, step};
use crate::{Aim, Error, Spread, Vector3};

/// For one panel, as a share of the shots.
const TOLERANCE: f64 = 1e-6;

impl Spread {
    /// The chance that a shot along `aim` hits a sphere, at any angle and any range. It is 0 for a
    /// sphere behind the muzzle, and 1 from inside. It is within 1e-3 of the exact chance.
    ///
    /// ```
    /// use scattershot::{Aim, Point3, Spread};
    ///
    /// let (muzzle, head): (Point3, _) = (Point3::new(0.0, 1.5, 0.0), Point3::new(50.0, 1.6, 0.0));
    /// let chance = Spread::gaussian(0.002, 0.002)?.hit_sphere(&Aim::default(), head - muzzle, 0.11)?;
    /// assert!((chance - 0.3146).abs() < 1e-3);
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A value is NaN or infinite, or the radius is negative.
    pub fn hit_sphere(
        &self,
        aim: &Aim,
        muzzle_to_centre: Vector3,
        radius: f32,
    ) -> Result<f32, Error> {
        let sphere = Sphere::new(aim, muzzle_to_centre, radius)?;
        // C may hand back any bytes.
        self.scaled(1.0)?;
        let (arc, middle) = Arc::toward(self, &sphere);
        // A whole turn starts at the middle, so that it and its opposite are ends of panels. A
        // square's corners must be.
        let is_round = self.profile.square().is_none();
        let first = if arc.length == Arc::WHOLE.length && is_round { middle } else { arc.first };
        let (count, halvings) = (bands::count(&self.profile), self.halvings());

        let mut chance = 0.0;
        for index in 0..count {
            let band = bands::band(&self.profile, index);
            let slices = Slices { spread: self, sphere: &sphere, first, band };
            let mut start = slices.at(0);
            for panel in 1..=1 << halvings {
                let end = slices.at((arc.length * panel) >> halvings);
                chance += slices.between([start, slices.halfway(start, end), end]);
                start = end;
            }
        }
        Ok(narrowed(chance / count as f64, 1.0))
    }

    /// How often to halve the arc into panels, so that no part of the chance can hide between nodes.
    /// For a round spread the share that hits only falls either side of the middle, and for a plump
    /// Gaussian it is smooth. A plump square's corners are too blunt to hide much.
    fn halvings(&self) -> u32 {
        let [x, y] = self.scale;
        let is_plump = x < 8.0 * y && y < 8.0 * x;
        if self.profile.square().is_some() {
            if is_plump { 7 } else { 10 }
        } else if x == y {
            2
        } else if self.profile.is_gaussian() && is_plump {
            5
        } else {
            10
        }
    }
}

/// One band of a spread, by its angle from `first`.
struct Slices<'a> {
    spread: &'a Spread,
    sphere: &'a Sphere,
    first: u32,
    band: Band,
}

/// An angle, and the share of the band's shots at that angle that hit.
#[derive(Clone, Copy)]
struct Node {
    along: u64,
    share: f64,
}

impl Slices<'_> {
    fn at(&self, along: u64) -> Node {
        let turn = self.first.wrapping_add(along as u32);
        let inside = |radius| match self.spread.profile.square() {
            Some(law) => Spoke::new(law, turn).weight(radius),
            None => self.band.share_inside(radius),
        };
        let share = match self.sphere.chord(step(self.spread, turn)) {
            None => 0.0,
            Some([0.0, far]) => inside(far),
            Some([near, far]) => inside(far) - inside(near),
        };
        Node { along, share }
    }

    fn halfway(&self, start: Node, end: Node) -> Node {
        self.at(start.along.midpoint(end.along))
    }

    /// Simpson's rule, on halves until it settles or they are too narrow to matter.
    fn between(&self, whole @ [start, middle, end]: [Node; 3]) -> f64 {
        let early = [start, self.halfway(start, middle), middle];
        let late = [middle, self.halfway(middle, end), end];
        let finer = simpson(early) + simpson(late);
        let is_wide = end.along - start.along > (TOLERANCE * Arc::WHOLE.length as f64) as u64;
        match is_wide && (finer - simpson(whole)).abs() > TOLERANCE {
            true => self.between(early) + self.between(late),
            false => finer,
        }
    }
}

fn simpson([start, middle, end]: [Node; 3]) -> f64 {
    let turns = (end.along - start.along) as f64 / Arc::WHOLE.length as f64;
    turns * (start.share + 4.0 * middle.share + end.share) / 6.0
}
