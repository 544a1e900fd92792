//! Getting and setting a weapon's settings by name, for consoles, spreadsheets and editors.

use super::address::Address;
use super::assign::assign;
use super::changes::Target;
use super::draft::Draft;
use super::error::FileError;
use super::flaw::{Blame, Excerpt, Flaw, Keys, Want};
use super::json::{Json, MAX_DEPTH};
use super::keys::{first_step, split};
use super::path::{Path, Step};
use super::read::{Read, Reading};
use super::syntax;
use super::terms::{is_minus, trimmed};
use super::value::{MAX_WORDS_BYTES, Value, Words};
use super::verdict::{Allowed, Misfit};
use super::{write, write_modifiers};
use crate::text::{self, Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::firing::weapon::Weapon;
use crate::weapon::settings::change::{Change, kind};
use crate::weapon::settings::error::Fault;
use crate::weapon::settings::field::{Field, Unit};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;
use crate::{Cause, Error};
use core::fmt;

/// # Settings by name
///
/// A name is a path, such as `bloom.max_scale`. [`SettingInfo`](crate::weapon::SettingInfo) lists
/// them. A time may also be named without its `_us`, and its value must then have a unit.
impl<S: Scatter> Weapon<S> {
    /// A copy with some settings changed, all at once, so their order does not matter. Only
    /// `recoil_angles`, a new modifier and a new profile must come before the changes that use them.
    ///
    /// Each change is a name and a value. A value is written as in a file, where quotes round the
    /// whole of it may be left out. An empty one, such as a blank cell, changes nothing, and `null`
    /// stands for the default. A value is the new one itself, so `+10%` is refused: for that,
    /// give `times.spread` a value of `110%`. Modifiers and events have names too, such as
    /// `modifiers.crouch.times.spread` and `events.land.heat`.
    ///
    /// ```
    /// use scattershot::weapon::Weapon;
    ///
    /// let row = [("spread", "80% within 12 cm at 50 m"), ("bloom.cool_delay", "0.2 s")];
    /// let rifle: Weapon = Weapon::from_json("{}")?.edited(row)?;
    /// assert_eq!(rifle.get_number("bloom.cool_delay_us")?, 200_000.0);
    /// assert_eq!(rifle.get("bloom.cool_delay")?.to_string(), r#""200 ms""#);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A name is unknown or repeated, or a value is bad or does not fit another.
    pub fn edited(
        &self,
        changes: impl IntoIterator<Item = (impl AsRef<[u8]>, impl AsRef<[u8]>)>,
    ) -> Result<Self, FileError> {
        let mut draft = Draft::default();
        draft.start_from(self);
        draft.edit(changes)?;
        draft.build().map_err(FileError::of_setting)
    }

    /// A value, on one line, as a file would have it and [`edited`](Self::edited) takes it. The name
    /// is a setting's, or `modifiers`, `events` or any name under those. What a modifier or an event
    /// does not have is empty.
    ///
    /// # Errors
    ///
    /// No setting, modifier or event has that name.
    pub fn get(&self, name: impl AsRef<[u8]>) -> Result<impl fmt::Display, Error> {
        self.writer_of(name.as_ref()).map(text::Shown)
    }

    /// A setting as a number, in the unit that its [`SettingInfo`](crate::weapon::SettingInfo)
    /// gives. A flag is 0 or 1, and a pattern is its number.
    ///
    /// # Errors
    ///
    /// No setting has that name, or it is a spread, a list or a curve.
    pub fn get_number(&self, name: impl AsRef<[u8]>) -> Result<f64, Error> {
        match Setting::named(name.as_ref())?.field(&mut self.settings()) {
            Field::Number(&mut number, _) => Ok(number.into()),
            Field::Whole(&mut whole, _) => Ok(whole.into()),
            Field::Flag(&mut flag) => Ok(u8::from(flag).into()),
            Field::Pattern(&mut pattern) => Ok((pattern as u8).into()),
            _ => Err(Error::new("name", Cause::WrongKind)),
        }
    }

    /// [`get`](Self::get), without `core::fmt`.
    #[doc(hidden)]
    pub fn writer_of<'w>(&'w self, name: &[u8]) -> Result<impl Fn(Sink<'_>) + use<'w, S>, Error> {
        let (setting, name) = (Setting::named(name), Words::of(trimmed(name)));
        let address = Address::of(name.as_slice());
        let has_owner = match (address.head, address.owner) {
            (b"modifiers" | b"events", []) => true,
            (b"modifiers", owner) => self.store.find_modifier(owner).is_some(),
            (_, owner) => self.store.find_event(owner).is_some(),
        };
        let has_axis = |(key, _)| Target::named::<_, S>(key, Json(&[])).is_ok();
        if !(has_owner && address.is_known() && address.change().is_none_or(has_axis)) {
            setting?;
        }
        Ok(move |to: Sink<'_>| {
            let settings = &mut self.settings();
            let is_version_2 = write::needs_version_2(settings);
            match setting {
                Ok(setting) => write::value(settings, setting, is_version_2, ["[", ", ", "]"], to),
                Err(_) => write_modifiers::blocks(settings, &self.store, name.as_slice(), to),
            }
        })
    }
}

