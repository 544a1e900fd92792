//! `examples/counter-strike`, against what the game's own gun code gives.
//!
//! The figures are from ReGameDLL_CS, built with `REGAMEDLL_FIXES` and `REGAMEDLL_ADD`. A spread is
//! the half width that a gun passes to `FireBullets3`, and a climb is the mean of 400 magazines.

use super::player::{Player, assert_figure, assert_figures, mrad};
use scattershot::weapon::{Reading, Weapon};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../../examples/counter-strike/", $name)))),*]
    };
}

fn gun(name: &str) -> Weapon {
    let guns = files!["ak47.json", "awp.json", "deagle.json"];
    let parents = files!["gun.json", "automatic.json", "rifle.json", "single.json", "pistol.json"];
    Weapon::from_files(name, [&guns[..], &parents[..]].concat()).unwrap_or_else(|it| panic!("{it}"))
}

/// The inputs `speed`, `air` and `crouch`.
type Stance = [f32; 3];

const STAND: Stance = [0.0, 0.0, 0.0];
const CROUCH: Stance = [0.0, 0.0, 1.0];
const WALK: Stance = [100.0, 0.0, 0.0];
const RUN: Stance = [250.0, 0.0, 0.0];
const JUMP: Stance = [0.0, 1.0, 0.0];
const RUNNING_JUMP: Stance = [250.0, 1.0, 0.0];

fn take(mut player: Player<'_>, [speed, air, crouch]: Stance) -> Player<'_> {
    player.set("speed", speed).set("air", air).set("crouch", crouch);
    player
}

fn magazines(gun: &Weapon, stance: Stance) -> Vec<Vec<Reading>> {
    Player::crowd(gun, 400).map(|player| take(player, stance).spray(30)).collect()
}

#[test]
fn the_ak_47_spreads_and_climbs_as_in_the_game() {
    const SHOTS: [usize; 4] = [1, 2, 5, 29];
    let ak = gun("ak47.json");
    let (still, in_the_air) = ([9.7625, 10.725, 26.8125, 34.375], [182.0, 196.0, 430.0, 540.0]);
    let moving_climb = [0.537, 1.471, 5.25, 5.317];
    for (stance, spreads, climbs) in [
        (STAND, still, [0.08, 0.478, 2.506, 4.584]),
        (CROUCH, still, [0.0, 0.259, 1.768, 4.339]),
        (WALK, still, moving_climb),
        (RUN, [64.85, 67.3, 108.25, 127.5], moving_climb),
        (JUMP, in_the_air, [1.073, 3.052, 7.764, 7.804]),
        (RUNNING_JUMP, in_the_air, moving_climb),
    ] {
        let magazines = magazines(&ak, stance);
        assert_figures(SHOTS.map(|shot| mrad(&magazines[0][shot])), spreads);
        for (shot, expected) in SHOTS.into_iter().zip(climbs) {
            let sum: f32 = magazines.iter().map(|spray| spray[shot].recoil.y.to_degrees()).sum();
            let climb = sum / magazines.len() as f32;
            assert!((climb - expected).abs() <= 0.01 * expected, "{stance:?}, {shot}: {climb}");
        }
    }
}

#[test]
fn the_ak_47_strays_no_further_sideways_than_in_the_game() {
    let readings = magazines(&gun("ak47.json"), STAND).concat();
    let widest = readings.iter().map(|it| it.recoil.x.abs().to_degrees()).fold(0.0, f32::max);
    assert!((widest - 1.38).abs() < 0.03, "{widest}");
}

#[test]
fn the_desert_eagles_penalty_comes_a_shot_late() {
    let deagle = gun("deagle.json");
    let standing = [13.0, 13.0, 20.9625, 28.925, 36.8875, 44.85, 52.8125];
    for (stance, first) in [(STAND, 13.0), (CROUCH, 11.5), (RUN, 25.0), (JUMP, 150.0)] {
        let magazine = take(Player::new(&deagle), stance).spray(7);
        assert_figures(magazine.iter().map(mrad), standing.map(|size| size * first / 13.0));
    }
    assert_figures(Player::new(&deagle).tap(7, 400).iter().map(mrad), [13.0; 7]);
}

#[test]
fn the_awp_needs_its_scope_and_a_still_shooter() {
    let awp = gun("awp.json");
    for (stance, zoomed) in
        [(STAND, 1.0), (CROUCH, 0.0), (WALK, 100.0), (RUN, 250.0), (JUMP, 850.0)]
    {
        let mut player = take(Player::new(&awp), stance);
        assert_figure(mrad(&player.read()), zoomed + 80.0);
        let reading = player.set("zoom", 1.0).after(2);
        assert_figures([mrad(&reading), reading.recoil.y.to_degrees()], [zoomed, 2.0]);
        assert_eq!(player.time_us, 1_450_000);
    }
}
