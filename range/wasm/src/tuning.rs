//! A weapon, and how it is fired. script/weapon/code.js prints the same calls, as C++ and as Rust.

use scattershot::weapon::{Conditions, State, Weapon};

use crate::page::{self, Refusal};
use crate::{files, stance, units};

pub struct Tuning {
    pub weapon: Weapon,
    pub conditions: Conditions,
    /// What each spray starts from.
    pub rest: State,
    /// The time between shots, for a weapon that has no rate of its own.
    pub interval_us: Option<u32>,
    pub spray_shots: u32,
}

impl Tuning {
    pub fn from_page() -> Result<Self, Refusal> {
        let mut conditions = Conditions::multiplier(page::float("multiplier"));
        conditions.flat = page::float("flat");
        conditions.terms[0] = page::float("term");
        conditions.recoil = page::float("recoil");
        conditions.recovery = page::float("recovery");
        conditions.recoil_recovery = page::float("recoil_recovery");
        let weapon = files::weapon()?;
        Ok(Self {
            interval_us: (weapon.settings().rate == 0.0).then(|| units::interval_us("rate_rpm")),
            rest: stance::settled(&weapon)?,
            weapon,
            conditions,
            spray_shots: page::number("spray_shots") as u32,
        })
    }
}
