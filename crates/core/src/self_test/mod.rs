//! A check, for hardware and toolchains that we never see, that every stream has its frozen bits.
//!
//! Each stage hashes its results and must match `golden.rs`. Fills have no hash of their own: they
//! must equal the single draws. Every input passes through `black_box`, or the compiler would work
//! the answers out itself and leave nothing to run.
//!
//! This is cold code that firmware must have room for. So whatever the library inlines is called
//! from one function here, which is kept out of line, and loops run over slices of hidden length,
//! which cannot be unrolled.

mod digest;
mod emitters;
mod error;
mod even;
mod generators;
mod geometry;
mod golden;
mod inputs;
mod layouts;
mod modifiers;
mod probe;
mod recovery;
mod samplers;
mod shooters;
mod sizing;
mod spreads;
mod stage;
mod trials;
mod weapons;

pub use self::error::SelfTestError;
pub use self::stage::Stage;

/// A function for each part, and one for the whole. A program links only the stages that it names.
macro_rules! parts {
    ($($(#[$doc:meta])+ $function:ident: $stages:ident;)+) => {
        $(
            $(#[$doc])+
            ///
            /// # Errors
            ///
            /// As for [`self_test`].
            pub fn $function() -> Result<(), SelfTestError> {
                Stage::check(&[golden::BASICS, golden::$stages])
            }
        )+

        /// The basics, and then the stages of each part.
        // As a static, a constant or inline, it would make the unit tests compile every kernel.
        #[inline(never)]
        pub fn stages() -> &'static [&'static [Stage]] {
            &[golden::BASICS, $(golden::$stages),+]
        }
    };
}

parts! {
    /// The part of [`self_test`] for numbers, cones, discs, balls, rotations and their even sets.
    self_test_samplers: SAMPLERS;
    /// The part of [`self_test`] for ricochets, windows, cuboids, frustums, meshes and weighted
    /// choices.
    self_test_emitters: EMITTERS;
    /// The part of [`self_test`] for spreads and fans, their even sets, whole shots, and packed
    /// directions and aims.
    self_test_spreads: SPREADS;
    /// The part of [`self_test`] for sizing a spread in a designer's terms, fitting one to holes,
    /// and certain shots.
    self_test_sizing: SIZING;
    /// The part of [`self_test`] for weapons, their modifiers and trial shots, and saved states and generators.
    self_test_weapons: WEAPONS;
}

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
/// It links most of the library. Where flash is short, call only the parts that the program uses:
/// [`self_test_samplers`], [`self_test_emitters`], [`self_test_spreads`], [`self_test_sizing`] and
/// [`self_test_weapons`]. Each also checks the generators, geometry and random directions.
///
/// # Errors
///
/// What differed first. Results here will then not match other machines'.
pub fn self_test() -> Result<(), SelfTestError> {
    Stage::check(stages())
}
