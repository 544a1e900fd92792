//! What a designer tunes: the structs, the table that describes each setting, its checks and its
//! hash.

pub mod bloom;
mod check;
pub mod curve;
pub mod error;
pub mod field;
pub mod hash;
pub mod info;
pub mod offset;
pub mod pellets;
pub mod recoil;
pub mod table;
pub mod tunable;

use crate::Spread;
use bloom::Bloom;
use pellets::Pellets;
use recoil::Recoil;
use tunable::Tunable;

/// All that [`Weapon::new`](crate::weapon::Weapon::new) takes: `Settings<Spread>` in 3D,
/// `Settings<Fan>` in 2D. Start from the default, which is one pellet that goes exactly along the
/// aim.
///
/// In 3D an offset is a [`Vector2`](crate::Vector2) on the plane one unit ahead of the muzzle, x
/// to the right and y up. In 2D it is an [`Angle`](crate::Angle), positive from +x toward +y. In
/// the two lists each number is from -pi to pi, and counts as zero below 1e-12. They are copied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings<'a, S: Tunable = Spread> {
    /// The error that all pellets of a shot share. A rifle needs no other spread.
    pub spread: S,
    /// Each pellet's own offset from the shot's centre. With a table, it is the jitter.
    pub pellet_spread: S,
    /// For [`Pattern::Table`](crate::weapon::Pattern::Table), an offset for each pellet but a
    /// centre one. The default pattern refuses any, and an even one ignores them.
    pub pellet_table: &'a [S::Output],
    /// What each shot of a spray adds to the recoil. At most
    /// [`MAX_KICKS`](crate::weapon::MAX_KICKS).
    pub kicks: &'a [S::Output],
    /// A random offset added with every shot's kick, even where the list has none.
    pub kick_noise: S,
    /// How many pellets there are, and how they are laid out.
    pub pellets: Pellets,
    /// How the spreads grow under fire.
    pub bloom: Bloom,
    /// How the kicks repeat and recover.
    pub recoil: Recoil,
}
