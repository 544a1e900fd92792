//! The three keys of a shot.

use super::Keyed;

/// Names a shot's random numbers. Peers that agree on it agree on them. Any values will do.
///
/// [`Spread::shoot`](crate::Spread::shoot) takes the first word of the [`Keyed`] stream with these
/// three keys. A [weapon](crate::weapon) forks a stream of its own, so a game may draw from that
/// `Keyed` too, say for a critical hit, and get unrelated words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ShotKey {
    /// One for the whole match.
    pub match_seed: u64,
    /// Who fires.
    pub shooter: u64,
    /// Counts that shooter's shots, over all their weapons.
    pub shot_number: u64,
}

impl ShotKey {
    #[inline(always)]
    pub(crate) fn stream(self) -> Keyed {
        Keyed::new(self.match_seed, self.shooter, self.shot_number)
    }
}
