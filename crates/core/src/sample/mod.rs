//! The [`Sampler`] trait, its fills, and the samplers that need no spread.

mod ball;
mod band;
mod basis;
mod chance;
pub mod classic;
mod cone;
mod directions;
mod disc;
mod even;
mod fill;
mod float_range;
mod int_below;
mod lattice;
mod normal;
mod radii;
mod rotation;
mod sampler;
mod source;
mod value;

pub use ball::Ball;
pub use chance::Chance;
pub use cone::Cone;
pub use directions::{UnitCircle, UnitSphere};
pub use disc::Disc;
pub use even::EvenSampler;
pub use float_range::FloatRange;
pub use int_below::IntBelow;
pub use normal::{Normal, NormalPair};
pub use rotation::{Quaternion, UniformRotation};
pub use sampler::Sampler;

pub(crate) use even::even;
pub(crate) use fill::{Batch, drive};
pub(crate) use lattice::Lattice;
pub(crate) use normal::rayleigh;
pub(crate) use sampler::{Kernel, Sealed, sampler, staged};
pub(crate) use source::{Source, feed};
