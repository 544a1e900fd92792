//! Weapon settings.
//!
//! Start from `sct_weapon_settings_default`, or `sct_weapon2_settings_default` in a 2D game, and
//! change what you need. The default is one pellet that goes exactly along the aim. Settings that
//! start from zeros fail with `SCT_ERROR_NOT_FROM_DEFAULT`, as does such a `bloom` or `recoil`.
//!
//! In 3D an offset lies on the plane one unit ahead of the muzzle, x to the right and y up. In 2D
//! it is an angle in radians, positive from +x toward +y. In the two lists each number is from -pi
//! to pi, and counts as zero below 1e-12. The lists are copied when the weapon is built. An
//! empty one must be NULL, so that a count cannot be forgotten.

use crate::geometry::points::sct_vec2;
use crate::plumbing::marked::Marked;
use crate::plumbing::opaque::holds;
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use scattershot::weapon;

/// The most pellets in a shot, whatever the pattern.
pub const SCT_MAX_PELLETS: usize = 256;
/// The most kicks in a recoil pattern.
pub const SCT_MAX_KICKS: usize = 128;
/// The most keys in a heat curve.
pub const SCT_MAX_CURVE_KEYS: usize = 16;
const _: () = assert!(SCT_MAX_CURVE_KEYS == weapon::MAX_CURVE_KEYS);
const _: () = assert!(SCT_MAX_PELLETS == weapon::MAX_PELLETS && SCT_MAX_KICKS == weapon::MAX_KICKS);

/// How pellets share out `pellet_spread`. An unknown value fails with `SCT_ERROR_TOO_LARGE`.
pub type sct_pattern = u32;

/// Each pellet is drawn by itself, so there are clumps and gaps.
pub const SCT_PATTERN_INDEPENDENT: sct_pattern = 0;
/// The pellets cover the profile evenly: a sunflower in 3D, a comb in 2D. Each shot is turned and
/// jittered, so that the pellets of many shots together follow the profile.
pub const SCT_PATTERN_EVEN: sct_pattern = 1;
/// Each pellet takes its offset from the table, with `pellet_spread` as jitter.
pub const SCT_PATTERN_TABLE: sct_pattern = 2;

/// The pellets of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_pellets {
    /// From 1, the default, to `SCT_MAX_PELLETS`. A centre pellet counts.
    pub count: u32,
    /// Independent by default.
    pub pattern: sct_pattern,
    /// If not 0, pellet 0 goes through the shot's centre, leaving the others to the pattern.
    pub centre: u32,
    /// If not 0, bloom and the multiplier scale only the shared error, and not the pattern too.
    pub keep_size: u32,
}

/// One key of an `sct_heat_curve`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_heat_key {
    /// From 0 to 1, and above that of the key before.
    pub heat: f32,
    /// The curve's value there.
    pub value: f32,
}

/// A value for each heat: straight between keys, and flat before the first and after the last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_heat_curve {
    /// At most `SCT_MAX_CURVE_KEYS`. With 0 the curve is not used, and its keys must be zeros.
    pub count: u32,
    /// Those past `count` are ignored.
    pub keys: [sct_heat_key; SCT_MAX_CURVE_KEYS],
}

/// How the spreads grow under fire. Shots add heat, from 0 to 1, and the heat sets their scale.
///
/// A curve or a half-life takes the place of the settings that it names. Unless those have their
/// defaults, building the weapon fails with `SCT_ERROR_CONFLICT`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_bloom {
    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    pub min_scale: f32,
    /// The scale at full heat, from `min_scale` to 1000, with a straight line between. 1 by default.
    pub max_scale: f32,
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    pub heat_per_shot: f32,
    /// How long after a shot the heat starts to fall. 150 ms by default.
    pub cool_delay_us: u32,
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    pub cool_us: u32,
    /// A first shot, or one at least this long after the last shot or added heat, has no shared
    /// error from bloom. 0, the default, turns that off.
    pub exact_after_us: u32,
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which is
    /// the default.
    pub exact_max_multiplier: f32,
    /// In place of `cool_us`: the heat halves in this time. 0, the default, turns that off.
    pub cool_half_life_us: u32,
    /// A term that each shot adds for an instant, to linger as those of `sct_conditions` do: 0, the
    /// default, or from 1e-12 to 1000. It needs `term_half_life_us`.
    pub shot_term: f32,
    /// Terms linger: the scale that they give a cold weapon, sqrt(1 + terms^2), halves in this
    /// time, but never falls below that of the present ones. With 0, the default, they end at once.
    pub term_half_life_us: u32,
    /// A term that is always present, for a modifier to give: 0, the default, or from 1e-12 to 1000.
    pub term: f32,
    /// In place of the scales and the curves: the size that the shared error grows to, from 1e-12
    /// to pi. Sustained fire reaches it, since cooling comes off first. 0, the default, turns that
    /// off. Each size is in the terms that a file gave the spread in, or else is a scale.
    pub max_size: f32,
    /// In place of `heat_per_shot`: the size that a shot adds. It needs `max_size`.
    pub size_per_shot: f32,
    /// In place of `cool_us`: the size that is lost in a second, up to 1000. It needs `max_size`.
    pub cool_speed: f32,
    /// The added size that bloom rises to at once, and cools no further than. It needs `max_size`.
    pub floor: f32,
    /// In place of `min_scale` and `max_scale`: the scale at each heat, which may rise or fall.
    /// Each value is 0, or from 1e-12 to 1000.
    pub scale_curve: sct_heat_curve,
    /// In place of `heat_per_shot`: what a shot adds at each heat. Each value is 0, or from 1e-12
    /// to 1.
    pub heat_per_shot_curve: sct_heat_curve,
    /// In place of `cool_us` and `cool_half_life_us`: the heat lost in a second at each heat. Each
    /// value is 0, or from 1e-6 to 1000.
    pub cooling_curve: sct_heat_curve,
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    pub mark_: u32,
}

