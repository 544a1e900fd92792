//! Weapons from shipped games, against plain references and against their published figures.

mod figures;
pub mod recipes;
mod references;

use crate::weapon::support::{MS, key};
use rand_core::Rng;
use recipes::Stance;
use references::{Rule, STEP_US};
use scattershot::weapon::{Conditions, Disturbance, State, Weapon};
use scattershot::{Aim, Keyed};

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
            let stance = Stance { moving: below(3) == 0, crouching: below(3) == 0 };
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

struct Port {
    weapon: Weapon,
    conditions: fn(Stance) -> Conditions,
    landing: Disturbance,
}

impl Port {
    fn of(weapon: Weapon) -> Self {
        Self { weapon, conditions: |_| Conditions::default(), landing: Disturbance::default() }
    }

    /// The worst relative error of the spread, and the worst of the recoil in mrad, over every shot
    /// and a reading each 10 ms.
    fn worst_errors<R: Rule>(&self, name: &str, patterns: u64) -> [f64; 2] {
        let (weapon, mut worst) = (&self.weapon, [0.0_f64; 2]);
        for seed in 0..patterns {
            let (mut rule, mut state) = (R::default(), State::default());
            let (mut stance, mut time_us) = (Stance::default(), 0);
            for (wait_us, act) in pattern(seed) {
                let conditions = (self.conditions)(stance);
                for steps_left in (0..wait_us / STEP_US).rev() {
                    rule.step(stance);
                    time_us += STEP_US;
                    if steps_left % 100 == 0 {
                        let reading = weapon.read_with(&state, time_us, &conditions).unwrap();
                        let ratio = f64::from(reading.spread.scale().x) / rule.spread(stance);
                        let ([x, y], found) = (rule.recoil(), reading.recoil);
                        let gap = (f64::from(found.x) - x).hypot(f64::from(found.y) - y);
                        worst = [worst[0].max((ratio - 1.0).abs()), worst[1].max(gap * 1000.0)];
                    }
                }
                match act {
                    Act::Fire => {
                        rule.fire(stance);
                        let aim = Aim::default();
                        _ = weapon
                            .fire_with(&mut state, &aim, time_us, &conditions, key(0))
                            .unwrap();
                    }
                    Act::Land => {
                        rule.land();
                        weapon.disturb(&mut state, time_us, &conditions, &self.landing).unwrap();
                    }
                    Act::Take(next) => {
                        let nothing = Disturbance::default();
                        weapon.disturb(&mut state, time_us, &conditions, &nothing).unwrap();
                        stance = next;
                    }
                }
            }
        }
        println!(
            "{name}: spread within {:.4}%, recoil within {:.2} mrad",
            worst[0] * 100.0,
            worst[1]
        );
        worst
    }

    #[track_caller]
    fn assert_follows<R: Rule>(&self, name: &str) {
        let [spread, recoil_mrad] = self.worst_errors::<R>(name, 200);
        assert!(spread < 0.01 && recoil_mrad < 0.1, "{spread}, {recoil_mrad} mrad");
    }
}

fn tactical_port() -> Port {
    let (weapon, landing) = (recipes::tactical_rifle(), recipes::landing());
    Port { weapon, conditions: recipes::tactical_conditions, landing }
}

#[test]
fn the_tactical_rifle_follows_its_rule() {
    tactical_port().assert_follows::<references::TacticalRifle>("tactical rifle");
}

#[test]
fn the_heat_rifle_follows_its_rule() {
    Port::of(recipes::heat_rifle()).assert_follows::<references::HeatRifle>("heat rifle");
}

#[test]
fn the_tank_follows_its_rule() {
    let port = Port { conditions: recipes::tank_conditions, ..Port::of(recipes::tank()) };
    port.assert_follows::<references::Tank>("tank");
}

#[test]
fn the_machine_gun_follows_its_rule() {
    Port::of(recipes::machine_gun()).assert_follows::<references::MachineGun>("machine gun");
}

#[test]
fn the_comparison_catches_rates_that_are_3_percent_off() {
    let conditions = |stance| {
        let mut conditions = recipes::tactical_conditions(stance);
        conditions.recovery *= 1.03;
        conditions.recoil_recovery *= 1.03;
        conditions
    };
    let wrong = Port { conditions, ..tactical_port() };
    let [spread, recoil_mrad] = wrong.worst_errors::<references::TacticalRifle>("a wrong port", 5);
    assert!(spread > 0.01 && recoil_mrad > 3.0);
}
