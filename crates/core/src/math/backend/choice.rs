//! Which level fills use: the widest that the processor has, unless the caller sets a cap.

use super::level::Level;
use super::target;

impl Level {
    /// Whether this build can use it on this processor, whatever the cap.
    pub fn is_available(self) -> bool {
        target::widest(self.lanes()) == self
    }
}

/// The level that fills use now: the widest available under the cap.
#[inline]
pub fn level() -> Level {
    target::widest(target::cap::lanes())
}

/// Holds fills in every thread to levels no wider than `cap`, or lifts the cap with `None`.
///
/// It changes speed and never a result, so it is safe while other threads fill.
pub fn set_cap(cap: Option<Level>) {
    target::cap::set_lanes(cap.map_or(usize::MAX, Level::lanes));
}
