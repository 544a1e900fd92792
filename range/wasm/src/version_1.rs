//! The weapon of a version 1 link, as a file. Stored links depend on each rounding here.

use scattershot::weapon::{Pattern, Settings, Weapon};
use scattershot::{Angle, Error, Spread, Vector2};

use crate::{page, units};

pub fn write_file() -> Result<(), Error> {
    let spread = sized(&profile()?)?;
    let mut settings = Settings::default();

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
    bloom.heat_per_shot = 1.0 / page::float("bloom_shots");
    bloom.cool_delay_us = units::microseconds("cool_delay_ms");
    bloom.cool_us = units::microseconds("cool_ms");

    let kicks = [Vector2::new(offset("drift_deg")?, offset("climb_deg")?)];
    let shake = offset("shake_deg")?;
    settings.kicks = &kicks;
    settings.kick_noise = Spread::gaussian(shake, shake)?;

    let recoil = &mut settings.recoil;
    recoil.limit = offset("recoil_limit_deg")?;
    recoil.recover_delay_us = units::microseconds("recover_delay_ms");
    recoil.recover_us = units::microseconds("recover_ms");

    page::write_text("file", Weapon::new(&settings)?.to_json());
    // A file scales a stretched spread in another order, so its numbers may need another last digit.
    write_neighbours("aspects", 1.0 / page::float("stretch"), 2);
    write_neighbours("sizes", page::float("size"), 12);
    Ok(())
}

/// Writes a number, and then `reach` floats on each side of it, the nearest first.
fn write_neighbours(name: &str, number: f32, reach: u32) {
    page::write_text(name, number);
    let (mut below, mut above) = (number, number);
    for _ in 0..reach {
        (below, above) = (below.next_down(), above.next_up());
        [below, above].iter().for_each(|it| page::write_text(name, it));
    }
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
    let (share, size) = ((page::number("share_percent") / 100.0) as f32, page::float("size"));
    let angles = [
        ("degrees", Angle::from_degrees(size)),
        ("mrad", Angle::from_mrad(size)),
        ("moa", Angle::from_moa(size)),
    ];
    match angles.into_iter().find(|(unit, _)| page::chose("size_unit", unit)) {
        Some((_, angle)) => profile.with_share_in_half_angle(share, angle),
        None => {
            profile.with_share_in_radius(share, units::metres("size"), page::float("size_at_m"))
        }
    }
}

/// A setting in degrees, as an offset, with the tangent that the library itself would take.
fn offset(name: &str) -> Result<f32, Error> {
    let degrees = page::float(name);
    let spread = Spread::default().with_sigma_angle(Angle::from_degrees(degrees.abs()))?;
    Ok(spread.scale().x.copysign(degrees))
}
