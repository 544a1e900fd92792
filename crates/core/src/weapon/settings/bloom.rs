//! The settings of bloom.

use super::curve::HeatCurve;

/// The largest multiplier, and the largest of bloom's scales.
pub const MAX_MULTIPLIER: f32 = 1000.0;

/// How the spreads grow under fire. Shots add heat, from 0 to 1, and the heat sets their scale.
/// The default has no bloom.
///
/// A curve or a half-life takes the place of the plain settings that it names, which must then be
/// left at their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Bloom {
    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    pub min_scale: f32,
    /// The scale at full heat, from `min_scale` to 1000, with a straight line between. 1 by
    /// default.
    pub max_scale: f32,
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    pub heat_per_shot: f32,
    /// How long after a shot the heat starts to fall. 150 ms by default.
    pub cool_delay_us: u32,
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    pub cool_us: u32,
    /// A first shot, or one at least this long after the last shot or added heat, has no shared
    /// error from bloom. 0, the default, turns that off.
    pub exact_after_us: u32,
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which
    /// is the default.
    pub exact_max_multiplier: f32,
    /// In place of `cool_us`: the heat halves in this time. 0, the default, turns that off.
    pub cool_half_life_us: u32,
    /// A [term](crate::weapon::Conditions::terms) that each shot adds for an instant, to linger as
    /// the others do: 0, the default, or from 1e-12 to 1000. It needs `term_half_life_us`.
    pub shot_term: f32,
    /// Terms linger: the scale that they give a cold weapon, sqrt(1 + terms^2), halves in this
    /// time, but never falls below that of the present ones. With 0, the default, they end at once.
    pub term_half_life_us: u32,
    /// A term that is always present, for a modifier to give: 0, the default, or from 1e-12 to 1000.
    pub term: f32,
    /// In place of the scales and the curves: the size that the shared error grows to, from 1e-12
    /// to pi. Sustained fire reaches it, since cooling comes off first. 0, the default, turns that
    /// off. Each size is in the terms that a file gave the spread in, or else is a scale.
    pub max_size: f32,
    /// In place of `heat_per_shot`: the size that a shot adds. It needs `max_size`.
    pub size_per_shot: f32,
    /// In place of `cool_us`: the size that is lost in a second, up to 1000. It needs `max_size`.
    pub cool_speed: f32,
    /// The added size that bloom rises to at once, and cools no further than. It needs `max_size`.
    pub floor: f32,
    /// In place of `min_scale` and `max_scale`: the scale at each heat, which may rise or fall.
    /// Each value is 0, or from 1e-12 to 1000.
    pub scale_curve: HeatCurve,
    /// In place of `heat_per_shot`: what a shot adds at each heat. Each value is 0, or from 1e-12
    /// to 1.
    pub heat_per_shot_curve: HeatCurve,
    /// In place of `cool_us` and `cool_half_life_us`: the heat lost in a second at each heat. Each
    /// value is 0, or from 1e-6 to 1000.
    pub cooling_curve: HeatCurve,
}

impl Default for Bloom {
    #[inline]
    fn default() -> Self {
        Self {
            min_scale: 1.0,
            max_scale: 1.0,
            heat_per_shot: 0.0,
            cool_delay_us: 150_000,
            cool_us: 500_000,
            exact_after_us: 0,
            exact_max_multiplier: MAX_MULTIPLIER,
            cool_half_life_us: 0,
            shot_term: 0.0,
            term_half_life_us: 0,
            term: 0.0,
            max_size: 0.0,
            size_per_shot: 0.0,
            cool_speed: 0.0,
            floor: 0.0,
            scale_curve: HeatCurve::default(),
            heat_per_shot_curve: HeatCurve::default(),
            cooling_curve: HeatCurve::default(),
        }
    }
}