impl<S: Scatter> Draft<S> {
    /// Makes the changes of [`Weapon::edited`], and checks that they build a weapon.
    #[inline(never)]
    pub fn edit(
        &mut self,
        changes: impl IntoIterator<Item = (impl AsRef<[u8]>, impl AsRef<[u8]>)>,
    ) -> Result<(), FileError> {
        for (name, value) in changes {
            set(self, trimmed(name.as_ref()), value.as_ref())?;
            self.follow_recoil_angles()?;
        }
        self.finish_edit()
    }

    #[inline(never)]
    fn finish_edit(&mut self) -> Result<(), FileError> {
        self.bake();
        self.judge(Allowed::ALL).map_err(|misfit| {
            FileError::saying(misfit.cause(), &|to| {
                misfit.explain(&self.store, to);
                if let Misfit::Setting(error) = misfit
                    && let (_, Fault::Replaces { .. }) = error.parts()
                {
                    to("; change the other to null");
                }
            })
        })
    }

    /// The recoil's offsets are read as angles or not by a flag, so a change to it must come first.
    fn follow_recoil_angles(&mut self) -> Result<(), FileError> {
        let was = core::mem::replace(&mut self.reads_angles, self.settings.recoil_angles);
        let is_given = |it| self.is_given(it) || self.store.changes_to(it).any(Change::is_given);
        let is_late = Setting::ALL.iter().any(|&it| it.is_recoil_offset() && is_given(it))
            || self.store.events().iter().any(|it| it.given != 0 && !it.kick.is_zero());
        let why = "`recoil_angles` must come before the kicks, their noise and their limits";
        match was != self.reads_angles && is_late && S::SPACE == Space::Three {
            true => Err(FileError::saying(Cause::Conflict, &|to| to(why))),
            false => Ok(()),
        }
    }

    /// Takes a value under one of the keys that version 2 adds.
    fn edit_section<'t>(&mut self, name: &[u8], value: Json<'t>) -> Reading<Json<'t>, ()> {
        match first_step(name) {
            (b"modifiers", path) => {
                self.declare_modifiers(path, value).and_then(|()| self.read_modifiers(path, value))
            }
            (b"events", path) => self.read_events(path, value),
            (key, path) => {
                let listed = kind::KEYS.iter().position(|it| it.as_bytes() == key).unwrap_or(0);
                self.read_layer_changes(listed as u8, path, value)
            }
        }
    }
}

impl Setting {
    /// The setting with this path, with or without a time's `_us`.
    pub fn named(name: &[u8]) -> Result<Self, Error> {
        let (group, key) = split(trimmed(name));
        let found = Self::with_key(group, key).ok_or(Error::new("name", Cause::UnknownName));
        found.map(|(setting, _)| setting)
    }
}

