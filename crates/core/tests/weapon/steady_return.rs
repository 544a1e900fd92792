//! A recoil that rises while it returns at a steady speed, against a fine simulation.

use super::support::*;
use scattershot::rand_core::Rng;
use scattershot::weapon::{Conditions, Disturbance, Recoil, Scatter, State, Weapon};
use scattershot::{Fan, Keyed, Spread};
use std::f64::consts::{LN_2, PI};

const WEAPONS: u64 = 1000;
/// The simulation's steps between two readings. Each reading is a quarter later than the last.
const STEPS: u32 = 64;

/// The rule, in small plain steps of `f64`.
#[derive(Clone, Copy, Default)]
struct Simulation {
    offset: [f64; 2],
    pending: [f64; 2],
}

impl Simulation {
    fn run(&mut self, recoil: &Recoil, pace: f64, us: i64, steps: u32) {
        let us = us as f64 / f64::from(steps);
        let left = |us: f64, half_life_us: u32| match half_life_us {
            0 => 1.0,
            _ => (-LN_2 * us / f64::from(half_life_us)).exp(),
        };
        let arriving = 1.0 - left(us, recoil.rise_half_life_us);
        let half_left = left(0.5 * us * pace, recoil.recover_half_life_us);
        let back = f64::from(recoil.recover_speed) * pace * us * 1e-6;
        for _ in 0..steps {
            let pushed = [0, 1].map(|at| self.offset[at] * half_left + self.pending[at] * arriving);
            let kept = (1.0 - back / length(pushed)).max(0.0);
            self.offset = pushed.map(|it| it * kept * half_left);
            self.pending = self.pending.map(|it| it - it * arriving);
        }
    }

    fn limited(&self, recoil: &Recoil) -> [f64; 2] {
        let (most, most_long) = (f64::from(recoil.limit), f64::from(recoil.length_limit));
        let kept = if most_long == 0.0 { 1.0 } else { (most_long / length(self.offset)).min(1.0) };
        self.offset.map(|it| (it * kept).clamp(-most, most))
    }
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}

/// A shot or a change of stance, and the rest that follows it.
struct Act {
    fires: bool,
    rest_us: i64,
    pace: f32,
}

struct Spray {
    recoil: Recoil,
    kicks: Vec<[f32; 2]>,
    acts: Vec<Act>,
}

struct Dice(Keyed);

impl Dice {
    fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    /// Each factor of ten is as likely as the next.
    fn size(&mut self, least: f64, most: f64) -> f64 {
        least * (most / least).powf(self.share())
    }

    fn size_or_zero(&mut self, chance: f64, least: f64, most: f64) -> f64 {
        if self.share() < chance { self.size(least, most) } else { 0.0 }
    }
}

impl Spray {
    fn seeded(number: u64) -> Self {
        let mut dice = Dice(Keyed::new(1, 2, number));
        let (rise_us, kick) = (dice.size(1e3, 1e6), dice.size(1e-5, 0.05));
        let mut recoil = Recoil::default();
        (recoil.repeat_last, recoil.recover_us) = (u32::MAX, u32::MAX);
        recoil.rise_half_life_us = rise_us as u32;
        recoil.recover_speed = (kick * LN_2 * 1e6 / rise_us * dice.size(0.003, 3.0)) as f32;
        recoil.recover_half_life_us = (rise_us * dice.size_or_zero(0.5, 0.02, 50.0)) as u32;
        recoil.recover_delay_us = (rise_us * dice.size_or_zero(0.5, 0.02, 5.0)) as u32;
        recoil.length_limit = (kick * dice.size_or_zero(0.1, 0.003, 5.0)) as f32;
        if dice.share() < 0.2 {
            recoil.limit = (kick * dice.size(0.003, 5.0)) as f32;
        }

        // Straight back, nearly so, wandering, or anywhere.
        let (turn, play) = pick(&mut dice.0, &[(PI, 0.0), (PI, 0.3), (0.0, 1.0), (0.0, PI)]);
        let mut angle = pick(&mut dice.0, &[0.0, 2.0 * PI]) * dice.share();
        let unevenness = pick(&mut dice.0, &[1.0, 0.05]);
        let next_kick = |_| {
            angle += turn + play * (2.0 * dice.share() - 1.0);
            let size = kick * dice.size(unevenness, 1.0);
            [angle.cos(), angle.sin()].map(|it| (it * size) as f32)
        };
        let kicks = (0..8).map(next_kick).collect();

        let (count, gap_us) = (dice.size(2.0, 40.0) as usize, rise_us * dice.size(0.05, 8.0));
        let paces = [1.0, 1.0, 1.0, 0.0, 0.1, 0.7, 1.4, 10.0];
        let paces = &paces[..pick(&mut dice.0, &[1, paces.len()])];
        let next_act = |number| Act {
            fires: number < 2 || dice.share() < 0.9,
            rest_us: (if number < count { gap_us * dice.size(0.5, 2.0) } else { 3000.0 * rise_us })
                as i64,
            pace: pick(&mut dice.0, paces),
        };
        Self { recoil, kicks, acts: (1..=count).map(next_act).collect() }
    }

    /// Both kicks are 2 degrees across, in opposite ways, and 1 degree up.
    fn zigzag(last_rest_us: i64) -> Self {
        let mut recoil = Recoil::default();
        (recoil.rise_half_life_us, recoil.recover_delay_us) = (25_000, 0);
        recoil.recover_speed = 10_f32.to_radians();
        let kicks = [[2_f32, 1.0], [-2.0, 1.0]].map(|kick| kick.map(|it| it.to_radians().tan()));
        let acts = [100 * MS, last_rest_us].map(|rest_us| Act { fires: true, rest_us, pace: 1.0 });
        Self { recoil, kicks: kicks.into(), acts: acts.into() }
    }

