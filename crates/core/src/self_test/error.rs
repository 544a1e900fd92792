//! What the self-test reports.

use core::ffi::CStr;
use core::fmt;

/// What the [self-test](crate::self_test()) first found to differ. The numbers are the C library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SelfTestError {
    /// Words, skips and forks. These use integers alone.
    Generators = 128,
    /// Building directions, angles and aims. A changed rounding mode shows here.
    Geometry,
    /// Packing directions and aims.
    Packing,
    /// Numbers, directions, cones, shapes, rotations and emitters.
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
