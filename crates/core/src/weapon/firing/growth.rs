//! Bloom that is given in sizes. The heat is then the size that has been added, so a modifier that
//! changes what a shot adds, or the most, leaves the bloom so far as it is.

use super::elapsed::{Elapsed, SECONDS_PER_US, decay, per};
use super::scatter::Scatter;
use super::weapon::Weapon;
use crate::math::elementary::{at_least, at_most};
use crate::math::over;
use crate::weapon::settings::bloom::Bloom;
use crate::weapon::settings::gauge::Gauge;
use crate::weapon::settings::offset::bounded;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;

/// The scale that a heat of 1 adds: a power of two, and above any offset.
const SCALE_PER_HEAT: f32 = 4.0;

/// A weapon's bloom, if it has a `max_size`.
#[derive(Clone, Copy)]
pub struct Growth<'t> {
    bloom: &'t Bloom,
    gauge: Gauge,
    space: Space,
    /// The heat at which the spread has that size.
    pub full: f32,
}

impl<S: Scatter> Weapon<S> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn growth<'t>(&self, bloom: &'t Bloom) -> Option<Growth<'t>> {
        if bloom.max_size.to_bits() == 0 {
            return None;
        }
        let (gauge, space) = (self.store.gauge(Setting::Spread), S::SPACE);
        let room = gauge.scale(bloom.max_size, space) - self.spread.size().longer();
        let full = bounded(at_least(room, 0.0) * (1.0 / SCALE_PER_HEAT), 1.0);
        Some(Growth { bloom, gauge, space, full })
    }
}

impl Growth<'_> {
    /// Of a size in the spread's terms, of either sign.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn heat_of(&self, size: f32) -> f32 {
        self.gauge.scale(size, self.space) * (1.0 / SCALE_PER_HEAT)
    }

    /// A shot may take the heat past full, and what then cools off it is not seen. So sustained fire
    /// reaches the largest size, as it does where a game clamps after it has cooled.
    #[inline(always)]
    pub fn seen(&self, heat: f32) -> f32 {
        at_most(heat, self.full)
    }

    /// What it adds to the longer axis of the spread.
    #[inline(always)]
    pub fn added_scale(&self, heat: f32) -> f32 {
        self.seen(heat) * SCALE_PER_HEAT
    }

    /// From 0 to 1.
    #[inline(always)]
    pub fn share(&self, heat: f32) -> f32 {
        over(self.seen(heat), at_least(self.full, f32::MIN_POSITIVE))
    }

    #[inline(always)]
    pub fn heated(&self, heat: f32) -> f32 {
        let added = self.heat_of(self.bloom.size_per_shot) + self.bloom.heat_per_shot * self.full;
        bounded(self.seen(heat) + added, 1.0)
    }

    /// As [`Bloom::cooled`].
    #[inline(never)]
    pub fn cooled(&self, heat: f32, since_us: u32, elapsed: Elapsed, pace: f32) -> f32 {
        let Bloom { cool_delay_us, cool_us, cool_half_life_us, cool_speed, floor, .. } =
            *self.bloom;
        let (heat, floor) = (bounded(heat.abs(), 1.0), self.seen(self.heat_of(floor)));
        let us = elapsed.after(cool_delay_us.saturating_sub(since_us)) * pace;
        let left = if us == 0.0 {
            heat
        } else if cool_half_life_us != 0 {
            floor + (heat - floor) * decay(us, cool_half_life_us).left
        } else if cool_speed != 0.0 {
            heat - self.gauge.speed(cool_speed) * (us * (SECONDS_PER_US / SCALE_PER_HEAT))
        } else if cool_us == 0 || self.full == 0.0 {
            floor
        } else {
            heat - self.full * per(us, cool_us)
        };
        bounded(at_least(left, floor), 1.0)
    }
}
