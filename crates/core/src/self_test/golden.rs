//! The stages of each part, with their frozen hashes. To add to the test, change a stage, then run
//! `UPDATE_GOLDEN=1 cargo test -p scattershot --test api golden`. Any other change breaks users'
//! replays.
//!
//! Each stage uses only those before it, so the first to differ is the one at fault.

use super::error::SelfTestError::*;
use super::stage::Stage;
use super::{
    emitters, generators, geometry, modifiers, samplers, shooters, sizing, spreads, weapons,
};

/// Every part starts with these.
pub const BASICS: &[Stage] = &[
    Stage { hash: 0x85add1d52af5a7d7, run: generators::words, error: Generators },
    Stage { hash: 0x6d0ab5ce3c75e048, run: geometry::set_up, error: Geometry },
    Stage { hash: 0x6f3521b1ce87b29c, run: samplers::directions, error: Samplers },
];

pub const SAMPLERS: &[Stage] =
    &[Stage { hash: 0x57a0b333c887962f, run: samplers::shapes, error: Samplers }];

pub const EMITTERS: &[Stage] = &[
    Stage { hash: 0x6ab21a5fb39acaa7, run: emitters::shapes, error: Samplers },
    Stage { hash: 0xd9f0dd0f49f3665f, run: emitters::tables, error: Samplers },
];

pub const SPREADS: &[Stage] = &[
    Stage { hash: 0x8dc8c0e20e263fba, run: geometry::packing, error: Packing },
    Stage { hash: 0x63b197bb5ae550a0, run: spreads::offsets_and_shots, error: Spreads },
    Stage { hash: 0x0000000000000000, run: shooters::whole_shots, error: Fills },
];

pub const SIZING: &[Stage] = &[
    Stage { hash: 0x655272fa654f87b5, run: sizing::sizes, error: Specifying },
    Stage { hash: 0x25a50a3b134cc932, run: sizing::certain_shots, error: Spreads },
];

pub const WEAPONS: &[Stage] = &[
    Stage { hash: 0xa0fc6e610dc2987d, run: weapons::shots, error: Weapons },
    Stage { hash: 0xeedc1ad8fbbe4ae5, run: weapons::saving, error: Saving },
    Stage { hash: 0x0ac83a6abe15cb23, run: modifiers::matches, error: Weapons },
];
