//! The [`Sampler`] trait, its fills, and the samplers that need no spread.

mod band;
mod basis;
mod chance;
pub mod classic;
mod cone;
mod directions;
mod fill;
mod float_range;
mod int_below;
mod normal;
mod sampler;
mod value;

pub use chance::Chance;
pub use cone::Cone;
pub use directions::{UnitCircle, UnitSphere};
pub use float_range::FloatRange;
pub use int_below::IntBelow;
pub use normal::{Normal, NormalPair};
pub use sampler::Sampler;

pub(crate) use fill::{Batch, Source, drive, feed};
pub(crate) use normal::rayleigh;
pub(crate) use sampler::{Kernel, Sealed, sampler};
