//! A whole shot in one call: key a stream, build an aim, scale the spread and draw.
//!
//! Each result has the bits of those four calls made one by one. That is also how any shooter that
//! is not [ordinary](crate::math::ordinary) is served.

mod blocks;
mod columns;
mod each;
mod shooter;
mod space;

pub use columns::{Aiming, Columns};
pub use shooter::{Shooter2, Shooter3};
