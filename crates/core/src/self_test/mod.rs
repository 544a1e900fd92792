//! A check, for hardware and toolchains that we never see, that every stream has its frozen bits.
//!
//! Each part hashes its results and must match `golden.rs`. Fills have no hash of their own: they
//! must equal the single draws. Every input passes through `black_box`, or the compiler would work
//! the answers out itself and leave nothing to run.

mod digest;
mod emitters;
mod even;
mod generators;
mod geometry;
mod golden;
mod layouts;
mod probe;
mod recovery;
mod samplers;
mod shooters;
mod specifying;
mod weapons;

use self::probe::Probe;
use crate::Error;
use core::ffi::CStr;
use core::fmt;

/// The first part of the [`self_test`] that gave other bits. The numbers are the C library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SelfTestError {
    /// Words, skips and forks. These use integers alone.
    Generators = 128,
    /// Building directions, angles and aims. A changed rounding mode shows here.
    Geometry,
    /// Packing directions and aims.
    Packing,
    /// Numbers, directions, cones, shapes and rotations.
    Samplers,
    /// Spreads and fans.
    Spreads,
    /// Sizing a spread in a designer's terms.
    Specifying,
    /// Pellets, bloom and recoil.
    Weapons,
    /// Saved bytes.
    Saving,
    /// A scalar fill is not its single draws.
    Fills,
    /// Only vector code differs. [Capping](crate::simd::set_cap) the level at scalar avoids it.
    VectorFills,
}

impl SelfTestError {
    /// A short description, as a C string so that both languages print the same one.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::Generators => c"self-test: the generators differ",
            Self::Geometry => c"self-test: geometry differs; check the rounding mode",
            Self::Packing => c"self-test: packing differs",
            Self::Samplers => c"self-test: the samplers differ",
            Self::Spreads => c"self-test: spreads differ",
            Self::Specifying => c"self-test: sizing a spread differs",
            Self::Weapons => c"self-test: weapons differ",
            Self::Saving => c"self-test: saved bytes differ",
            Self::Fills => c"self-test: fills differ from single draws",
            Self::VectorFills => c"self-test: vector fills differ from single draws",
        }
    }
}

impl fmt::Display for SelfTestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl core::error::Error for SelfTestError {}

type Run = fn(&mut Probe) -> Result<(), Error>;

/// Each part uses only those before it, so the first to differ is the one at fault.
const PARTS: [(SelfTestError, Run); golden::HASHES.len()] = [
    (SelfTestError::Generators, generators::words),
    (SelfTestError::Geometry, geometry::set_up),
    (SelfTestError::Packing, geometry::packing),
    (SelfTestError::Samplers, samplers::shapes),
    (SelfTestError::Spreads, samplers::spreads),
    (SelfTestError::Specifying, specifying::sizes),
    (SelfTestError::Weapons, weapons::shots),
    (SelfTestError::Saving, weapons::saving),
];

/// Checks that this build, on this thread, gives the same bits as every other.
///
/// It runs every path that feeds a stream, on both generators and at every vector level that the
/// processor has. The [cap](crate::simd::set_cap) is neither obeyed nor changed, so other threads
/// may go on filling. It takes milliseconds on a desktop, and no heap.
///
/// ```
/// scattershot::self_test()?;
/// # Ok::<(), scattershot::SelfTestError>(())
/// ```
///
/// # Errors
///
/// The part that differed. Results here will then not match other machines'.
pub fn self_test() -> Result<(), SelfTestError> {
    compare_with(&golden::HASHES)
}

fn compare_with(hashes: &[u64; PARTS.len()]) -> Result<(), SelfTestError> {
    let mut probe = Probe::default();
    for (&(part, run), &hash) in PARTS.iter().zip(hashes) {
        if probe.hash_of(run) != Ok(hash) {
            return Err(part);
        }
    }
    shooters::whole_shots(&mut probe).map_err(|_| SelfTestError::Fills)?;
    probe.verdict_on_fills()
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use std::{env, format, fs, string::String};

    /// With `UPDATE_GOLDEN=1`, this rewrites golden.rs instead.
    #[test]
    fn the_golden_hashes_hold() {
        if env::var_os("UPDATE_GOLDEN").is_none() {
            return assert_eq!(self_test(), Ok(()));
        }
        let line = |(part, run)| {
            format!("    {:#018x}, // {part:?}\n", Probe::default().hash_of(run).unwrap())
        };
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/self_test/golden.rs");
        let old = fs::read_to_string(path).unwrap();
        let (head, _) = old.split_once("= [").unwrap();
        fs::write(path, format!("{head}= [\n{}];\n", String::from_iter(PARTS.map(line)))).unwrap();
    }

    #[test]
    fn the_part_that_differs_is_named() {
        let found = PARTS.map(|(_, run)| Probe::default().hash_of(run).unwrap());
        for (index, (part, _)) in PARTS.into_iter().enumerate() {
            let mut hashes = found;
            hashes[index] ^= 1;
            assert_eq!(compare_with(&hashes), Err(part));
        }
    }
}
