//! A weapon from its settings. script/weapon/code.js prints the same calls, as C++ and as Rust.

use scattershot::weapon::{Pattern, Settings, Weapon};
use scattershot::{Error, Spread, Vector2};

use crate::{page, size, units};

/// A built weapon, and how it is fired.
pub struct Tuning {
    pub weapon: Weapon,
    /// The spread of a bullet, or of each pellet, before bloom.
    pub spread: Spread,
    pub interval_us: u32,
    pub spray_shots: u32,
}

impl Tuning {
    /// Also writes each argument that took a conversion, for the copied code to spell out.
    pub fn from_page() -> Result<Self, Error> {
        let spread = sized(&profile()?)?;
        let mut settings = Settings::default();

        // With only one of the two spreads in use, the library predicts each pellet exactly.
        settings.pellets.count = page::number("pellets") as u32;
        if settings.pellets.count == 1 {
            settings.spread = spread;
        } else {
            settings.pellet_spread = spread;
            let is_even = page::chose("pattern", "even");
            settings.pellets.pattern = if is_even { Pattern::Even } else { Pattern::Independent };
        }

        let bloom = &mut settings.bloom;
        bloom.max_scale = page::float("bloom_scale");
        bloom.heat_per_shot = exported("heat_per_shot", 1.0 / page::float("bloom_shots"));
        bloom.cool_delay_us = exported("cool_delay_us", units::microseconds("cool_delay_ms"));
        bloom.cool_us = exported("cool_us", units::microseconds("cool_ms"));

        let kicks = [Vector2::new(
            exported("drift", units::offset("drift_deg")?),
            exported("climb", units::offset("climb_deg")?),
        )];
        let shake = exported("shake", units::offset("shake_deg")?);
        settings.kicks = &kicks;
        settings.kick_noise = Spread::gaussian(shake, shake)?;

        let recoil = &mut settings.recoil;
        recoil.limit = exported("recoil_limit", units::offset("recoil_limit_deg")?);
        recoil.recover_delay_us =
            exported("recover_delay_us", units::microseconds("recover_delay_ms"));
        recoil.recover_us = exported("recover_us", units::microseconds("recover_ms"));

        Ok(Self {
            weapon: Weapon::new(&settings)?,
            spread,
            interval_us: exported("interval_us", units::interval_us("rate_rpm")),
            spray_shots: page::number("spray_shots") as u32,
        })
    }
}

/// Checks a weapon, and writes its converted arguments.
pub fn describe() -> Result<(), Error> {
    Tuning::from_page().map(drop)
}

/// Gives `value` back, after writing it to the page for the copied code.
fn exported<T: Copy + Into<f64>>(name: &str, value: T) -> T {
    page::write(name, [value]);
    value
}

fn profile() -> Result<Spread, Error> {
    let is = |profile| page::chose("profile", profile);
    let height = page::float("stretch");
    if is("uniform") {
        Spread::power(1.0, height, 0.5)
    } else if is("gaussian") {
        Spread::gaussian(1.0, height)
    } else if is("capped") {
        Spread::capped(1.0, height, page::float("cap_sigmas"))
    } else if is("power") {
        Spread::power(1.0, height, page::float("exponent"))
    } else {
        let mut radii = [0.0; Spread::MAX_CURVE_RADII];
        let count = page::list("radii", &mut radii).len();
        Spread::curve(1.0, height, &radii.map(|radius| radius as f32)[..count])
    }
}

fn sized(profile: &Spread) -> Result<Spread, Error> {
    let share = exported("share", units::share("share_percent"));
    match size::as_angle() {
        Some(angle) => profile.with_share_in_half_angle(share, angle),
        None => {
            let radius = exported("radius_m", units::metres("size"));
            profile.with_share_in_radius(share, radius, page::float("size_at_m"))
        }
    }
}
