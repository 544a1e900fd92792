//! Random directions by each method, and by one that is wrong.

use scattershot::{Direction2, Error, FloatRange, Keyed, Sampler, UnitCircle, Vector2, classic};

use crate::page;

/// A multiple of 16, so that no bin is partly nearer an axis and partly nearer a diagonal.
const BINS: usize = 48;
const MAX_DOTS: u32 = 50_000;

/// Draws `samples` directions by `method`. Writes a scatter of the first, a histogram in which 1
/// is a fair share, and the share that is nearer a diagonal than an axis.
pub fn sample() -> Result<(), Error> {
    let draw = method();
    let samples = page::number("samples") as u32;
    let dots = samples.min(MAX_DOTS);
    let mut rng = Keyed::new(page::number("seed") as u64, 0, 0);
    let mut counts = [0_u32; BINS];

    for index in 0..samples {
        let direction = draw(&mut rng)?;
        let turns = direction.heading().degrees() / 360.0 + 1.0;
        counts[(turns * BINS as f32) as usize % BINS] += 1;
        if index < dots {
            // On the circle itself they would hide each other. Fair ones fill this disc evenly.
            let radius = libm::sqrtf((index + 1) as f32 / dots as f32);
            page::write("dots", (direction * radius).to_array());
        }
    }

    let share = |count: u32| f64::from(count) / f64::from(samples);
    let is_diagonal = |bin: &usize| matches!(bin * 16 / BINS % 4, 1 | 2);
    page::write("histogram", counts.map(|count| share(count) * BINS as f64));
    page::write("diagonal", [share((0..BINS).filter(is_diagonal).map(|bin| counts[bin]).sum())]);
    Ok(())
}

fn method() -> fn(&mut Keyed) -> Result<Direction2, Error> {
    let is = |method| page::chose("method", method);
    if is("library") {
        |rng| Ok(UnitCircle.sample(rng))
    } else if is("angle") {
        |rng| Ok(classic::direction_by_angle(rng))
    } else if is("discard") {
        |rng| Ok(classic::direction_by_discard(rng))
    } else if is("von_neumann") {
        |rng| Ok(classic::direction_by_von_neumann(rng))
    } else {
        biased_toward_diagonals
    }
}

/// Wrong: a square has more of its area toward its corners. Do not copy this.
fn biased_toward_diagonals(rng: &mut Keyed) -> Result<Direction2, Error> {
    let side = FloatRange::new(-1.0, 1.0)?;
    Direction2::new(Vector2::new(side.sample(rng), side.sample(rng)))
}
