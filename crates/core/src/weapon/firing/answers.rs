//! One crosshair and one hit chance for a whole weapon.

use super::conditions::Conditions;
use super::layout::TABLE;
use super::scatter::Scatter;
use super::state::State;
use super::weapon::Weapon;
use crate::predict::{Group, View, in_pixels};
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::store::Shelf;
use crate::{Angle, Error, Fan, Spread, Vector2};

/// # Predicting
///
/// These answer for the shot that [`fire_with`](Self::fire_with) would fire at `time_us`, with its
/// recoil, both spreads and all of its pellets. A share or a chance is a mean over the pellets, and
/// is within 0.003 of the real shots'. Targets include their edges. Nothing is drawn, and a later
/// version may change a result within that bound.
///
/// ```
/// use scattershot::weapon::{Conditions, Settings, State, Weapon};
/// use scattershot::{Spread, Vector2};
///
/// let mut settings = Settings::default();
/// settings.spread = Spread::gaussian(0.01, 0.01)?;
/// settings.pellet_spread = Spread::power(0.05, 0.05, 0.5)?;
/// settings.pellets.count = 8;
/// let (shotgun, gun, usual) = (Weapon::new(&settings)?, State::default(), Conditions::default());
///
/// let crosshair = shotgun.radius(&gun, 0, &usual, 0.95)?;
/// let chance = shotgun.hit_disc(&gun, 0, &usual, Vector2::ZERO, crosshair)?;
/// assert!((chance - 0.95).abs() < 0.003);
/// # Ok::<(), scattershot::Error>(())
/// ```
impl Weapon<Spread> {
    /// The radius of the smallest circle about the group's centre that holds `share` of the pellets.
    /// It is on the plane one unit ahead of the camera's [`view`](Self::view). A share of 0 gives 0,
    /// and 1 gives the rim. It is `f32::MAX` if too many pellets fly behind that camera.
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with); or the share is not from 0 to 1, or is 1 for an
    /// uncapped Gaussian, which has no rim.
    pub fn radius(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        share: f32,
    ) -> Result<f32, Error> {
        self.ask(state, time_us, conditions, &|group, recoil| {
            group.radius(&self.view_from_camera(recoil), share)
        })
    }

    /// [`radius`](Self::radius) on the screen, for a crosshair at the centre of that camera's view.
    /// `full_fov` spans `screen_pixels` from edge to edge: give both vertically or both horizontally.
    ///
    /// # Errors
    ///
    /// As for `radius`, and for [`Spread::radius_pixels`].
    pub fn radius_pixels(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        share: f32,
        full_fov: Angle,
        screen_pixels: f32,
    ) -> Result<f32, Error> {
        in_pixels(full_fov, screen_pixels, || {
            self.radius(state, time_us, conditions, share).map(f64::from)
        })
    }

    /// The chance that a pellet lands within `radius` of `centre`, on the plane one unit ahead of
    /// the player's aim.
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with); or a value is NaN or infinite, or the radius is
    /// negative.
    pub fn hit_disc(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        centre: Vector2,
        radius: f32,
    ) -> Result<f32, Error> {
        self.ask(state, time_us, conditions, &|group, recoil| {
            group.hit_disc(&self.view_from_aim(recoil), centre, radius)
        })
    }

    /// [`hit_disc`](Self::hit_disc), for the rectangle with these corners.
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with); or a value is NaN or infinite, or `max_corner` is
    /// below `min_corner` on an axis.
    pub fn hit_rect(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        min_corner: Vector2,
        max_corner: Vector2,
    ) -> Result<f32, Error> {
        self.ask(state, time_us, conditions, &|group, recoil| {
            group.hit_rect(&self.view_from_aim(recoil), min_corner, max_corner)
        })
    }

    fn view_from_aim(&self, recoil: [f64; 2]) -> View {
        if self.has_recoil_angles() { View::turned(recoil) } else { View::shifted(recoil) }
    }

    fn view_from_camera(&self, recoil: [f64; 2]) -> View {
        if self.has_recoil_angles() { View::SQUARE_ON } else { View::along(recoil) }
    }
}

/// # Predicting
///
/// These are as in 3D, but count directions, so a pellet that wraps round counts where it ends up.
impl Weapon<Fan> {
    /// The smallest angle either side of the recoil that holds `share` of the pellets. It is at most
    /// pi.
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with); or the share is not from 0 to 1, or is 1 for an
    /// uncapped Gaussian, which has no edge.
    pub fn half_angle(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        share: f32,
    ) -> Result<Angle, Error> {
        self.ask(state, time_us, conditions, &|group, _| group.half_angle(share))
            .map(Angle::from_radians)
    }

    /// The chance that a pellet flies between two angles from the player's aim.
    ///
    /// # Errors
    ///
    /// As for [`read_with`](Self::read_with); or an angle is more than a turn from the aim, or `to`
    /// is below `from`.
    pub fn hit_interval(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        from: Angle,
        to: Angle,
    ) -> Result<f32, Error> {
        self.ask(state, time_us, conditions, &|group, [recoil, _]| {
            group.hit_interval(recoil, from, to)
        })
    }
}

/// What is asked of a shot's pellets and its recoil.
type Question<'a, S> = &'a dyn Fn(&Group<'_, S>, [f64; 2]) -> Result<f32, Error>;

impl<S: Scatter> Weapon<S> {
    fn ask(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        question: Question<'_, S>,
    ) -> Result<f32, Error> {
        let reading = self.read_with(state, time_us, conditions)?;
        let (pellets, table) = (self.tuning.pellets, self.store.all(Shelf::PelletTable));
        let entry = |place: usize| {
            let entry = Offset::of(S::to_pair(table.get(place).copied().unwrap_or_default()));
            (entry * reading.spacing.gain + reading.spacing.shift).pair().map(f64::from)
        };
        let group = Group {
            shared: &reading.spread,
            own: &reading.pellet_spread,
            count: reading.pellet_count,
            has_centre: pellets.centre != 0,
            table: (pellets.pattern == TABLE).then_some(&entry),
        };
        question(&group, S::to_pair(reading.recoil).map(f64::from))
    }
}