pub fn set<S: Scatter>(draft: &mut Draft<S>, name: &[u8], text: &[u8]) -> Result<(), FileError> {
    // Trimmed last, since C hands over only the start of a text that is too long.
    let decoded = syntax::decoded(text);
    let whole = Json(trimmed(decoded.unwrap_or(text)));
    let refusal = |flaw: Flaw<Json<'_>>| {
        // These are how a number that is not finite prints, and no setting takes one.
        let cause = match (flaw.cause, whole.0) {
            (Cause::UnknownName | Cause::Conflict, _) if !matches!(flaw.want, Want::Word(_)) => {
                flaw.cause
            }
            (_, b"NaN") => Cause::NotANumber,
            (_, b"inf" | b"-inf") => Cause::Infinite,
            _ => flaw.cause,
        };
        FileError::saying(cause, &|to| Flaw { cause, ..flaw }.explain(Some(name), whole, to))
    };
    let (group, key) = split(name);
    let is_blank = decoded.is_ok() && is_blank(whole.0);
    // A spreadsheet's unused columns have neither.
    if is_blank && name.is_empty() {
        return Ok(());
    }
    let address = Address::of(name);
    if address.is_in_section() {
        if is_blank && address.is_known() {
            return check_name(name);
        }
        let value = decoded.and_then(|_| checked_syntax(whole)).map_err(refusal)?;
        let meaning = if address.is_absolute() { check_no_operator(value) } else { Ok(()) };
        return meaning.and_then(|()| draft.edit_section(name, value)).map_err(refusal);
    }
    let unknown = || refusal(whole.flaw(Cause::UnknownName, Want::Key(Keys::near(group))));
    let (setting, needs_unit) = Setting::with_key(group, key).ok_or_else(unknown)?;
    if is_blank {
        return Ok(());
    }
    if !draft.give(setting, needs_unit) {
        return Err(refusal(whole.flaw(Cause::Conflict, Want::Once)));
    }
    decoded.map_err(refusal)?;
    if whole.is_null() {
        draft.reset(setting);
        return Ok(());
    }
    let value = checked_syntax(whole).map_err(refusal)?;
    check_meaning(setting, value)
        .and_then(|()| assign(draft, setting, value, needs_unit))
        .map_err(refusal)
}

/// Refuses what no file could have as a key, whatever its value.
#[inline(never)]
pub fn check_name(name: &[u8]) -> Result<(), FileError> {
    let is_too_long = |step| matches!(step, Step::Key(key) if key.len() > MAX_WORDS_BYTES);
    let is_too_deep = Path::new(name).nth(MAX_DEPTH as usize).is_some();
    if str::from_utf8(name).is_err() || is_too_deep || Path::new(name).any(is_too_long) {
        return Err(refusal(Cause::UnknownName, name, &|to| to(" is not the name of a value")));
    }
    Ok(())
}

/// A message that starts with the name.
pub fn refusal(cause: Cause, name: &[u8], why: &dyn Fn(Sink<'_>)) -> FileError {
    FileError::saying(cause, &|to| {
        say!(to, "`", Excerpt(name), "`");
        why(to);
    })
}

/// A value that starts as JSON must be JSON. Any other is plain words.
fn checked_syntax(value: Json<'_>) -> Reading<Json<'_>, Json<'_>> {
    if matches!(value.0, [b'{' | b'[' | b'"', ..]) { syntax::check(value.0) } else { Ok(value) }
}

/// Whether a value asks for no change. A spreadsheet may put even an empty cell in quotes.
pub fn is_blank(value: &[u8]) -> bool {
    trimmed(Json(trimmed(value)).unquoted()).is_empty()
}

const NOT_RELATIVE: &str = "the new value itself, with no sign or operator: to add or multiply, start the name with `plus.` or `times.`";

fn first_character(value: Json<'_>) -> Option<char> {
    str::from_utf8(trimmed(value.words().as_slice())).ok()?.chars().next()
}

/// Refuses what reads as a change to the old value. A minus may be part of a new one.
#[inline(never)]
pub fn check_no_operator(value: Json<'_>) -> Reading<Json<'_>, ()> {
    match first_character(value) {
        Some('+' | '*' | '/' | 'x' | '×') => Err(value.must_be(NOT_RELATIVE)),
        _ => Ok(()),
    }
}

/// Refuses what a file takes, but which in a console or a spreadsheet may mean something else.
#[inline(never)]
fn check_meaning(setting: Setting, value: Json<'_>) -> Reading<Json<'_>, ()> {
    check_no_operator(value)?;
    // A plain number below zero is left to its range.
    if first_character(value).is_some_and(is_minus) && value.amount().is_none() {
        return Err(value.flaw(Cause::Negative, Want::Form(NOT_RELATIVE)));
    }
    let words = value.words();
    let words = trimmed(words.as_slice());
    let thousands = words.strip_suffix(b".000").filter(|digits| digits.len() <= 3);
    match thousands.is_some() && setting.unit() == Unit::Microseconds && !value.is_zero() {
        true => Err(value.must_be("a time with its unit, since the point may mark thousands")),
        false => Ok(()),
    }
}
