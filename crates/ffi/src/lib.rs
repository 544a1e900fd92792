//! Scattershot: random directions and weapon spread for game engines.
//!
//! Every struct is plain data that you own and may copy. There is nothing to set up or free, and
//! no call allocates or locks. Give each thread its own generator; the rest can be shared.
//!
//! # Errors
//!
//! Arguments are checked when a value is built. Sampling from a built value cannot fail, and
//! never gives NaN.
//!
//! - A function that can fail returns `sct_status`. On failure it draws nothing, and writes
//!   nothing but its `message`, if it has one. The calls for many shooters and for editing a file
//!   state their own exceptions.
//! - A single draw returns its value. Given NULL, or a zero-filled aim or cone, it returns all
//!   zeros and draws nothing.
//! - A zero-filled `sct_rng` is a good keyed generator. A zero-filled `sct_spread` is no spread.
//!   Conditions and settings must start from their `_default` function.
//! - Any bytes at all in a struct are memory-safe, and the call ends.
//!
//! # Pointers
//!
//! A pointer must be NULL, or aligned for its type and valid for as many values as the call reads
//! or writes. No pointer is kept after the call. A single output may be the same object as an
//! input. A `stride` is the distance in bytes from one element to the next. It is at least an
//! element's size, and keeps its alignment. As a function's argument, 0 means packed. An empty
//! buffer may be NULL. A fill that would write over its own generator fails with
//! `SCT_ERROR_BAD_BUFFER`.
//!
//! # Angles
//!
//! An angle's name gives its unit, and says whether it is a half or a full angle.

#![no_std]
#![allow(non_camel_case_types, reason = "types have the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the rules under Pointers cover every function")]

mod plumbing;

// Each file below is a section of the header, in this order. Here and in each `mod.rs`, the blank
// lines stop rustfmt from sorting them.

pub mod status;

pub mod geometry;

pub mod random;

pub mod spread;

pub mod weapon;

pub mod library;
