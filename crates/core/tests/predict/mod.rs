//! Specifying and predicting, against published figures, an independent oracle and the samplers.

mod cases;
mod chances;
mod errors;
mod fans;
mod fitting;
mod inverses;
mod porting;
mod radii;
mod specifying;
