//! Every setting of a weapon, once. The checks, the hash, files, serde and the tests walk it.
//!
//! A row is a line of help, a name, an id, the path of a field of [`Settings`], its kind with its
//! range, and its unit. Its default is that field's.
//!
//! - Ids are in hashes and in saved weapons, so they never change. A new row takes the next one.
//! - Rows are checked from the top, and the first bad one is reported.

use super::Settings;
use super::bloom::MAX_MULTIPLIER;
use super::dial::Dial;
use super::field::{Field, Range, Unit};
use super::offset::MAX_OFFSET;
use super::pellets::MAX_PELLETS;
use super::rate::RATES;
use super::recoil::MAX_KICKS;
use super::tunable::Tunable;
use super::tuning::Tuning;
use crate::MIN_SCALE;
use core::ffi::CStr;
use core::mem::offset_of;

const SCALE: Range = Range::ZeroOr(MIN_SCALE, MAX_MULTIPLIER);
pub const HEAT: Range = Range::ZeroOr(MIN_SCALE, 1.0);
const SPEED: Range = Range::ZeroOr(MIN_SCALE, 1000.0);
const SIZE: Range = Range::ZeroOr(MIN_SCALE, MAX_OFFSET);
const SHARE: Range = Range::ZeroOr(MIN_SCALE, 1.0);
const ANY: [u32; 2] = [0, u32::MAX];

const fn c_text(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => c"",
    }
}

macro_rules! table {
    ($(
        #[doc = $help:literal]
        $name:ident = $id:literal, $head:ident $(.$tail:ident)?: $kind:ident $(($range:expr))?,
        $unit:ident;
    )+) => {
        /// One setting of a weapon. Its number is its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Setting {
            $(#[doc = $help] $name = $id,)+
        }

        impl Setting {
            /// Every setting, in the order of the table.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The name of its field, such as `bloom.min_scale`.
            pub const fn path(self) -> &'static str {
                match self {
                    $(Self::$name => concat!(stringify!($head) $(, ".", stringify!($tail))?),)+
                }
            }

            /// The first part of its path: its group, or else its own name.
            pub const fn head(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($head),)+
                }
            }

            /// What its numbers measure.
            pub const fn unit(self) -> Unit {
                match self {
                    $(Self::$name => Unit::$unit,)+
                }
            }

            /// One sentence for a designer.
            pub const fn help(self) -> &'static str {
                match self {
                    $(Self::$name => $help.trim_ascii(),)+
                }
            }

            /// Its [`path`](Self::path) and its [`help`](Self::help), for C.
            pub const fn c_path_and_help(self) -> [&'static CStr; 2] {
                match self {
                    $(Self::$name => const {
                        let path = concat!(stringify!($head) $(, ".", stringify!($tail))?, "\0");
                        [c_text(path), c_text(concat!($help, "\0").trim_ascii_start())]
                    },)+
                }
            }

            /// Its place in `settings`, to read or to write, with its range.
            pub fn field<'s, 'a, S: Tunable>(
                self,
                settings: &'s mut Settings<'a, S>,
            ) -> Field<'s, 'a, S> {
                match self {
                    $(Self::$name => Field::$kind(&mut settings.$head $(.$tail)? $(, $range)?),)+
                }
            }

            /// The same, in a built weapon.
            pub(super) const fn row(self) -> Dial {
                match self {
                    $(Self::$name => {
                        Dial::$kind(offset_of!(Tuning, $head $(.$tail)?) $(, $range)?)
                    })+
                }
            }

            /// The setting with this id. They run from 1, with no gaps.
            #[inline]
            pub const fn with_id(id: u32) -> Option<Self> {
                match id {
                    $($id => Some(Self::$name),)+
                    _ => None,
                }
            }
        }
    };
}

