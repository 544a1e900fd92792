//! The [`Sampler`] trait, its fills, and the samplers that need no spread.

mod ball;
mod band;
mod basis;
mod chance;
pub mod classic;
mod cone;
mod cuboid;
mod directions;
mod disc;
mod fill;
mod float_range;
mod frustum;
mod int_below;
mod mesh;
mod normal;
mod radii;
mod ricochet;
mod rotation;
mod sampler;
mod source;
pub(crate) mod triangles;
mod value;
mod weighted_choice;
mod window;

pub use ball::Ball;
pub use chance::Chance;
pub use cone::Cone;
pub use cuboid::Cuboid;
pub use directions::{UnitCircle, UnitSphere};
pub use disc::Disc;
pub use float_range::FloatRange;
pub use frustum::Frustum;
pub use int_below::IntBelow;
pub use mesh::{Mesh, SurfacePoint};
pub use normal::{Normal, NormalPair};
pub use ricochet::Ricochet;
pub use rotation::{Quaternion, UniformRotation};
pub use sampler::Sampler;
pub use triangles::{Indices, Triangles};
pub use weighted_choice::WeightedChoice;
pub use window::Window;

pub(crate) use fill::{Batch, drive};
pub(crate) use normal::rayleigh;
pub(crate) use sampler::{Kernel, Sealed, sampler, staged};
pub(crate) use source::{Source, feed};
