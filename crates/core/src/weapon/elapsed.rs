//! The time since a gun last fired.

/// Microseconds since the last shot. Only this difference is ever used, so an old match behaves
/// like a new one.
#[derive(Clone, Copy)]
pub struct Elapsed(pub u64);

impl Elapsed {
    #[inline]
    pub fn has_lasted(self, duration_us: u32) -> bool {
        self.0 >= duration_us.into()
    }

    /// 1 until the delay is over, then falling steadily to exactly 0 over the duration.
    #[inline]
    pub fn share_left(self, delay_us: u32, duration_us: u32) -> f32 {
        match (u64::from(delay_us) + u64::from(duration_us)).saturating_sub(self.0) {
            0 => 0.0,
            left_us if left_us >= duration_us.into() => 1.0,
            left_us => left_us as u32 as f32 / duration_us as f32,
        }
    }
}
