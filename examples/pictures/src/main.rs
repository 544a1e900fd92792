//! Draws the manual's pictures with the library: `cargo run -p scattershot-pictures`.

mod chances;
mod chart;
mod emitters;
mod svg;
mod weapons;

use scattershot::weapon::{Pattern, Settings, ShotKey, State, Weapon};
use scattershot::{
    Aim, Angle, Direction2, Direction3, Error, FloatRange, Keyed, Sampler, Spread, UnitCircle,
    Vector2,
};
use std::f32::consts::TAU;
use std::path::{Path, PathBuf};
use svg::Panel;

const SHOTS: usize = 900;

/// A group, with the rings that the library predicts will hold 50% and 95% of it.
fn group(title: &str, caption: &str, spread: Spread) -> Result<Panel, Error> {
    let mut shots = [Vector2::default(); SHOTS];
    spread.fill(&mut Keyed::new(1, 0, 0), &mut shots);
    Ok(Panel::new(title, caption)
        .dots(2.4, shots)
        .ring(spread.radius(0.5)?)
        .ring(spread.radius(0.95)?))
}

/// Every group is sized to the same outer ring.
fn balanced(spread: Result<Spread, Error>) -> Result<Spread, Error> {
    spread?.with_share_in_radius(0.95, 0.72, 1.0)
}

fn pellets(title: &str, caption: &str, pattern: Pattern, count: u32) -> Result<Panel, Error> {
    let mut settings = Settings::default();
    settings.pellet_spread = Spread::power(0.9, 0.9, 0.5)?;
    settings.pellets.count = count;
    settings.pellets.pattern = pattern;
    let (shotgun, aim) = (Weapon::new(&settings)?, Aim::default());
    let shot = shotgun.fire(&mut State::default(), &aim, 0, 1.0, ShotKey::default())?;
    let mut pellets = vec![Direction3::X; shotgun.pellet_count()];
    shotgun.fill_pellets(&shot, &mut pellets)?;
    let holes = pellets.into_iter().map(|pellet| {
        Vector2::new(pellet.dot(aim.right()), pellet.dot(aim.up())) / pellet.dot(aim.forward())
    });
    Ok(Panel::new(title, caption).dots(7.0, holes).ring(0.9))
}

/// A histogram of headings, with a ring at the fair share.
fn headings(
    title: &str,
    caption: &str,
    mut draw: impl FnMut(&mut Keyed) -> Result<Direction2, Error>,
) -> Result<Panel, Error> {
    const BINS: usize = 72;
    const DRAWS: usize = 500_000;
    const FAIR: f32 = 0.65;
    let mut rng = Keyed::new(1, 0, 0);
    let mut counts = [0.0; BINS];
    for _ in 0..DRAWS {
        let turns = draw(&mut rng)?.heading().radians() / TAU + 1.0;
        counts[(turns * BINS as f32).round() as usize % BINS] += 1.0;
    }
    let mut ends = Vec::new();
    for (bin, count) in counts.into_iter().enumerate() {
        let heading =
            Direction2::from_heading(Angle::from_radians(TAU * bin as f32 / BINS as f32))?;
        ends.push(heading * (FAIR * count * BINS as f32 / DRAWS as f32));
    }
    Ok(Panel::new(title, caption).spokes(2.0, ends).ring(FAIR))
}

/// Each picture's file, and the text that belongs in it.
fn pictures() -> Result<Vec<(PathBuf, String)>, Error> {
    let (disc, gaussian) = (Spread::power(1.0, 1.0, 0.5), Spread::gaussian(1.0, 1.0));
    let side = FloatRange::new(-1.0, 1.0)?;
    let in_square =
        |rng: &mut Keyed| Direction2::new(Vector2::new(side.sample(rng), side.sample(rng)));
    let rows = [
        (
            "overview",
            vec![
                group("Uniform", "as likely at the rim as on the aim", balanced(disc)?)?,
                group("Gaussian", "rings predicted for 50% and 95%", balanced(gaussian)?)?,
                pellets("Even pellets", "no clumps, and new for each shot", Pattern::Even, 32)?,
            ],
        ),
        (
            "profiles",
            vec![
                group(
                    "Capped at 2 sigma",
                    "no pile on the rim",
                    balanced(Spread::capped(1.0, 1.0, 2.0))?,
                )?,
                group(
                    "Power, exponent 1",
                    "uniform in radius",
                    balanced(Spread::power(1.0, 1.0, 1.0))?,
                )?,
                group(
                    "Curve",
                    "radii 0, 0.15, 0.25, 0.85, 1",
                    balanced(Spread::curve(1.0, 1.0, &[0.0, 0.15, 0.25, 0.85, 1.0]))?,
                )?,
            ],
        ),
        (
            "pellets",
            vec![
                pellets("Independent", "32 pellets in a uniform disc", Pattern::Independent, 32)?,
                pellets("Even", "the same profile", Pattern::Even, 32)?,
            ],
        ),
        (
            "directions",
            vec![
                headings("A normalised square", "crowds the diagonals", in_square)?,
                headings("UnitCircle", "every heading has its share", |rng| {
                    Ok(UnitCircle.sample(rng))
                })?,
            ],
        ),
        ("even-sets", chances::even_sets()?),
        ("hit-chances", chances::hit_chances()?),
        ("emitted-directions", emitters::directions()?),
        ("emitted-places", emitters::places()?),
        ("fit", emitters::fit()?),
        ("tactical-rifle", weapons::tactical_rifle()?),
        ("heat-rifle", weapons::heat_rifle()?),
        ("tank", weapons::tank()?),
        ("machine-gun", weapons::machine_gun()?),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/pictures");
    Ok(rows
        .map(|(name, panels)| (folder.join(name).with_extension("svg"), svg::row(&panels)))
        .into())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (path, text) in pictures()? {
        std::fs::write(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

#[test]
fn the_committed_pictures_are_what_the_library_draws() {
    for (path, text) in pictures().unwrap() {
        let committed = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(committed == text, "{} is stale", path.display());
    }
}
