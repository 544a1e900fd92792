//! The optional features. Each only adds trait implementations, so none can change a value.

#[cfg(feature = "mint_0_5")]
mod mint;
#[cfg(feature = "serde")]
mod serde;
