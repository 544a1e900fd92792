//! The time since a gun's state last changed.

use crate::math::exp2::Decay;
use crate::math::{from_count, over};

/// Microseconds since the state last changed. Only this difference is ever used, so an old match
/// behaves like a new one.
#[derive(Clone, Copy)]
pub struct Elapsed(pub u64);

impl Elapsed {
    /// Nine years, past which every decay is over. It keeps products of times and rates finite.
    const LONGEST_US: u64 = 1 << 48;

    #[inline]
    pub fn has_lasted(self, duration_us: u32) -> bool {
        self.0 >= duration_us.into()
    }

    /// The time since something that happened `earlier_us` before the last change.
    #[inline]
    pub fn plus(self, earlier_us: impl Into<u64>) -> Self {
        Self(self.0.saturating_add(earlier_us.into()))
    }

    /// No delay is longer than this can hold.
    #[inline]
    pub fn saturated(self) -> u32 {
        self.0.try_into().unwrap_or(u32::MAX)
    }

    /// The microseconds that are left once a delay is over.
    #[inline]
    pub fn after(self, delay_us: u32) -> f32 {
        from_count(self.0.saturating_sub(delay_us.into()).min(Self::LONGEST_US) as i64)
    }

    /// 1 until the delay is over, then falling steadily to exactly 0 over the duration.
    #[inline]
    fn share_left(self, delay_us: u32, duration_us: u32) -> f32 {
        match (u64::from(delay_us) + u64::from(duration_us)).saturating_sub(self.0) {
            0 => 0.0,
            left_us if left_us >= duration_us.into() => 1.0,
            left_us => from_count((left_us as u32).into()) / duration_us as f32,
        }
    }

    /// [`share_left`](Self::share_left), falling `pace` times as fast.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn paced_share_left(self, delay_us: u32, duration_us: u32, pace: f32) -> f32 {
        if pace == 0.0 {
            return 1.0;
        } else if pace == 1.0 || duration_us == 0 {
            return self.share_left(delay_us, duration_us);
        }
        let lost = per(self.after(delay_us) * pace, duration_us);
        if lost < 1.0 { 1.0 - lost } else { 0.0 }
    }
}

pub const SECONDS_PER_US: f32 = 1e-6;

/// How many of a duration fit in `us`. A duration of 0 is one that is turned off, and gives 0.
#[inline(always)]
pub fn per(us: f32, duration_us: u32) -> f32 {
    over(us, if duration_us == 0 { f32::INFINITY } else { duration_us as f32 })
}

/// The decay over `us`. With a half-life of 0 there is none.
#[inline(always)]
pub fn decay(us: f32, half_life_us: u32) -> Decay {
    Decay::over(per(us, half_life_us))
}
