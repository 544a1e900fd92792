//! Generators, and the samplers that need no spread.

pub mod rng;

pub mod numbers;

pub mod directions;

pub mod cone;

pub mod disc;

pub mod ball;

pub mod rotation;

pub mod classic;
