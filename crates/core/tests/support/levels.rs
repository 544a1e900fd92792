//! Running code at each SIMD level.

use std::sync::{Mutex, PoisonError};

use scattershot::simd::{self, Level};

/// Runs `test` at each level that this machine has. The cap is process-wide, so callers take turns.
pub fn at_every_level(mut test: impl FnMut(Level)) {
    static CAP: Mutex<()> = Mutex::new(());
    let _turn = CAP.lock().unwrap_or_else(PoisonError::into_inner);
    for &level in Level::ALL.iter().filter(|level| level.is_available()) {
        simd::set_cap(Some(level));
        assert_eq!(simd::level(), level);
        test(level);
    }
    simd::set_cap(None);
}
