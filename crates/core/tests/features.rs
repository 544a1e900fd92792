//! The optional features, and the frozen records with all of them on:
//! `cargo test -p scattershot --all-features --test features`.
//!
//! Serde's formats are slow to compile, so these are a program of their own.

mod any_features;
mod files;
mod frozen;
mod interop;
#[allow(dead_code, reason = "these tests use a part of it")]
mod support;
