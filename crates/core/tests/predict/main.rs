//! Specifying and predicting, against published figures, an independent oracle and the samplers.

mod cases;
mod chances;
mod errors;
mod fans;
mod fitting;
mod inverses;
mod porting;
#[path = "../support/profile.rs"]
mod profile;
mod radii;
mod specifying;
#[path = "../support/statistics.rs"]
mod statistics;
