//! Even sets, trial shots and certain shots.

use scattershot::weapon::{Conditions, Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Direction3, Disc, Error, EvenSampler, Keyed, Sampler, Spread, Vector2};
use std::f32::consts::PI;

use crate::svg::{Ink, Panel};

pub fn even_sets() -> Result<Vec<Panel>, Error> {
    let (disc, mut rng) = (Disc::new(0.9)?, Keyed::new(1, 0, 0));
    let [mut plain, mut even, mut gaussian] = [[Vector2::ZERO; 200]; 3];
    disc.fill(&mut rng, &mut plain);
    disc.fill_even(&mut rng, &mut even);
    Spread::gaussian(0.3, 0.3)?.fill_even(&mut rng, &mut gaussian);
    Ok(vec![
        Panel::new("A plain fill", "200 in a disc, with clumps and gaps")
            .dots(4.0, plain)
            .ring(0.9),
        Panel::new("An even set", "the same disc").dots(4.0, even).ring(0.9),
        Panel::new("An even Gaussian", "crowded only as the profile is").dots(4.0, gaussian),
    ])
}

pub fn hit_chances() -> Result<Vec<Panel>, Error> {
    Ok(vec![trials()?, misses()?])
}

/// Where a shot along the default aim is at 30 m, in metres.
fn hole(shot: Direction3) -> Result<Vector2, Error> {
    Ok(Aim::default().offset_of(shot.into())? * 30.0)
}

fn trials() -> Result<Panel, Error> {
    let mut settings = Settings::default();
    settings.spread = Spread::gaussian(0.01, 0.01)?;
    let (state, conditions, mut rng) =
        (State::default(), Conditions::default(), Keyed::new(1, 0, 0));
    let (aim, none, mut shots) = (Aim::default(), Spread::default(), [Direction3::X; 256]);
    Weapon::new(&settings)?.fill_trials(
        &state,
        &aim,
        0,
        &conditions,
        &none,
        &mut rng,
        &mut shots,
    )?;

    let holes = shots.into_iter().map(hole).collect::<Result<Vec<_>, _>>()?;
    let is_hit = |at: &Vector2| at.y > -0.35 && at.x.hypot((at.y - 0.05).max(0.0)) < 0.3;
    let (hits, misses): (Vec<_>, Vec<_>) = holes.into_iter().partition(is_hit);
    let head = (0..=24_u8).map(|step| PI * f32::from(step) / 24.0);
    let head = head.map(|angle| Vector2::new(0.3 * angle.cos(), 0.05 + 0.3 * angle.sin()));
    let on_wall = |x| Vector2::new(x, -0.35);
    let outline = [on_wall(0.3)].into_iter().chain(head).chain([on_wall(-0.3)]);
    Ok(Panel::new("Trial shots", &format!("{} of 256 hit above the wall", hits.len()))
        .line(Ink::Trace, [on_wall(-1.0), on_wall(1.0)])
        .line(Ink::Trace, outline)
        .dots(4.0, hits)
        .dots(2.0, misses))
}

fn misses() -> Result<Panel, Error> {
    let (rifle, corner) = (Spread::gaussian(0.0051, 0.0051)?, Vector2::new(0.3, 0.9));
    let miss = |shot_number| {
        let (key, corner) = (ShotKey { shot_number, ..ShotKey::default() }, corner / 30.0);
        hole(rifle.certain_shot_for_rect(key, &Aim::default(), -corner, corner, false)?)
    };
    let outline = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]];
    Ok(Panel::new("Certain misses", "of a box that 95% of shots hit")
        .line(Ink::Trace, outline.map(|[x, y]| Vector2::new(x * corner.x, y * corner.y)))
        .dots(2.4, (0..200).map(miss).collect::<Result<Vec<_>, _>>()?))
}
