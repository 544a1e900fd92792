//! Points, vectors, directions, angles and aims.

pub mod points;

pub mod direction;

pub mod angle;

pub mod aim;

pub mod packing;
