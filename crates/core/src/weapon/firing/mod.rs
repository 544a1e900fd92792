//! A built weapon, a gun's state, and the shots that the two make.
//!
//! A state holds the heat and the recoil as of some moment, and the game's inputs. A reading or a
//! shot works out the present from those in closed form, so there is no update to call.

mod answers;
pub mod conditions;
mod cooling;
pub mod disturbance;
mod elapsed;
pub mod fire;
mod growth;
mod halves;
mod heat;
pub mod input;
mod inputs;
mod kicks;
mod layout;
mod limits;
mod modified;
mod motion;
mod offsets;
mod rate;
mod saved_state;
pub mod scatter;
pub mod shot;
mod shuffle;
pub mod snapshot;
mod spray;
pub mod state;
mod tally;
mod trials;
mod turning;
mod view;
pub mod weapon;
mod weights;
mod words;
