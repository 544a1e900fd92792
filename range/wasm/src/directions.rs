//! How evenly each method spreads its directions, and what it costs.

use core::f64::consts::SQRT_2;

use scattershot::rand_core::Rng;
use scattershot::{Error, Keyed, Vector2, from_fn};

use crate::{methods, page};

/// A multiple of 16, so that no bin is partly nearer an axis and partly nearer a diagonal.
const BINS: usize = 48;
/// A normal value is within this many deviations 999 times in 1000. At the usual 95 in 100, one seed
/// in a handful would cast doubt on one of the four fair methods.
const DEVIATIONS: f64 = 3.29;
const MAX_DOTS: u32 = 50_000;
const SHOWN_STEPS: f64 = 1e4;
const FAIR_DIAGONAL_SHARE: f64 = 0.5;
/// The normalised square's: 1 - tan(pi / 8).
const BIASED_DIAGONAL_SHARE: f64 = 2.0 - SQRT_2;

/// Draws `samples` directions by `method`. Writes a scatter of the first, a histogram in which 1
/// is a fair share, the share that is nearer a diagonal than an axis, and the words that each drew.
pub fn sample() -> Result<(), Error> {
    let samples = page::number("samples") as u32;
    let dots = samples.min(MAX_DOTS);
    let (mut stream, mut words) = (stream(), 0);
    let mut rng = from_fn(|| {
        words += 1;
        stream.next_u64()
    });
    let (mut counts, mut drawn) = ([0_u32; BINS], 0);

    methods::draw(samples, &mut rng, |direction| {
        let turns = direction.heading().degrees() / 360.0 + 1.0;
        counts[(turns * BINS as f32) as usize % BINS] += 1;
        drawn += 1;
        if drawn <= dots {
            // On the circle itself they would hide each other. Fair ones fill this disc evenly.
            let radius = libm::sqrtf(drawn as f32 / dots as f32);
            page::write("dots", (direction * radius).to_array());
        }
    })?;

    let share = |count: u32| f64::from(count) / f64::from(samples);
    let is_diagonal = |bin: &usize| matches!(bin * 16 / BINS % 4, 1 | 2);
    let diagonal = share((0..BINS).filter(is_diagonal).map(|bin| counts[bin]).sum());
    let excess = (as_shown(diagonal) - as_shown(FAIR_DIAGONAL_SHARE)).abs();
    let is_luck = excess <= as_shown(share_luck(FAIR_DIAGONAL_SHARE));
    page::write("histogram", counts.map(|count| share(count) * BINS as f64));
    page::write("diagonal", [as_shown(diagonal) / SHOWN_STEPS]);
    page::write("is_luck", [is_luck]);
    page::write("words", [share(words)]);
    Ok(())
}

/// Writes how far luck moves a fair method's figures, and whether it could hide the square's bias.
pub fn measure_luck() -> Result<(), Error> {
    let diagonal = share_luck(FAIR_DIAGONAL_SHARE);
    let bar = share_luck(1.0 / BINS as f64) * BINS as f64;
    page::write("diagonal", [as_shown(diagonal) / SHOWN_STEPS]);
    page::write("band", [(1.0 - bar).max(0.0), 1.0 + bar]);
    page::write("biased", [BIASED_DIAGONAL_SHARE]);
    page::write("hides_bias", [BIASED_DIAGONAL_SHARE - diagonal < FAIR_DIAGONAL_SHARE + diagonal]);
    Ok(())
}

/// Draws `samples` directions by `method` and does nothing else, for the page to time.
pub fn run() -> Result<(), Error> {
    let mut sum = Vector2::ZERO;
    methods::draw(page::number("samples") as u32, &mut stream(), |each| {
        sum += Vector2::from(each)
    })?;
    // So that none is optimised away.
    page::write("sum", sum.to_array());
    Ok(())
}

fn stream() -> Keyed {
    Keyed::new(page::number("seed") as u64, 0, 0)
}

/// How far luck moves the share of `samples` that falls where `chance` of them should.
fn share_luck(chance: f64) -> f64 {
    DEVIATIONS * libm::sqrt(chance * (1.0 - chance) / page::number("samples"))
}

/// In the hundredths of a percent that the page shows, so that a verdict agrees with its figures.
fn as_shown(share: f64) -> f64 {
    libm::round(share * SHOWN_STEPS)
}
