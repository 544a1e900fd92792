//! Each game's rule, stepped in `f64`, with nothing from the library.

use super::recipes::{KICK_DEGREES, Stance, TANK_SIGMA};

pub const STEP_US: i64 = 100;
const DT: f64 = STEP_US as f64 * 1e-6;

pub trait Rule: Default {
    fn step(&mut self, stance: Stance);
    fn fire(&mut self, stance: Stance);
    fn land(&mut self) {}
    /// The size of the shared error.
    fn spread(&self, stance: Stance) -> f64;
    fn recoil(&self) -> [f64; 2] {
        [0.0; 2]
    }
}

#[derive(Default)]
pub struct TacticalRifle {
    penalty: f64,
    place: f64,
    since_shot_us: i64,
    speed: [f64; 2],
    recoil: [f64; 2],
}

impl Rule for TacticalRifle {
    fn step(&mut self, stance: Stance) {
        self.penalty *= 0.1_f64.powf(DT / if stance.crouching { 0.305 } else { 0.368 });
        if self.since_shot_us >= 110_000 {
            self.place *= 0.1_f64.powf(DT / 0.5);
        }
        self.since_shot_us += STEP_US;
        for (x, v) in self.recoil.iter_mut().zip(&mut self.speed) {
            *x += (*v - 8.0 * *x) * DT;
            *v -= 4.5 * *v * DT;
        }
        let length = self.recoil[0].hypot(self.recoil[1]);
        let left = if length > 0.63 * DT { 1.0 - 0.63 * DT / length } else { 0.0 };
        self.recoil = self.recoil.map(|x| x * left);
    }

    fn fire(&mut self, _: Stance) {
        let k = self.place as usize;
        let size = 1.05 * f64::min(1.0, 0.7 + 0.1 * k as f64);
        let (sin, cos) = KICK_DEGREES[if k < 16 { k } else { 8 + k % 8 }].to_radians().sin_cos();
        self.speed = [self.speed[0] + size * sin, self.speed[1] + size * cos];
        self.place += 1.0;
        self.penalty += 0.0078;
        self.since_shot_us = 0;
    }

    fn land(&mut self) {
        self.penalty += 0.14076;
    }

    fn spread(&self, stance: Stance) -> f64 {
        let base = if stance.crouching { 0.00481 } else { 0.00641 };
        base + self.penalty + if stance.moving { 0.17506 } else { 0.0 }
    }

    fn recoil(&self) -> [f64; 2] {
        self.recoil
    }
}

#[derive(Default)]
pub struct HeatRifle {
    heat: f64,
    since_shot_us: i64,
}

impl Rule for HeatRifle {
    fn step(&mut self, _: Stance) {
        if self.since_shot_us >= 150_000 {
            self.heat = f64::max(0.0, self.heat - (6.0 - 0.4 * self.heat) * DT);
        }
        self.since_shot_us += STEP_US;
    }

    fn fire(&mut self, _: Stance) {
        self.heat = f64::min(10.0, self.heat + 0.5 + 0.15 * self.heat);
        self.since_shot_us = 0;
    }

    fn spread(&self, _: Stance) -> f64 {
        let h = self.heat;
        let full_degrees = if h < 5.0 { 2.5 + h / 5.0 } else { 3.5 + 6.5 * (h - 5.0) / 5.0 };
        (full_degrees / 2.0).to_radians().tan()
    }
}

#[derive(Default)]
pub struct Tank {
    scale: f64,
}

impl Tank {
    fn least(stance: Stance, shot: f64) -> f64 {
        let turning = if stance.moving { 5.28_f64 } else { 0.0 };
        (1.0 + turning * turning + shot * shot).sqrt()
    }
}

impl Rule for Tank {
    fn step(&mut self, stance: Stance) {
        self.scale = f64::max(self.scale * (-DT / 4.5).exp(), Self::least(stance, 0.0));
    }

    fn fire(&mut self, stance: Stance) {
        self.scale = self.scale.max(Self::least(stance, 4.0));
    }

    fn spread(&self, stance: Stance) -> f64 {
        self.scale.max(Self::least(stance, 0.0)) * f64::from(TANK_SIGMA)
    }
}

#[derive(Default)]
pub struct MachineGun {
    /// What the last shot saw, and the seconds since.
    last: Option<(f64, f64)>,
}

impl MachineGun {
    fn extra(&self) -> f64 {
        self.last.map_or(0.0, |(extra, t)| (extra + 0.012 - 0.048 * t).clamp(0.0, 0.03))
    }
}

impl Rule for MachineGun {
    fn step(&mut self, _: Stance) {
        self.last = self.last.map(|(extra, t)| (extra, t + DT));
    }

    fn fire(&mut self, _: Stance) {
        self.last = Some((self.extra(), 0.0));
    }

    fn spread(&self, _: Stance) -> f64 {
        0.02 + self.extra()
    }
}
