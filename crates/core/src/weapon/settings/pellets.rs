//! The settings of pellets.

/// The most pellets in a shot, whatever the pattern.
pub const MAX_PELLETS: usize = 256;

/// How pellets share out [`pellet_spread`](crate::weapon::Settings::pellet_spread). The numbers are
/// the C library's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Each pellet is drawn by itself, so there are clumps and gaps.
    #[default]
    Independent = 0,
    /// The pellets cover the profile evenly: a sunflower in 3D, a comb in 2D. Each shot is turned
    /// and jittered, so that the pellets of many shots together follow the profile.
    Even = 1,
    /// Each pellet takes its offset from [`pellet_table`](crate::weapon::Settings::pellet_table),
    /// with the spread as jitter.
    Table = 2,
}

impl Pattern {
    /// Every pattern, each at the index of its number.
    #[doc(hidden)]
    pub const ALL: &[Self] = &[Self::Independent, Self::Even, Self::Table];
    /// What files call them, in the same order.
    #[doc(hidden)]
    pub const NAMES: &[&str; 3] = &["independent", "even", "table"];
}

/// The pellets of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pellets {
    /// From 1, the default, to [`MAX_PELLETS`]. A centre pellet counts.
    pub count: u32,
    /// Independent by default.
    pub pattern: Pattern,
    /// Whether pellet 0 goes through the shot's centre, leaving the others to the pattern.
    pub centre: bool,
    /// Whether the pattern keeps its size, so that bloom and the multiplier scale only the shared
    /// error. By default they scale both.
    pub keep_size: bool,
}

impl Default for Pellets {
    fn default() -> Self {
        Self { count: 1, pattern: Pattern::Independent, centre: false, keep_size: false }
    }
}