table! {
    /// The error that all pellets of a shot share.
    Spread = 1, spread: Scatter, Offset;
    /// Each pellet's own offset from the shot's centre.
    PelletSpread = 20, pellet_spread: Scatter, Offset;
    /// How many shots it fires in a minute. With 0 the game keeps the time.
    Rate = 34, rate: Number(Range::ZeroOr(RATES[0], RATES[1])), PerMinute;

    /// The factor on the spreads when cold.
    MinScale = 2, bloom.min_scale: Number(SCALE), Factor;
    /// The factor on the spreads at full heat.
    MaxScale = 3, bloom.max_scale: Number(SCALE), Factor;
    /// The heat that a shot adds.
    HeatPerShot = 4, bloom.heat_per_shot: Number(HEAT), Heat;
    /// How long after a shot the heat starts to fall.
    CoolDelay = 5, bloom.cool_delay_us: Whole(ANY), Microseconds;
    /// How long full heat then takes to reach zero.
    CoolTime = 6, bloom.cool_us: Whole(ANY), Microseconds;
    /// A shot this long after heat was last added has no shared error from bloom. 0 turns that off.
    ExactAfter = 7, bloom.exact_after_us: Whole(ANY), Microseconds;
    /// No shot is exact with a multiplier above this.
    ExactMaxMultiplier = 8, bloom.exact_max_multiplier: Number(Range::UpTo(MAX_MULTIPLIER)), Factor;
    /// In place of `min_scale` and `max_scale`: the factor on the spreads at each heat.
    ScaleCurve = 21, bloom.scale_curve: Curve(SCALE), Factor;
    /// In place of `heat_per_shot`: the heat that a shot adds at each heat.
    HeatPerShotCurve = 22, bloom.heat_per_shot_curve: Curve(HEAT), Heat;
    /// In place of steady cooling: the heat halves in this time. 0 turns that off.
    CoolHalfLife = 24, bloom.cool_half_life_us: Whole(ANY), Microseconds;
    /// In place of steady cooling: the heat lost in a second at each heat.
    CoolingCurve = 23, bloom.cooling_curve: Curve(Range::ZeroOr(1e-6, 1000.0)), HeatPerSecond;
    /// A term that each shot adds as a square, and that then lingers.
    ShotTerm = 25, bloom.shot_term: Number(SCALE), Factor;
    /// The factor that past terms give halves in this time. With 0 they do not linger.
    TermHalfLife = 26, bloom.term_half_life_us: Whole(ANY), Microseconds;
    /// A term that is always present, for a modifier to give.
    Term = 35, bloom.term: Number(SCALE), Factor;
    /// In place of the scales and the curves: the size that the shared error grows to.
    MaxSize = 36, bloom.max_size: Number(SIZE), Offset;
    /// In place of `heat_per_shot`: the size that a shot adds. It needs `max_size`.
    SizePerShot = 37, bloom.size_per_shot: Number(SIZE), Offset;
    /// In place of `cool`: the size that is lost in a second. It needs `max_size`.
    CoolSpeed = 38, bloom.cool_speed: Number(SPEED), OffsetPerSecond;
    /// The added size that bloom rises to at once, and cools no further than. It needs `max_size`.
    Floor = 39, bloom.floor: Number(SIZE), Offset;

    /// Whether the recoil turns the aim by angles, rather than adding to the offsets.
    RecoilAngles = 40, recoil_angles: Flag, None;
    /// What each shot of a spray adds to the recoil.
    Kicks = 13, kicks: Offsets(MAX_KICKS), Offset;
    /// A random offset added with every shot's kick.
    KickNoise = 14, kick_noise: Scatter, Offset;
    /// How many of the last kicks repeat, past the end of the list.
    RepeatLast = 9, recoil.repeat_last: Whole(ANY), None;
    /// The recoil stops at this size along each axis.
    RecoilLimit = 10, recoil.limit: Number(Range::Within(MIN_SCALE, MAX_OFFSET)), Offset;
    /// How long after a shot the recoil starts to recover.
    RecoverDelay = 11, recoil.recover_delay_us: Whole(ANY), Microseconds;
    /// How long the recoil then takes to fade to zero, and the list of kicks to start again.
    RecoverTime = 12, recoil.recover_us: Whole(ANY), Microseconds;
    /// Half of a kick has arrived after this time. With 0 it is instant.
    RiseHalfLife = 27, recoil.rise_half_life_us: Whole(ANY), Microseconds;
    /// In place of the fade: the recoil halves in this time. 0 turns that off.
    RecoverHalfLife = 28, recoil.recover_half_life_us: Whole(ANY), Microseconds;
    /// In place of the fade: the recoil moves this far toward zero in a second.
    RecoverSpeed = 29, recoil.recover_speed: Number(SPEED), OffsetPerSecond;
    /// The recoil stops at this length. 0 turns that off.
    LengthLimit = 30, recoil.length_limit: Number(SIZE), Offset;
    /// How long after a shot the place in the list of kicks starts to rewind.
    RewindDelay = 31, recoil.rewind_delay_us: Whole(ANY), Microseconds;
    /// In place of starting again: the place in the list halves in this time. 0 turns that off.
    RewindHalfLife = 32, recoil.rewind_half_life_us: Whole(ANY), Microseconds;
    /// In place of starting again: the place in the list goes back this many kicks in a second.
    RewindSpeed = 33, recoil.rewind_speed: Number(SPEED), KicksPerSecond;
    /// In place of `limit`, sideways. 0 turns that off.
    LimitX = 41, recoil.limit_x: Number(SIZE), Offset;
    /// In place of `limit`, up and down. 0 turns that off.
    LimitY = 42, recoil.limit_y: Number(SIZE), Offset;
    /// The share of each kick that never returns, which the game adds to the player's aim.
    Stays = 43, recoil.stays: Number(SHARE), Factor;
    /// Kicks keep to a random side, which flips after a shot with this chance. 0 turns that off.
    FlipChance = 44, recoil.flip_chance: Number(SHARE), Factor;

    /// How many pellets a shot has, a centre one included.
    PelletCount = 18, pellets.count: Whole([1, MAX_PELLETS as u32]), None;
    /// How the pellets share out their spread.
    PelletPattern = 15, pellets.pattern: Pattern, None;
    /// Whether pellet 0 goes through the shot's centre.
    CentrePellet = 16, pellets.centre: Flag, None;
    /// Whether the pellets' pattern keeps its size under bloom and the multiplier.
    KeepSize = 17, pellets.keep_size: Flag, None;
    /// For the table pattern, an offset for each pellet but a centre one.
    PelletTable = 19, pellet_table: Offsets(MAX_PELLETS), Offset;
}

