//! A Rust game that fires the engine demo's Gaussian group, and prints its first shot.

use scattershot::{Aim, Direction3, Error, Keyed, Point3, Sampler, Spread, Vector3};

fn main() -> Result<(), Error> {
    let (muzzle, target) = (Point3::new(-25.0, 0.0, 1.5), Point3::new(0.0, 0.0, 1.5));
    let aim = Aim::new(target - muzzle, Vector3::new(0.0, 0.0, 1.0))?;
    let rifle = Spread::gaussian(0.004, 0.004)?;

    let mut shots = [Direction3::X; 100];
    rifle.shots(&aim).fill(&mut Keyed::new(2024, 100, 1), &mut shots);

    let [x, y, z]: [f32; 3] = shots[0].into();
    println!("({x:.7}, {y:.7}, {z:.7})");
    Ok(())
}
