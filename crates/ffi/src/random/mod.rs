//! Generators, and the samplers that need no spread.

pub mod rng;

pub mod numbers;

pub mod directions;

pub mod cone;

pub mod window;

pub mod ricochet;

pub mod disc;

pub mod ball;

pub mod cuboid;

pub mod frustum;

pub mod weighted_choice;

pub mod mesh;

pub mod rotation;

pub mod classic;