/// How the kicks rise, repeat and recover.
///
/// By default a kick is instant. After a delay the recoil fades to zero over `recover_us`, and
/// the list then starts again. Each of the three can be given a rate of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_recoil {
    /// Past the end of the list, this many of its last kicks repeat in a loop, or all of them if it
    /// has fewer. With 0 only the noise goes on. 1 by default.
    pub repeat_last: u32,
    /// The recoil stops at this size along each axis: from 1e-12 to pi. 1 by default.
    pub limit: f32,
    /// How long after a shot the recovery starts. 150 ms by default.
    pub recover_delay_us: u32,
    /// How long any recoil then takes to fade to zero, at a steady speed, and the list to start
    /// again. 300 ms by default.
    pub recover_us: u32,
    /// A kick adds speed: half of it has arrived after this time, and so on. With 0, the default,
    /// it is instant. For a speed v that decays as e^(-bt), the kick is v / b.
    pub rise_half_life_us: u32,
    /// In place of the fade: the recoil halves in this time. 0, the default, turns that off.
    pub recover_half_life_us: u32,
    /// In place of the fade, and on top of any half-life: the recoil moves this far toward zero in
    /// a second. 0, the default, or from 1e-12 to 1000.
    pub recover_speed: f32,
    /// The recoil stops at this length too: from 1e-12 to pi. 0, the default, turns that off.
    pub length_limit: f32,
    /// How long after a shot the place in the list of kicks starts to rewind. 0 by default.
    pub rewind_delay_us: u32,
    /// In place of starting the list again: the place halves in this time, so that taps stay near
    /// the start. 0, the default, turns that off.
    pub rewind_half_life_us: u32,
    /// In place of starting the list again, and on top of any half-life: the place goes back this
    /// many kicks in a second. 0, the default, or from 1e-12 to 1000.
    pub rewind_speed: f32,
    /// In place of `limit`, sideways: from 1e-12 to pi. 0, the default, turns that off.
    pub limit_x: f32,
    /// The same, up and down.
    pub limit_y: f32,
    /// The share of each kick and its noise that never returns, from 0, the default, to 1. It is no
    /// part of the recoil: the game adds it to the player's aim.
    pub stays: f32,
    /// Kicks keep to one side, which is random at the start of a spray, and flips after a shot with
    /// this chance: from 1e-12 to 1. With 0, the default, each goes to the side that the list gives.
    pub flip_chance: f32,
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    pub mark_: u32,
}

holds!(sct_bloom, Marked<weapon::Bloom>);
holds!(sct_recoil, Marked<weapon::Recoil>);

/// All that `sct_weapon_init` takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_weapon_settings {
    /// The error that all pellets of a shot share. A rifle needs no other spread.
    pub spread: sct_spread,
    /// Each pellet's own offset from the shot's centre. With a table, it is the jitter.
    pub pellet_spread: sct_spread,
    /// For `SCT_PATTERN_TABLE`, an offset for each pellet but a centre one. With the default
    /// pattern there must be none, and an even pattern does not read them.
    pub pellet_table: *const sct_vec2,
    /// The length of `pellet_table`.
    pub pellet_table_count: usize,
    /// What each shot of a spray adds to the recoil.
    pub kicks: *const sct_vec2,
    /// The length of `kicks`: at most `SCT_MAX_KICKS`.
    pub kick_count: usize,
    /// A random offset added with every shot's kick, even where the list has none.
    pub kick_noise: sct_spread,
    /// How many pellets there are, and how they are laid out.
    pub pellets: sct_pellets,
    /// How the spreads grow under fire.
    pub bloom: sct_bloom,
    /// How the kicks repeat and recover.
    pub recoil: sct_recoil,
    /// Shots in a minute, for `sct_weapon_next_shot`: from 0.1 to 60,000. With 0, the default, the
    /// game keeps the time.
    pub rate: f32,
    /// If not 0, the recoil turns the aim by angles, and the spreads are about the turned aim. Kicks,
    /// their noise and their limits are then radians to the right and up. It is 0 by default, and
    /// on in a version 2 file. A 2D weapon's recoil is always an angle, and ignores this.
    pub recoil_angles: u32,
    /// A weapon whose modifiers and events this one has too, or NULL for none. Only a file or an edit
    /// makes any.
    pub modifiers_of: *const sct_weapon,
}

/// `sct_weapon_settings` for a 2D game, with fans for spreads and radians for offsets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[allow(missing_docs, reason = "the fields are those above")]
pub struct sct_weapon2_settings {
    pub spread: sct_fan,
    pub pellet_spread: sct_fan,
    pub pellet_table_rad: *const f32,
    pub pellet_table_count: usize,
    pub kicks_rad: *const f32,
    pub kick_count: usize,
    pub kick_noise: sct_fan,
    pub pellets: sct_pellets,
    pub bloom: sct_bloom,
    pub recoil: sct_recoil,
    pub rate: f32,
    pub recoil_angles: u32,
    pub modifiers_of: *const sct_weapon2,
}
