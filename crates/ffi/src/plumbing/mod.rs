//! What the exported functions share, and what the linker needs. None of it is in the header.

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod arm_runtime;
pub mod buffer;
pub mod columns;
pub mod draw;
pub mod marked;
pub mod message;
pub mod opaque;
#[cfg(all(feature = "panic-handler", panic = "abort"))]
mod panic;
pub mod pointer;
pub mod spare_lanes;
pub mod text;
