//! Scattershot's own commands, as a library so that they and the tests can build on each other.

pub mod bad_text;
pub mod bench;
pub mod catalogue;
pub mod cc;
pub mod cli;
#[cfg(feature = "header")]
pub mod compat;
pub mod demo;
pub mod dist;
pub mod dotnet;
pub mod files;
pub mod fuzz;
#[cfg(feature = "release")]
pub mod godot;
#[cfg(feature = "header")]
pub mod header;
pub mod process;
#[cfg(feature = "range")]
pub mod range;
#[cfg(feature = "release")]
pub mod release;
pub mod sanitizer;
pub mod targets;
pub mod weapon_samples;
pub mod workspace;

/// Every command, in the order of `--help`.
const COMMANDS: &[cli::Command] = &[
    demo::COMMAND,
    #[cfg(feature = "range")]
    range::COMMAND,
    dist::COMMAND,
    dotnet::COMMAND,
    #[cfg(feature = "release")]
    godot::COMMAND,
    #[cfg(feature = "release")]
    release::COMMAND,
    #[cfg(feature = "header")]
    header::COMMAND,
    #[cfg(feature = "header")]
    compat::COMMAND,
    bench::COMMAND,
    targets::COMMAND,
    fuzz::COMMAND,
];
