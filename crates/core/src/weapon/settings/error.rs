//! The error message for a bad setting.

use super::field::Range;
use super::offset::MAX_OFFSET;
use super::store::ROOM_BYTES;
use super::table::Setting;
use crate::text::{self, Piece, Sink, say};
use crate::{Cause, Error};
use core::fmt;

/// What follows the name of whatever overfills the room.
pub const NO_ROOM: &str = " does not fit: the kicks, the pellet table, the modifiers and the \
    events share 3072 bytes";
const _: () = assert!(ROOM_BYTES == 3072);

/// A setting that a weapon refuses. It prints as the setting's path, its value and what is allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SettingError {
    setting: Setting,
    cause: Cause,
    fault: Fault,
    /// Whether the setting, and the other one that the fault names, print with any `_us`.
    shows_us: [bool; 2],
}

/// What was found, and what was wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// A float outside its range.
    Number { value: f32, range: Range },
    /// A whole number outside its range.
    Whole { value: u32, min: u32, max: u32 },
    /// A number below that of the setting that is its floor.
    Below { value: f32, other: Setting, floor: f32 },
    /// A number of a list's entry. `axis` is what follows the index in its path.
    Entry { index: usize, axis: &'static str, value: f32 },
    /// The heat or the value of a curve's key, outside its range.
    Key { index: usize, part: &'static str, value: f32, range: Range },
    /// A key whose heat is not above that of the key before.
    KeyOrder { index: usize, heat: f32, before: f32 },
    /// A setting that is in use beside one whose place it takes.
    Replaces { other: Setting },
    /// A setting that is zero, though another needs it.
    NeededBy { other: Setting },
    /// Sizes of bloom, with no `max_size`.
    NoLargestSize,
    /// A list that does not fit beside the modifiers.
    NoRoom,
    /// A list with too many entries.
    TooLong { length: usize, max: usize },
    /// A table that does not have one entry for each pellet.
    TableLength { length: usize, needed: usize },
    /// A table beside the default pattern, which was probably meant to be `Table`.
    UnreadTable,
    /// A curve with keys but a count of 0, which only C can give.
    UncountedKeys,
    /// A number that is no pattern's, which only C can give.
    Pattern { value: u32 },
}

impl SettingError {
    #[doc(hidden)]
    pub const fn new(setting: Setting, cause: Cause, fault: Fault) -> Self {
        Self { setting, cause, fault, shows_us: [true; 2] }
    }

    /// Has it name each time as the user's text does.
    pub(crate) fn spelled(self, shows_us: impl Fn(Setting) -> bool) -> Self {
        let other = match self.fault {
            Fault::Replaces { other } | Fault::NeededBy { other } => other,
            _ => self.setting,
        };
        Self { shows_us: [self.setting, other].map(shows_us), ..self }
    }

    pub(crate) const fn parts(&self) -> (Setting, Fault) {
        (self.setting, self.fault)
    }

    /// The setting's field, such as `bloom.heat_per_shot`.
    pub const fn path(&self) -> &'static str {
        self.setting.path()
    }

    /// What was wrong with it.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// The text that it prints as, without `core::fmt`, which the C library leaves out.
    #[doc(hidden)]
    #[inline(never)]
    pub fn explain(&self, to: Sink<'_>) {
        let name = |setting: Setting, shows_us: bool| {
            setting.path().strip_suffix("_us").filter(|_| !shows_us).unwrap_or(setting.path())
        };
        let other_name = |other| name(other, self.shows_us[1]);
        say!(to, "`", name(self.setting, self.shows_us[0]));
        match self.fault {
            Fault::Number { value, range } => say!(to, "` is ", value, ", but must be ", range),
            Fault::Key { index, part, value, range } => {
                say!(to, "[", index, "]` has a ", part, " of ", value, ", which must be ", range);
            }
            Fault::KeyOrder { index, heat, before } => {
                say!(to, "[", index, "]` has a heat of ", heat);
                say!(to, ", which must be above that of the key before, ", before);
            }
            Fault::Replaces { other } => {
                say!(to, "` takes the place of `", other_name(other), "`, so set only one of them");
            }
            Fault::NeededBy { other } => {
                say!(
                    to,
                    "` is 0, but must be above 0 for `",
                    other_name(other),
                    "` to have any effect"
                );
            }
            Fault::Whole { value, min, max } => {
                say!(to, "` is ", value, ", but must be from ", min, " to ", max);
            }
            Fault::Below { value, other, floor } => {
                say!(to, "` is ", value, ", but must be at least `", other.path());
                say!(to, "`, which is ", floor);
            }
            Fault::Entry { index, axis, value } => {
                say!(to, "[", index, "]", axis, "` is ", value);
                say!(to, ", but must be from ", -MAX_OFFSET, " to ", MAX_OFFSET);
            }
            Fault::TooLong { length, max } => {
                say!(to, "` has a length of ", length, ", but may have at most ", max, " entries");
            }
            Fault::TableLength { length, needed } => {
                say!(to, "` has a length of ", length, ", but must have ", needed);
                say!(to, ": an entry for each pellet but a centre one");
            }
            Fault::NoLargestSize => {
                to("` is needed, since a setting, a modifier or an event gives bloom as a size");
            }
            Fault::NoRoom => say!(to, "`", NO_ROOM),
            Fault::UnreadTable => to("` has entries, so set `pellets.pattern` to `table`"),
            Fault::UncountedKeys => to("` has keys, but its `count` is 0: set that, or zero them"),
            Fault::Pattern { value } => {
                say!(to, "` is ", value, ", but must be 0 (independent), 1 (even) or 2 (table)");
            }
        }
    }
}

impl Piece for Range {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        match self {
            Self::UpTo(max) => say!(to, "from 0 to ", max),
            Self::ZeroOr(min, max) => say!(to, "0, or from ", min, " to ", max),
            Self::Within(min, max) => say!(to, "from ", min, " to ", max),
        }
    }
}

impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        Self::new(error.path(), error.cause)
    }
}

impl fmt::Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::display(f, |to| self.explain(to))
    }
}

impl core::error::Error for SettingError {}
