//! A built weapon, a gun's state, and the shots that the two make.
//!
//! A state holds the heat and the recoil as of its last change. A reading or a shot works out the
//! present from that in closed form, so there is no update to call.

pub mod conditions;
mod cooling;
pub mod disturbance;
mod elapsed;
pub mod fire;
mod halves;
mod heat;
mod kicks;
mod layout;
mod limits;
mod motion;
mod saved_state;
pub mod scatter;
pub mod shot;
mod spray;
pub mod state;
mod trials;
mod turning;
pub mod weapon;
