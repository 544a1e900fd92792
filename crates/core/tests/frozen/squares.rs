//! Square spreads and the triangular fan.

use scattershot::weapon::Pattern;
use scattershot::*;

use super::digest::assert_recorded;
use super::even::{certain, sets, trials};
use super::streams::{draws, sprays};
use super::{aim, weapon};

fn of_spread(spread: Spread, line: Spread) -> Result<Vec<(&'static str, String)>, Error> {
    let (aim, kicks) = (aim(), [[0.0, 0.02], [0.01, 0.015], [0.02, 0.0]].map(Vector2::from));
    let gun = |pellets, pattern| weapon([spread, pellets, line], &kicks, pattern);
    let (low, high) = (Vector2::new(0.0199, -0.01), Vector2::new(0.03, -0.009));
    let centre = aim.forward() * 100.0;
    Ok(vec![
        ("offsets", draws(spread)),
        ("shots", draws(spread.scaled(1.7)?.shots(&aim))),
        ("by half angle", draws(spread.with_half_angle(Angle::from_degrees(2.0))?)),
        ("by share", draws(spread.with_share_in_radius(0.95, 0.12, 50.0)?)),
        ("by corner", draws(spread.with_share_in_radius(1.0, 0.12, 50.0)?)),
        ("line by share", draws(line.with_share_in_radius(0.8, 0.12, 50.0)?)),
        ("even sets", sets(spread)),
        ("even sets on a line", sets(line)),
        ("independent pellets", sprays(gun(spread, Pattern::Independent), aim)),
        ("even pellets", sprays(gun(spread, Pattern::Even), aim)),
        ("even pellets on a line", sprays(gun(line, Pattern::Even), aim)),
        ("trials", trials(gun(spread, Pattern::Even), aim, line)),
        ("rare hit", certain(|key| spread.certain_shot_for_rect(key, &aim, low, high, true))),
        ("rare miss", certain(|key| spread.certain_shot_for_sphere(key, &aim, centre, 2.2, false))),
    ])
}

fn of_fan(fan: Fan) -> Result<Vec<(&'static str, String)>, Error> {
    let facing = Direction2::new(Vector2::<f32>::new(-3.0, 4.0))?;
    let kicks = [20.0, -15.0, 5.0].map(Angle::from_mrad);
    Ok(vec![
        ("angles", draws(fan)),
        ("shots", draws(fan.shots(facing))),
        ("by share", draws(fan.with_share_in_half_angle(0.8, Angle::from_degrees(2.0))?)),
        ("even sets", sets(fan)),
        ("even pellets", sprays(weapon([fan; 3], &kicks, Pattern::Even), facing)),
    ])
}

#[test]
fn squares_are_as_recorded() -> Result<(), Error> {
    let (uniform, triangular) = (Spread::uniform_box, Spread::triangular);
    let shapes = [
        ("box", of_spread(uniform(0.02, 0.01)?, uniform(0.0, 0.01)?)?),
        ("triangular", of_spread(triangular(0.02, 0.01)?, triangular(0.01, 0.0)?)?),
        ("triangular fan", of_fan(Fan::triangular(Angle::from_mrad(50.0))?)?),
    ];
    let lines = shapes.into_iter().flat_map(|(shape, streams)| {
        streams.into_iter().map(move |(name, value)| (format!("{shape}, {name}"), value))
    });
    assert_recorded(&Vec::from_iter(lines), include_str!("squares-1.txt"));
    Ok(())
}