impl Setting {
    /// Those that hold a spread.
    pub const SPREADS: [Self; 3] = [Self::Spread, Self::PelletSpread, Self::KickNoise];

    /// Whether it is in every hash. Any other setting counts only while it is not at its default.
    pub const fn is_always_hashed(self) -> bool {
        self as u32 <= Self::PelletSpread as u32
    }

    /// The settings whose place it takes, which must then be left at their defaults.
    pub const fn replaces(self) -> &'static [Self] {
        match self {
            Self::ScaleCurve => &[Self::MinScale, Self::MaxScale],
            Self::HeatPerShotCurve => &[Self::HeatPerShot],
            Self::CoolHalfLife => &[Self::CoolTime],
            Self::CoolingCurve => &[Self::CoolTime, Self::CoolHalfLife],
            Self::MaxSize => &[
                Self::MinScale,
                Self::MaxScale,
                Self::ScaleCurve,
                Self::HeatPerShotCurve,
                Self::CoolingCurve,
            ],
            Self::SizePerShot => &[Self::HeatPerShot],
            Self::CoolSpeed => &[Self::CoolTime, Self::CoolHalfLife],
            _ => &[],
        }
    }

    /// Those that it replaces, and those that replace it.
    pub fn rivals(self) -> impl Iterator<Item = Self> {
        let are_rivals =
            move |it: &Self| self.replaces().contains(it) || it.replaces().contains(&self);
        Self::ALL.iter().copied().filter(are_rivals)
    }

    /// Whether it is a size of bloom, in the terms that the spread is sized in.
    pub const fn is_bloom_size(self) -> bool {
        matches!(self, Self::MaxSize | Self::SizePerShot | Self::CoolSpeed | Self::Floor)
    }

    /// Whether 0 turns it off, rather than being the least of its values.
    pub const fn is_off_at_zero(self) -> bool {
        use Setting::*;
        matches!(self, Rate | ExactAfter | CoolHalfLife | CoolSpeed | MaxSize)
            || matches!(self, RecoverHalfLife | RecoverSpeed | RewindHalfLife | RewindSpeed)
            || matches!(self, LengthLimit | LimitX | LimitY | FlipChance)
    }

    /// Whether its offsets are angles, on a weapon whose recoil is.
    pub const fn is_recoil_offset(self) -> bool {
        use Setting::*;
        matches!(self, Kicks | KickNoise | RecoilLimit | LengthLimit | LimitX | LimitY)
    }

    /// Whether `settings` leave it at its default. It is out of line, so that the defaults do not
    /// stay on a microcontroller's stack.
    #[inline(never)]
    pub fn is_default<S: Tunable>(self, settings: &mut Settings<'_, S>) -> bool {
        self.field(settings) == self.field(&mut Settings::default())
    }
}
