//! What a designer's tools ask of weapon files: what is wrong with them, how they shoot, and their
//! text in the latest version. Like the core, it opens no file.

#![no_std]

extern crate alloc;

mod any_weapon;
mod arsenal;
mod changes;
mod doubts;
mod figures;
mod remark;
mod space;
mod spray;
mod upgrade;
mod version_1;

pub use any_weapon::AnyWeapon;
pub use arsenal::{Arsenal, Review, tidy_path};
pub use changes::Changes;
pub use figures::{Figures, Stance, full_value};
pub use remark::{Remark, Severity};
pub use spray::{Course, SprayShot, USUAL_RPM};
pub use upgrade::{Upgrade, upgrade};
