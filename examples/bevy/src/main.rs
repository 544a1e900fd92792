//! A turret in Bevy's types. Run it with `cargo run --manifest-path examples/bevy/Cargo.toml`.

use bevy_math::{Dir3, Quat, Vec3};
use scattershot::{Aim, Error, Keyed, Sampler, Spread, UniformRotation};

const SIGMA: f32 = 0.004;
const RANGE: f32 = 25.0;
const SHOTS: u16 = 10_000;

/// Arrays convert with no feature at all. Bevy looks along -z.
fn aim_of(rotation: Quat) -> Result<Aim, Error> {
    let axis = |local: Vec3| (rotation * local).to_array().into();
    Aim::from_axes(axis(Vec3::NEG_Z), axis(Vec3::X), axis(Vec3::Y))
}

fn fire(rifle: &Spread, aim: &Aim, rng: &mut Keyed) -> Dir3 {
    // It is already unit, and normalising it again could change its bits.
    Dir3::new_unchecked(Vec3::from_array(rifle.shots(aim).sample(rng).to_array()))
}

fn main() -> Result<(), Error> {
    let mut rng = Keyed::new(2024, 7, 0);
    // With mint on both sides, a quaternion's order is not yours to get wrong.
    let rotation = Quat::from(mint::Quaternion::from(UniformRotation.sample(&mut rng)));
    let aim = aim_of(rotation)?;
    let tall_rifle = Spread::gaussian(SIGMA, 2.0 * SIGMA)?;

    let mut squares = Vec3::ZERO;
    for _ in 0..SHOTS {
        let seen = rotation.inverse() * fire(&tall_rifle, &aim, &mut rng);
        let hole = seen * (RANGE / -seen.z);
        squares += hole * hole;
    }
    let [across, up, _] = (squares / f32::from(SHOTS)).to_array().map(f32::sqrt);
    println!("At {RANGE} m, sigma is {:.1} cm across and {:.1} cm up", 100.0 * across, 100.0 * up);

    // The standard error of each is 0.7%.
    assert!((across / (SIGMA * RANGE) - 1.0).abs() < 0.03);
    assert!((up / (2.0 * SIGMA * RANGE) - 1.0).abs() < 0.03);
    Ok(())
}
