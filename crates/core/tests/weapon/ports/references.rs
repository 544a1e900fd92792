//! Each recipe's rule, stepped in `f64`, with nothing from the library.

pub const STEP_US: i64 = 100;
const DT: f64 = STEP_US as f64 * 1e-6;

/// Which of a rule's inputs are on.
pub type Stance = [bool; 3];

pub trait Rule: Default {
    /// The names that its file has for the entries of a [`Stance`].
    const INPUTS: &[&str];
    const LANDS: bool = false;

    fn step(&mut self, stance: Stance);
    fn fire(&mut self, stance: Stance);
    fn land(&mut self) {}
    /// The scale of the shared error.
    fn spread(&self, stance: Stance) -> f64;
    fn recoil(&self) -> [f64; 2] {
        [0.0; 2]
    }
}

#[derive(Default)]
pub struct TacticalRifle {
    penalty: f64,
    place: f64,
    /// The whole part of the place, as the last shot left it.
    shots: f64,
    since_shot_us: i64,
    speed: [f64; 2],
    recoil: [f64; 2],
}

/// To the right of straight up.
const KICK_DEGREES: [f64; 16] =
    [0., 10., -10., 5., 20., 25., -30., -45., -50., 20., 55., 60., 45., 10., -40., -60.];

impl Rule for TacticalRifle {
    const INPUTS: &[&str] = &["run", "crouch", "air"];
    const LANDS: bool = true;

    fn step(&mut self, [_, crouch, air]: Stance) {
        let [early, late] = if crouch { [0.305, 0.42] } else { [0.368, 0.506] };
        let on_foot = early + (late - early) * ((self.shots - 2.0) / 3.0).clamp(0.0, 1.0);
        let (floor, to_a_tenth) = if air { (0.14076, 1.221) } else { (0.0, on_foot) };
        self.penalty = floor + (self.penalty - floor).max(0.0) * 0.1_f64.powf(DT / to_a_tenth);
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
        self.shots = self.place.floor();
        self.penalty += 0.0078;
        self.since_shot_us = 0;
    }

    fn land(&mut self) {
        self.penalty += 0.073;
    }

    fn spread(&self, [run, crouch, _]: Stance) -> f64 {
        (if crouch { 0.00481 } else { 0.00641 }) + self.penalty + if run { 0.17506 } else { 0.0 }
    }

    fn recoil(&self) -> [f64; 2] {
        self.recoil
    }
}

#[derive(Default)]
pub struct HeatRifle {
    heat: f64,
    sights: f64,
    since_shot_us: i64,
}

impl Rule for HeatRifle {
    const INPUTS: &[&str] = &["sights", "crouch", "air"];

    fn step(&mut self, [sights, ..]: Stance) {
        if self.since_shot_us >= 150_000 {
            self.heat = f64::max(0.0, self.heat - (6.0 - 0.4 * self.heat) * DT);
        }
        self.sights = (self.sights + if sights { DT } else { -DT } / 0.2).clamp(0.0, 1.0);
        self.since_shot_us += STEP_US;
    }

    fn fire(&mut self, _: Stance) {
        self.heat = f64::min(10.0, self.heat + 0.5 + 0.15 * self.heat);
        self.since_shot_us = 0;
    }

    fn spread(&self, [_, crouch, air]: Stance) -> f64 {
        let h = self.heat;
        let full_degrees = if h < 5.0 { 2.5 + h / 5.0 } else { 3.5 + 6.5 * (h - 5.0) / 5.0 };
        let posture = if crouch { 0.8 } else { 1.0 } * if air { 1.6 } else { 1.0 };
        (full_degrees * posture * (1.0 - 0.35 * self.sights) / 2.0).to_radians().tan()
    }
}

#[derive(Default)]
pub struct Tank {
    scale: f64,
}

impl Tank {
    fn least([turret, drive, _]: Stance, shot: f64) -> f64 {
        let terms = [1.0, if turret { 5.28 } else { 0.0 }, if drive { 6.0 } else { 0.0 }, shot];
        terms.iter().map(|term| term * term).sum::<f64>().sqrt()
    }
}

impl Rule for Tank {
    const INPUTS: &[&str] = &["turret", "drive"];

    fn step(&mut self, stance: Stance) {
        self.scale = f64::max(self.scale * (-DT / 4.5).exp(), Self::least(stance, 0.0));
    }

    fn fire(&mut self, stance: Stance) {
        self.scale = self.scale.max(Self::least(stance, 4.0));
    }

    fn spread(&self, stance: Stance) -> f64 {
        self.scale.max(Self::least(stance, 0.0)) * 0.0018
    }
}

/// Xonotic's, from `machinegun.qc`, `calculations.qc` and `bal-wep-xonotic.cfg`.
#[derive(Default)]
pub struct MachineGun {
    /// What the last shot left, and the seconds since.
    last: (f64, f64),
}

impl MachineGun {
    fn extra(&self) -> f64 {
        (self.last.0 - 0.048 * self.last.1).clamp(0.0, 0.03)
    }
}

impl Rule for MachineGun {
    const INPUTS: &[&str] = &["burst"];

    fn step(&mut self, _: Stance) {
        self.last.1 += DT;
    }

    fn fire(&mut self, _: Stance) {
        self.last = (self.extra() + 0.012, 0.0);
    }

    fn spread(&self, [burst, ..]: Stance) -> f64 {
        if burst { 0.0 } else { (0.02 + self.extra()) / 5_f64.sqrt() }
    }
}

/// Space Station 14's, from `GunSystem.cs` and `lmgs.yml`. Its angles are whole widths in degrees.
#[derive(Default)]
pub struct TopDownMachineGun {
    /// How far the last shot was above the least, and the seconds since it.
    last: Option<(f64, f64)>,
}

impl TopDownMachineGun {
    /// The game counts from the time at which the gun was ready again.
    fn extra(&self) -> f64 {
        let since_ready = |seconds: f64| (seconds - 1.0 / 8.0).max(0.0);
        self.last.map_or(0.0, |(extra, t)| (extra + 4.0 - 16.0 * since_ready(t)).clamp(0.0, 21.0))
    }
}

impl Rule for TopDownMachineGun {
    const INPUTS: &[&str] = &["both_hands"];

    fn step(&mut self, _: Stance) {
        self.last = self.last.map(|(extra, t)| (extra, t + DT));
    }

    fn fire(&mut self, _: Stance) {
        self.last = Some((self.extra(), 0.0));
    }

    fn spread(&self, [both_hands, ..]: Stance) -> f64 {
        ((if both_hands { 4.0 } else { 24.0 } + self.extra()) / 2.0).to_radians()
    }
}
