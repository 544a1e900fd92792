//! One shooter, and its shot.

use super::each::each;
use super::space::{Row, Space};
use crate::{Direction2, Direction3, Error, Fan, Handedness, Point2, Point3, Real, ShotKey};
use crate::{Spread, Vector2, Vector3};

/// All that one shot needs besides its [`Spread`]: its key, its aim and a factor on the spread.
/// Nothing is checked until it shoots.
///
/// ```
/// use scattershot::{Point3, Shooter3, ShotKey, Spread};
///
/// let rifle = Spread::gaussian(0.002, 0.002)?;
/// let (muzzle, head) = (Point3::new(0.0, 1.5, 0.0), Point3::new(0.0, 1.7, -50.0));
/// let key = ShotKey { match_seed: 2024, shooter: 7, shot_number: 0 };
/// let shot = rifle.shoot(Shooter3::at(key, muzzle, head).with_factor(1.5))?;
/// assert!(shot.z() < -0.999);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Shooter3(Result<Row<3>, Error>);

/// [`Shooter3`] for a 2D game, and a [`Fan`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Shooter2(Result<Row<2>, Error>);

macro_rules! shooter {
    ($shooter:ident, $spread:ident, $point:ident, $vector:ident, $direction:ident) => {
        impl $shooter {
            /// Aims along a vector of any length but zero.
            #[inline]
            pub fn along(key: ShotKey, forward: impl Into<$vector>) -> Self {
                Self(Ok(Row::new(key, forward.into().to_array())))
            }

            /// Aims from one point at another. The subtraction is done in the points' own
            /// precision, and gives the `forward` that an error may name.
            #[inline(always)]
            pub fn at<T: Real>(key: ShotKey, from: $point<T>, to: $point<T>) -> Self {
                let (from, to) = (from.to_array(), to.to_array());
                if size_of::<T>() == size_of::<f32>() {
                    let muzzle = Some(from.map(T::to_f32));
                    return Self(Ok(Row { muzzle, ..Row::new(key, to.map(T::to_f32)) }));
                }
                let forward = $spread::difference(from, to);
                Self(forward.map(|forward| Row::new(key, forward)))
            }

            /// With the spread `factor` times as large: 0, or from 1e-12 to 1e12. It starts at 1.
            #[inline]
            pub fn with_factor(self, factor: f32) -> Self {
                Self(self.0.map(|row| Row { factor, ..row }))
            }
        }

        impl $spread {
            /// One whole shot. It has the bits of building the aim, [`scaled`](Self::scaled), and
            /// one of [`shots`](Self::shots) from the first word of the key's
            /// [`Keyed`](crate::Keyed) stream.
            ///
            /// # Errors
            ///
            /// Those of the aim, such as a shooter that stands on its target, then of the factor.
            #[inline(always)]
            pub fn shoot(&self, shooter: $shooter) -> Result<$direction, Error> {
                self.shoot_row(&shooter.0?)
            }

            /// What [`shoot`](Self::shoot) gives for each shooter, in order, on vector code. One
            /// that fails spoils no other. It takes up to 32 shooters ahead of its results.
            pub fn shoot_each(
                &self,
                shooters: impl IntoIterator<Item = $shooter>,
            ) -> impl Iterator<Item = Result<$direction, Error>> {
                let rows = shooters.into_iter().map(|shooter| shooter.0?.without_muzzle::<Self>());
                each(self, Self::shoot_columns, rows)
            }
        }
    };
}

shooter!(Shooter3, Spread, Point3, Vector3, Direction3);
shooter!(Shooter2, Fan, Point2, Vector2, Direction2);

impl Shooter3 {
    /// With a hint for up and a handedness, as an [`Aim`](crate::Aim) takes them. They start as +y
    /// and right-handed, and only turn or mirror the pattern about the aim.
    #[inline]
    pub fn with_up(self, up: impl Into<Vector3>, handedness: Handedness) -> Self {
        Self(self.0.map(|row| Row { up: up.into().to_array(), handedness, ..row }))
    }
}
