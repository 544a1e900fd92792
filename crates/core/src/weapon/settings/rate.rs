//! The rate of fire, and the delays that follow from it.

use super::bloom::Bloom;
use super::recoil::Recoil;
use super::table::Setting;
use crate::math::over;

/// The slowest and the fastest rate, in shots a minute.
pub const RATES: [f32; 2] = [0.1, 60_000.0];
pub const US_PER_MINUTE: f32 = 6e7;

/// How late a game that fires on its ticks may be: a tick at 20 Hz.
const LATENESS_US: u32 = 50_000;

/// The time between shots, if there is a rate.
#[inline]
pub fn interval_us(rate: f32) -> Option<u32> {
    let is_rate = (RATES[0].to_bits()..=RATES[1].to_bits()).contains(&rate.to_bits());
    is_rate.then(|| (over(US_PER_MINUTE, core::hint::black_box(rate)) + 0.5) as u32)
}

impl Setting {
    /// Those whose defaults in a file follow from the rate.
    pub const DELAYS: [Self; 2] = [Self::CoolDelay, Self::RecoverDelay];

    /// That default. Under sustained fire, recovery either has not begun at the next shot or is
    /// over, so it cannot matter on which tick that shot falls.
    pub fn delay_at(self, rate: f32) -> Option<u32> {
        let (interval_us, recoil) = (interval_us(rate).unwrap_or(0), Recoil::default());
        let outlasting = |usual_us: u32| usual_us.max(interval_us + LATENESS_US);
        match self {
            Self::CoolDelay => Some(outlasting(Bloom::default().cool_delay_us)),
            Self::RecoverDelay if interval_us < recoil.recover_delay_us + recoil.recover_us => {
                Some(outlasting(recoil.recover_delay_us))
            }
            Self::RecoverDelay => Some(recoil.recover_delay_us),
            _ => None,
        }
    }
}
