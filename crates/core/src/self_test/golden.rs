//! The frozen hash of each part of the self-test. To add to the test, change it, then run
//! `UPDATE_GOLDEN=1 cargo test -p scattershot --lib golden`. Any other change breaks users' replays.

#[rustfmt::skip]
pub const HASHES: [u64; 8] = [
    0x85add1d52af5a7d7, // Generators
    0x6d0ab5ce3c75e048, // Geometry
    0x8dc8c0e20e263fba, // Packing
    0x85c631c8ec092563, // Samplers
    0x2247aa29435ad626, // Spreads
    0x13faa4c97120bc7b, // Specifying
    0x57aa538105b98879, // Weapons
    0x503a760c0f1c3e51, // Saving
];
