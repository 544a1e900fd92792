//! The example weapons that the manual's recipes describe.

use scattershot::Fan;
use scattershot::weapon::Weapon;

macro_rules! example {
    ($name:literal) => {
        Weapon::from_json(include_str!(concat!("../../../../../examples/weapons/", $name))).unwrap()
    };
}

pub fn tactical_rifle() -> Weapon {
    example!("tactical-rifle.json")
}

pub fn heat_rifle() -> Weapon {
    example!("heat-rifle.json")
}

pub fn tank() -> Weapon {
    example!("tank.json")
}

pub fn machine_gun() -> Weapon {
    example!("machine-gun.json")
}

pub fn top_down_machine_gun() -> Weapon<Fan> {
    example!("machine-gun-2d.json")
}