    fn weapon<S: Scatter>(&self) -> Weapon<S> {
        let kicks: Vec<_> = self.kicks.iter().copied().map(S::from_pair).collect();
        build(|settings| (settings.kicks, settings.recoil) = (&kicks, self.recoil))
    }

    /// The weapon's recoil and the simulation's, at many times in each rest.
    fn paths<S: Scatter<Aim: Default>>(&self, steps: u32) -> Vec<[[f64; 2]; 2]> {
        let (weapon, recoil) = (self.weapon::<S>(), &self.recoil);
        let (mut state, mut simulation) = (State::default(), Simulation::default());
        let (mut conditions, mut kicks) = (Conditions::default(), self.kicks.iter().cycle());
        let (mut time_us, mut returns_at_us, mut paths) = (0, 0, Vec::new());
        for act in &self.acts {
            simulation.offset = simulation.limited(recoil);
            if act.fires {
                let aim = S::Aim::default();
                _ = weapon.fire_with(&mut state, &aim, time_us, &conditions, key(0)).unwrap();
                let kick = S::to_pair(S::from_pair(*kicks.next().unwrap()));
                simulation.pending = [0, 1].map(|at| simulation.pending[at] + f64::from(kick[at]));
                returns_at_us = time_us + i64::from(recoil.recover_delay_us);
            } else {
                weapon.disturb(&mut state, time_us, &conditions, &Disturbance::default()).unwrap();
            }
            conditions.recoil_recovery = act.pace;
            let end_us = time_us + act.rest_us;
            for (until_us, pace) in [(returns_at_us.min(end_us), 0.0), (end_us, act.pace)] {
                let start_us = time_us;
                while time_us < until_us {
                    let us = ((time_us - start_us) / 4).clamp(1, until_us - time_us);
                    simulation.run(recoil, pace.into(), us, steps);
                    time_us += us;
                    let found = weapon.read_with(&state, time_us, &conditions).unwrap().recoil;
                    paths.push([S::to_pair(found).map(f64::from), simulation.limited(recoil)]);
                }
            }
        }
        paths
    }
}

/// The widest gap between two paths, over the second's peak.
fn error(paths: &[[[f64; 2]; 2]]) -> f64 {
    let most =
        |of: fn(&[[f64; 2]; 2]) -> [f64; 2]| paths.iter().map(of).map(length).fold(0.0, f64::max);
    let gap = most(|[found, right]| [found[0] - right[0], found[1] - right[1]]);
    if gap == 0.0 { 0.0 } else { gap / most(|[_, right]| *right) }
}

fn assert_within_one_percent<S: Scatter<Aim: Default>>() {
    let errors = (0..WEAPONS).map(|number| error(&Spray::seeded(number).paths::<S>(STEPS)));
    let errors: Vec<_> = errors.collect();
    let worst = errors.iter().copied().fold(0.0, f64::max);
    let failures = errors.iter().filter(|error| !(0.0..=0.01).contains(*error)).count();
    println!("the worst of {WEAPONS} is {:.2}% of its peak", 100.0 * worst);
    assert_eq!(failures, 0);
}

#[test]
fn any_weapon_is_within_one_percent_of_its_peak_in_3d() {
    assert_within_one_percent::<Spread>();
}

#[test]
fn any_weapon_is_within_one_percent_of_its_peak_in_2d() {
    assert_within_one_percent::<Fan>();
}

#[test]
fn the_simulation_is_fine_enough() {
    for number in 0..50 {
        let [usual, finer] = [STEPS, 8 * STEPS].map(|it| Spray::seeded(number).paths::<Spread>(it));
        let both: Vec<_> = usual.iter().zip(finer).map(|(a, b)| [a[1], b[1]]).collect();
        assert!(error(&both) < 0.002, "{number}: {}", error(&both));
    }
}

#[test]
fn a_zigzag_has_all_but_returned_after_293_ms() {
    let paths = Spray::zigzag(193 * MS).paths::<Spread>(STEPS);
    let [[x, y], _] = *paths.last().unwrap();
    assert!(error(&paths) < 0.01 && length([x + 0.07e-3, y - 0.07e-3]) < 0.05e-3, "{x}, {y}");
}

/// A jump of a thousandth of the kick would be twenty times what is allowed here.
#[test]
fn the_recoil_never_moves_faster_than_its_rates_allow() {
    let mut spray = Spray::zigzag(0);
    for (kicks, half_life_us) in
        [(spray.kicks.clone(), 0), (vec![[0.03, 0.0], [-0.04, 0.0]], 90_000)]
    {
        (spray.kicks, spray.recoil.recover_half_life_us) = (kicks, half_life_us);
        let (weapon, mut state) = (spray.weapon::<Spread>(), State::default());
        fire(&weapon, &mut state, -100 * MS, 0);
        fire(&weapon, &mut state, 0, 1);
        let path = (0..300 * MS).map(|time_us| weapon.read(&state, time_us, 1.0).unwrap().recoil);
        let path: Vec<_> = path.collect();
        let most = 0.04 * std::f32::consts::LN_2 / 25_000.0 + spray.recoil.recover_speed * 1e-6;
        assert!(path.windows(2).all(|pair| (pair[1] - pair[0]).length() < 1.1 * most));
    }
}
