//! A game's side of a weapon: it says what is happening, and pulls the trigger.

use crate::weapon::support::{MS, key};
use scattershot::Spread;
use scattershot::weapon::{Reading, Scatter, Shot, ShotKey, State, Weapon};

#[derive(Clone)]
pub struct Player<'w, S: Scatter = Spread> {
    weapon: &'w Weapon<S>,
    state: State,
    key: ShotKey,
    pub time_us: i64,
}

impl<'w, S: Scatter<Aim: Default>> Player<'w, S> {
    pub fn new(weapon: &'w Weapon<S>) -> Self {
        Self { weapon, state: State::default(), key: key(0), time_us: 0 }
    }

    /// Players who differ only in their luck.
    pub fn crowd(weapon: &'w Weapon<S>, count: u64) -> impl Iterator<Item = Self> {
        (0..count).map(|shooter| Self { key: ShotKey { shooter, ..key(0) }, ..Self::new(weapon) })
    }

    #[track_caller]
    pub fn set(&mut self, input: &str, value: f32) -> &mut Self {
        self.weapon.set_input(&mut self.state, self.time_us, input, value).unwrap();
        self
    }

    #[track_caller]
    pub fn event(&mut self, name: &str) -> &mut Self {
        self.weapon.event(&mut self.state, self.time_us, name).unwrap();
        self
    }

    pub fn wait(&mut self, ms: i64) -> &mut Self {
        self.time_us += ms * MS;
        self
    }

    pub fn read(&self) -> Reading<S> {
        self.weapon.read(&self.state, self.time_us, 1.0).unwrap()
    }

    pub fn fire(&mut self) -> Shot<S> {
        self.key.shot_number += 1;
        self.weapon.fire(&mut self.state, &S::Aim::default(), self.time_us, 1.0, self.key).unwrap()
    }

    /// Holds the trigger, and stops the clock on the last shot. Returns what each shot saw.
    pub fn spray(&mut self, shots: usize) -> Vec<Reading<S>> {
        self.tap(shots, 0)
    }

    /// The same, with at least `gap_ms` between shots.
    pub fn tap(&mut self, shots: usize, gap_ms: i64) -> Vec<Reading<S>> {
        let see_and_fire = |shot| {
            let from_us = self.wait(if shot == 0 { 0 } else { gap_ms }).time_us;
            self.time_us = self.weapon.next_shot_us(&self.state, from_us).unwrap();
            let reading = self.read();
            _ = self.fire();
            reading
        };
        (0..shots).map(see_and_fire).collect()
    }

    /// The reading just after the last of some shots.
    pub fn after(&mut self, shots: usize) -> Reading<S> {
        self.spray(shots);
        self.read()
    }
}

/// The scale of the shared error, in thousandths.
pub fn mrad(reading: &Reading) -> f32 {
    reading.spread.scale().x * 1000.0
}

/// To the three or four digits that the figures have.
#[track_caller]
pub fn assert_figure(found: f32, expected: f32) {
    assert!((found - expected).abs() <= 0.002 * expected.abs(), "{found} is not {expected}");
}

#[track_caller]
pub fn assert_figures<const N: usize>(found: impl IntoIterator<Item = f32>, expected: [f32; N]) {
    let found: Vec<_> = found.into_iter().collect();
    assert_eq!(found.len(), N);
    found.into_iter().zip(expected).for_each(|(found, expected)| assert_figure(found, expected));
}
