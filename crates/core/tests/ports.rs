//! Weapons from shipped games. They are apart from `api`, since the packaged crate has no examples
//! for them to read.

#[allow(dead_code, unused_imports, unused_macros, reason = "it is shared with `api`")]
mod support;

mod weapon {
    mod ports;
    #[allow(dead_code, unused_imports, reason = "it is shared with `api`")]
    pub mod support;
}
