//! Where shots go, in 3D and 2D, and what they will hit.

pub mod profiles;

pub mod fan;

pub mod even;

pub mod shoot;

pub mod shoot_each;

pub mod specify;

pub mod fit;

pub mod predict;

pub mod targets;
