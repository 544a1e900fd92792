//! The ways of picking a direction: four that are fair, and one that is wrong.

use scattershot::rand_core::Rng;
use scattershot::{Direction2, Error, FloatRange, Sampler, UnitCircle, Vector2, classic};

use crate::page;

/// Hands `visit` each of `count` directions by the page's `method`.
pub fn draw(count: u32, rng: &mut impl Rng, visit: impl FnMut(Direction2)) -> Result<(), Error> {
    let is = |method| page::chose("method", method);
    if is("library") {
        repeat(count, || Ok(UnitCircle.sample(rng)), visit)
    } else if is("angle") {
        repeat(count, || Ok(classic::direction_by_angle(rng)), visit)
    } else if is("discard") {
        repeat(count, || Ok(classic::direction_by_discard(rng)), visit)
    } else if is("von_neumann") {
        repeat(count, || Ok(classic::direction_by_von_neumann(rng)), visit)
    } else {
        // Wrong: a square has more of its area toward its corners. Do not copy this.
        let side = FloatRange::new(-1.0, 1.0)?;
        repeat(count, || Direction2::new(Vector2::new(side.sample(rng), side.sample(rng))), visit)
    }
}

/// Each method gets a loop of its own, so that timing it times no dispatch.
fn repeat(
    count: u32,
    mut next: impl FnMut() -> Result<Direction2, Error>,
    mut visit: impl FnMut(Direction2),
) -> Result<(), Error> {
    (0..count).try_for_each(|_| next().map(&mut visit))
}
