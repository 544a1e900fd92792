//! Errors, as a script's author needs to hear them.

use godot::global::push_error;
use godot::prelude::*;
use scattershot::{Cause, Error};

/// Why a call did nothing, and what to do about it.
pub struct Refusal(pub String);

pub type Outcome<T> = Result<T, Refusal>;

pub const AIM: &str = "`aim` must be finite, and must not be scaled to nothing.";
pub const AXIS: &str = "`axis` must be finite, and not zero.";

/// GDScript has no exceptions. So a refused call prints its error, and gives an empty value.
#[inline]
pub fn reported<T: Default>(class: &str, method: &str, outcome: Outcome<T>) -> T {
    outcome.unwrap_or_else(|Refusal(why)| {
        push_error(&[format!("{class}.{method}(): {why}").to_variant()]);
        T::default()
    })
}

impl From<&str> for Refusal {
    fn from(why: &str) -> Self {
        Self(why.into())
    }
}

/// The core names its own arguments, and leaves their limits to its manual.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match (error.cause(), error.argument()) {
            (Cause::TimeRunsBackward, _) => {
                "the time is before this gun's last shot, input or event. Give every call the same \
                 clock, and set inputs before you fire. On a new clock, first call change_clock()."
            }
            (Cause::NoRate, _) => {
                "the weapon has no rate. Add one to its file: \"rate\": \"600 rpm\"."
            }
            (Cause::WrongKind, "bytes") => "`bytes` are from the save_state() of another class.",
            (_, "forward" | "up") => AIM,
            (_, "share") => "`share` must be from 0 to 1, and below 1 for an uncapped Gaussian.",
            (_, "half_angle") => "`half_angle` must be 0, or from 1e-12 to PI. Use deg_to_rad().",
            (_, "axis") => AXIS,
            _ => return Self(format!("{error}.")),
        }
        .into()
    }
}

/// Replaces the core's error, where the script's arguments are not the core's.
pub trait Advise<T> {
    fn or_say(self, advice: &str) -> Outcome<T>;
}

impl<T> Advise<T> for Result<T, Error> {
    fn or_say(self, advice: &str) -> Outcome<T> {
        self.map_err(|_| advice.into())
    }
}
