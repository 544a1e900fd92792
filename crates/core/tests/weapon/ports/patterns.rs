//! Each recipe's file beside its rule, through seeded patterns of play.

use super::player::Player;
use super::recipes;
use super::references::{self, Rule, STEP_US, Stance};
use crate::weapon::support::MS;
use rand_core::Rng;
use scattershot::weapon::{Reading, Scatter, Weapon};
use scattershot::{Fan, Keyed};

#[derive(Clone, Copy)]
enum Act {
    Fire,
    Land,
    Take(Stance),
}

/// Sprays, bursts, taps and pauses, with changes of stance and landings. Each act follows a wait.
fn pattern(seed: u64) -> Vec<(i64, Act)> {
    let mut rng = Keyed::new(seed, 0, 0);
    let mut below = |limit: i64| (rng.next_u64() % limit as u64) as i64;
    let mut acts = Vec::new();
    for _ in 0..12 {
        let (shots, interval_ms) = match below(3) {
            0 => (10 + below(30), 100 + below(2) * below(30)),
            1 => (2 + below(4), 100),
            _ => (2 + below(8), 130 + below(400)),
        };
        let longest_ms = [300, 1000, 4000][below(3) as usize];
        let mut wait_us = 100 * MS + below(longest_ms * MS / STEP_US) * STEP_US;
        for _ in 0..shots {
            let stance = [(); 3].map(|()| below(3) == 0);
            if let Some(&act) =
                [Act::Land, Act::Take(stance), Act::Take(stance)].get(below(20) as usize)
            {
                let part_us = (1 + below(wait_us / STEP_US - 1)) * STEP_US;
                acts.push((part_us, act));
                wait_us -= part_us;
            }
            acts.push((wait_us, Act::Fire));
            wait_us = interval_ms * MS;
        }
    }
    acts
}

/// The scale of the shared error, and the recoil.
type Seen = (f32, [f32; 2]);

fn in_3d(reading: Reading) -> Seen {
    (reading.spread.scale().x, reading.recoil.to_array())
}

fn in_2d(reading: Reading<Fan>) -> Seen {
    (reading.spread.scale().radians(), [reading.recoil.radians(), 0.0])
}

/// The worst relative error of the spread, and the worst of the recoil in mrad, over every shot and
/// a reading each 10 ms.
fn worst_errors<R: Rule, S: Scatter<Aim: Default>>(
    weapon: &Weapon<S>,
    seen: fn(Reading<S>) -> Seen,
    patterns: u64,
) -> [f64; 2] {
    let mut worst = [0.0_f64; 2];
    for seed in 0..patterns {
        let (mut rule, mut stance) = (R::default(), Stance::default());
        let mut player = Player::new(weapon);
        for (wait_us, act) in pattern(seed) {
            for steps_left in (0..wait_us / STEP_US).rev() {
                rule.step(stance);
                player.time_us += STEP_US;
                if steps_left % 100 == 0 {
                    let ((size, found), [x, y]) = (seen(player.read()), rule.recoil());
                    let expected = rule.spread(stance);
                    let error = (f64::from(size) - expected).abs() / expected.max(1e-9);
                    let gap = (f64::from(found[0]) - x).hypot(f64::from(found[1]) - y);
                    worst = [worst[0].max(error), worst[1].max(gap * 1000.0)];
                }
            }
            match act {
                Act::Fire => {
                    rule.fire(stance);
                    _ = player.fire();
                }
                Act::Land if R::LANDS => {
                    rule.land();
                    player.event("land");
                }
                Act::Land => {}
                Act::Take(next) => {
                    stance = next;
                    for (name, is_on) in R::INPUTS.iter().zip(stance) {
                        player.set(name, is_on.into());
                    }
                }
            }
        }
    }
    let name = std::any::type_name::<R>();
    println!("{name}: spread within {:.4}%, recoil within {:.2} mrad", worst[0] * 100.0, worst[1]);
    worst
}

#[track_caller]
fn assert_follows<R: Rule, S: Scatter<Aim: Default>>(
    weapon: &Weapon<S>,
    seen: fn(Reading<S>) -> Seen,
) {
    let [spread, recoil_mrad] = worst_errors::<R, S>(weapon, seen, 200);
    assert!(spread < 0.01 && recoil_mrad < 0.1, "{spread}, {recoil_mrad} mrad");
}

#[test]
fn the_tactical_rifle_follows_its_rule() {
    assert_follows::<references::TacticalRifle, _>(&recipes::tactical_rifle(), in_3d);
}

#[test]
fn the_heat_rifle_follows_its_rule() {
    assert_follows::<references::HeatRifle, _>(&recipes::heat_rifle(), in_3d);
}

#[test]
fn the_tank_follows_its_rule() {
    assert_follows::<references::Tank, _>(&recipes::tank(), in_3d);
}

#[test]
fn the_machine_gun_follows_its_rule() {
    assert_follows::<references::MachineGun, _>(&recipes::machine_gun(), in_3d);
}

#[test]
fn the_top_down_machine_gun_follows_its_rule() {
    assert_follows::<references::TopDownMachineGun, _>(&recipes::top_down_machine_gun(), in_2d);
}

#[test]
fn the_comparison_catches_rates_that_are_3_percent_off() {
    let changes = [("times.bloom.cool_half_life", "1.03"), ("times.recoil.recover_speed", "1.03")];
    let wrong = recipes::tactical_rifle().edited(changes).unwrap();
    let [spread, recoil_mrad] = worst_errors::<references::TacticalRifle, _>(&wrong, in_3d, 5);
    assert!(spread > 0.01 && recoil_mrad > 1.0);
}
