//! What a designer tunes: the structs, the table that describes each setting, its checks and its
//! hash.

pub mod bloom;
pub mod change;
mod check;
pub mod curve;
pub mod dial;
pub mod effect;
pub mod error;
pub mod event;
pub mod field;
pub mod gauge;
pub mod hash;
pub mod info;
pub mod modifier;
pub mod names;
pub mod offset;
pub mod pellets;
pub mod rate;
pub mod recoil;
pub mod slips;
pub mod store;
pub mod table;
pub mod tunable;
pub mod tuning;

use crate::Spread;
use bloom::Bloom;
use pellets::Pellets;
use recoil::Recoil;
use store::Modifiers;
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
    /// Shots in a minute, for [`next_shot_us`](crate::weapon::Weapon::next_shot_us): from 0.1 to
    /// 60,000. With 0, the default, the game keeps the time.
    pub rate: f32,
    /// In 3D, the recoil turns the aim by angles, and the spreads are about the turned aim. Kicks,
    /// their noise and their limits are then radians to the right and up. It is off by default, and
    /// they are offsets like any other. A version 2 file turns it on.
    pub recoil_angles: bool,
    /// The modifiers and the events.
    pub modifiers: Modifiers<'a>,
}
