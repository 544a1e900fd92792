//! Running stages against their hashes.

use super::error::SelfTestError;
use super::probe::Probe;
use crate::Error;

/// Some work that a hash vouches for.
#[derive(Clone, Copy)]
pub struct Stage {
    /// What its results must hash to.
    pub hash: u64,
    pub(super) run: fn(&mut Probe) -> Result<(), Error>,
    /// What is reported if they do not.
    pub error: SelfTestError,
}

impl Stage {
    /// The first failure in these lists.
    #[inline(never)]
    pub fn check(lists: &[&[Self]]) -> Result<(), SelfTestError> {
        let mut probe = Probe::default();
        for stage in lists.iter().copied().flatten() {
            if stage.hash_with(&mut probe) != Ok(stage.hash) {
                return Err(stage.error);
            }
        }
        probe.verdict_on_fills()
    }

    /// What its results hash to in this build.
    pub fn found_hash(&self) -> Result<u64, Error> {
        self.hash_with(&mut Probe::default())
    }

    fn hash_with(&self, probe: &mut Probe) -> Result<u64, Error> {
        probe.digest.0 = 0;
        (self.run)(probe).map(|()| probe.digest.0)
    }
}
