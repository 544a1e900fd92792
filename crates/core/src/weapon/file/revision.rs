//! From changes by name to edits of a file's text.

use super::address::Address;
use super::by_name::{self, refusal};
use super::draft::{Draft, Grammar};
use super::error::FileError;
use super::flaw::{Excerpt, Quoted};
use super::json::Json;
use super::keys::{HEADER, SECTIONS};
use super::layout::New;
use super::lineage::Source;
use super::path::{Found, Path, Place};
use super::read::{Read, Reading};
use super::splice::{self, Action, Edit};
use super::syntax;
use super::terms::trimmed;
use super::value::{Kind, Value};
use super::verdict::change_of;
use crate::Cause;
use crate::list::List;
use crate::text::{Piece, Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::field::Unit;
use crate::weapon::settings::pellets::{Pattern, Pellets};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;

/// A file's text with some changes. Call [`check`](Self::check), then [`write`](Self::write), and
/// give what that wrote to [`judge`](Self::judge).
pub struct Revision<'t, C> {
    text: &'t [u8],
    changes: C,
    file: Json<'t>,
    /// It makes a weapon only with other files, as an attachment does.
    is_layer: bool,
    /// A table implies these, so the file may have to state them anew though no change names them.
    pattern: Option<Pattern>,
    count: Option<u32>,
}

impl<'t, N: AsRef<[u8]>, V: AsRef<[u8]>, C: Iterator<Item = (N, V)> + Clone> Revision<'t, C> {
    /// Nothing is checked yet.
    pub fn new(text: &'t [u8], changes: C) -> Self {
        Self { text, changes, file: Json(&[]), is_layer: false, pattern: None, count: None }
    }

    /// Refuses a text that is no JSON object, and a change that could not be made to it.
    #[inline(never)]
    pub fn check<S: Scatter>(&mut self) -> Result<(), FileError> {
        self.file = object_in(self.text)?;
        let mut draft = Draft::<S>::default();
        // A change may be what mends the file.
        let loaded = draft.read_file(self.text).is_ok();
        let before = draft.settle();
        draft.grammar = Grammar::ByName;
        self.is_layer = !loaded && is_layer::<S>(self.text, self.file);
        for (index, (name, value)) in self.changes.clone().enumerate() {
            let (name, value) = (trimmed(name.as_ref()), value.as_ref());
            if name.is_empty() || Setting::named(name).is_ok() {
                by_name::set(&mut draft, name, value)?;
            } else {
                note_table_entry(&mut draft, self.file, name, value);
            }
            check_change(self.file, name, value, self.is_edited(place_of(name), index))?;
        }
        let pellets = [Setting::PelletTable, Setting::PelletPattern, Setting::PelletCount];
        let is_named = pellets.into_iter().any(|setting| draft.is_named(setting));
        // What the file's own changes make of a setting is not what it should state.
        if loaded && is_named && pellets.iter().all(|&it| change_of(self.file, it).is_none()) {
            // With its key gone, a table would decide the pattern.
            let is_implied_wrongly = draft.is_defaulted(Setting::PelletPattern)
                && !draft.list(Setting::PelletTable).is_empty();
            let after = draft.settle();
            self.keep_pellets(before, after);
            if is_implied_wrongly && after.pattern != Pattern::Table {
                self.pattern = Some(after.pattern);
            }
        }
        Ok(())
    }

    /// Whether one of the first `count` changes edits all or part of a place.
    #[inline(never)]
    fn is_edited(&self, place: Place<'_>, count: usize) -> bool {
        self.changes.clone().take(count).any(|(name, value)| {
            edit_for(name.as_ref(), value.as_ref()).is_some_and(|edit| edit.place.meets(place))
        })
    }

    /// Has the file give the pellets that [`edited`](crate::weapon::Weapon::edited) would.
    #[inline(never)]
    fn keep_pellets(&mut self, before: Pellets, after: Pellets) {
        let must_state = |setting: Setting, has_changed: bool, is_implied: bool| {
            let place = place_of(setting.path().as_bytes());
            let is_stated = matches!(place.find(self.file), Found::Value(_));
            !self.is_edited(place, usize::MAX) && if is_stated { has_changed } else { !is_implied }
        };
        let is_count_implied =
            after.pattern == Pattern::Table || after.count == Pellets::default().count;
        let pattern = must_state(Setting::PelletPattern, after.pattern != before.pattern, true);
        let count = must_state(Setting::PelletCount, after.count != before.count, is_count_implied);
        (self.pattern, self.count) =
            (pattern.then_some(after.pattern), count.then_some(after.count));
    }

    /// Hands over the new text.
    #[inline(never)]
    pub fn write(&self, to: Sink<'_>) {
        let pattern = self.pattern.and_then(|pattern| Pattern::NAMES.get(pattern as usize));
        let mut count = List::<u8, 10>::default();
        self.count.into_iter().for_each(|it| it.write(&mut |it| _ = count.extend(it.as_bytes())));
        let implied = [
            (Setting::PelletPattern, pattern.copied().unwrap_or_default().as_bytes()),
            (Setting::PelletCount, count.as_slice()),
        ];
        let edits = |show: &mut dyn FnMut(Edit<'_>)| {
            for (name, value) in self.changes.clone() {
                if pattern.is_none() || Setting::named(name.as_ref()) != Ok(Setting::PelletPattern)
                {
                    edit_for(name.as_ref(), value.as_ref()).into_iter().for_each(&mut *show);
                }
            }
            let implied =
                implied.iter().filter_map(|(it, value)| edit_for(it.path().as_bytes(), value));
            implied.for_each(show);
        };
        splice::write_edited(self.text, self.file, &edits, to);
    }

    /// The loader's verdict on the new text, as far as it can tell without other files.
    #[inline(never)]
    pub fn judge<S: Scatter>(&self, text: &[u8]) -> Result<(), FileError> {
        let (mut draft, source) = (Draft::<S>::default(), Source::new(None, text)?);
        match source.extends()? {
            Some(_) => draft.read_part(&source, Grammar::Version1),
            None if self.is_layer => draft.read_part(&source, Grammar::Version2),
            None => draft.read_file(text),
        }
    }
}

/// A change within the table counts as giving it. Only its new length matters to the pellets.
#[inline(never)]
fn note_table_entry<S: Scatter>(draft: &mut Draft<S>, file: Json<'_>, name: &[u8], value: &[u8]) {
    let table = place_of(Setting::PelletTable.path().as_bytes());
    let Some(edit) = edit_for(name, value).filter(|edit| edit.place.meets(table)) else {
        return;
    };
    let (is_whole_entry, found) = (edit.place.path.count() == 2, edit.place.find(file));
    match (edit.action, found) {
        (Action::Remove, Found::Value(_)) if is_whole_entry => {
            let length = draft.list(Setting::PelletTable).len();
            draft.truncate(Setting::PelletTable, length.saturating_sub(1));
        }
        (Action::Set(_), Found::Room) if is_whole_entry => {
            _ = draft.push(Setting::PelletTable, Default::default());
        }
        _ => {}
    }
    draft.give(Setting::PelletTable, false);
}

/// Whether a file that does not load would be good under or over others. Version 1 has no layers.
#[inline(never)]
fn is_layer<S: Scatter>(text: &[u8], file: Json<'_>) -> bool {
    let is_version_2 = match file.member("version") {
        Some(version) => version.is_exactly(2.0),
        None => SECTIONS.iter().any(|key| file.member(key).is_some()),
    };
    let source = Source { label: None, text, file };
    is_version_2
        && file.member("extends").is_none()
        && Draft::<S>::default().read_part(&source, Grammar::Version2).is_ok()
}

#[inline(never)]
fn check_change(
    file: Json<'_>,
    name: &[u8],
    value: &[u8],
    is_repeated: bool,
) -> Result<(), FileError> {
    let refuse = |cause, why: &dyn Fn(Sink<'_>)| Err(refusal(cause, name, why));
    by_name::check_name(name)?;
    let action = checked_action(name, value).map_err(|flaw| {
        FileError::saying(flaw.cause, &|to| flaw.explain(Some(name), Json(trimmed(value)), to))
    })?;
    match (action, place_of(name).find(file)) {
        // A spreadsheet's unused columns have neither a name nor a value.
        (Action::Keep, _) if name.is_empty() => Ok(()),
        (Action::Set(_) | Action::Remove, _) if is_repeated => {
            refuse(Cause::Conflict, &|to| to(" is given twice, whole or in part"))
        }
        (Action::Keep | Action::Remove, _) => value_named(file, name).map(drop),
        (_, Found::Obstacle(list)) if list.is_list() => refuse(Cause::UnknownName, &|to| {
            say!(to, " cannot be set: a list on the way there has ", list.items().count());
            to(" entries, and an edit can add only the one after those");
        }),
        (_, Found::Obstacle(other)) => refuse(Cause::UnknownName, &|to| {
            say!(to, " cannot be set, since the file has ", Quoted(other), " on the way there")
        }),
        (Action::Set(new), Found::Value(old)) if drops_unit(name, old, new) => {
            refuse(Cause::Malformed, &|to| {
                say!(to, " is ", Excerpt(new.bytes()), ", but needs a unit, since the file has ");
                say!(to, Quoted(old));
            })
        }
        _ => Ok(()),
    }
}

/// The object that a file's text holds.
#[inline(never)]
pub fn object_in(text: &[u8]) -> Result<Json<'_>, FileError> {
    Source::new(None, text).map(|source| source.file)
}

/// It is `None` for what any file may leave out. Any other name that is not there may be a slip.
#[inline(never)]
pub fn value_named<'t>(file: Json<'t>, name: &[u8]) -> Result<Option<Json<'t>>, FileError> {
    let is_head = |head: &str| head.as_bytes() == name;
    let is_known = Setting::named(name).is_ok()
        || Address::of(name).is_known()
        || is_game_data(name)
        || HEADER.into_iter().chain(SECTIONS).any(is_head)
        || Setting::ALL.iter().map(|setting| setting.head()).any(is_head);
    match place_of(name).find(file) {
        Found::Value(value) if !name.is_empty() => Ok(Some(value)),
        _ if is_known => Ok(None),
        _ => Err(refusal(Cause::UnknownName, name, &|to| {
            to(" is not a setting, and is not in the file")
        })),
    }
}

/// Whether a name is that of text, which is never read as JSON.
pub fn is_text(name: &[u8]) -> bool {
    matches!(
        name.split(|it| matches!(it, b'.' | b'[')).next(),
        Some(b"name" | b"notes" | b"$schema")
    )
}

/// Whether a name is that of something under `game`, which follows no rule of ours.
pub fn is_game_data(name: &[u8]) -> bool {
    name.starts_with(b"game.")
}

/// A time is found under either of its keys, and so is a curve of shots.
#[inline(never)]
fn place_of(name: &[u8]) -> Place<'_> {
    let address = Address::of(name);
    let keys = match (address.change(), address.key, address.rest) {
        (Some((key, it)), _, rest) if key == rest && it.unit() == Unit::Microseconds => {
            Some([it.path(), it.path_without_unit()])
        }
        (_, b"by_shots" | b"stacks", []) => Some(["by_shots", "stacks"]),
        _ if address.is_in_section() => None,
        _ => Setting::named(name).ok().map(|it| [it.key(), it.key_without_unit()]),
    };
    let other = |[first, second]: [&'static str; 2]| {
        if name.ends_with(first.as_bytes()) { second } else { first }.as_bytes()
    };
    Place { path: Path::new(name), other_key: keys.map(other) }
}

#[inline(never)]
fn action<'v>(name: &[u8], value: &'v [u8]) -> Reading<Json<'v>, Action<'v>> {
    if is_text(name) {
        let new = if name == b"notes" { New::Lines(value) } else { New::Text(value) };
        return Ok(if value.is_empty() { Action::Remove } else { Action::Set(new) });
    }
    Ok(match trimmed(syntax::decoded(value)?) {
        words if by_name::is_blank(words) => Action::Keep,
        b"null" => Action::Remove,
        json @ [b'{' | b'[' | b'"', ..] => Action::Set(New::Json(syntax::check(json)?)),
        words => Action::Set(syntax::check(words).map_or(New::Text(words), New::Json)),
    })
}

/// [`action`], for a value that may be neither UTF-8 nor a new value in itself.
fn checked_action<'v>(name: &[u8], value: &'v [u8]) -> Reading<Json<'v>, Action<'v>> {
    syntax::decoded(value)?;
    let action = action(name, value)?;
    if let Action::Set(new) = action
        && !is_text(name)
        && Address::of(name).is_absolute()
    {
        by_name::check_no_operator(Json(new.bytes()))?;
    }
    Ok(action)
}

#[inline(never)]
fn edit_for<'c>(name: &'c [u8], value: &'c [u8]) -> Option<Edit<'c>> {
    let name = trimmed(name);
    let action = action(name, value).ok().filter(|action| !matches!(action, Action::Keep))?;
    // A bare number has the unit that its name gives, so the key must be that name. A value with a
    // unit of its own suits either key, and a new one needs no `_us`.
    let is_curve = matches!(Address::of(name).key, b"by_shots" | b"stacks");
    let renames = matches!(action, Action::Set(new) if is_curve || lacks_unit(new));
    let short =
        name.strip_suffix(b"_us").filter(|_| !renames && place_of(name).other_key.is_some());
    Some(Edit { place: place_of(short.unwrap_or(name)), action, renames })
}

/// Zero is the same in any unit.
fn lacks_unit(new: New<'_>) -> bool {
    let value = Json(new.bytes());
    value.amount().is_some() && !value.is_zero()
}

/// Whether a bare number takes the place of one with a unit, which may be what was meant. A name
/// with `_us` gives its own.
fn drops_unit(name: &[u8], old: Json<'_>, new: New<'_>) -> bool {
    let has_unit = match old.kind() {
        Kind::String => old.amount().is_none() && old.0.iter().any(u8::is_ascii_digit),
        Kind::Object => old.angle(Space::Two).is_ok(),
        Kind::List | Kind::Bare => false,
    };
    let is_ours = !is_text(name) && !is_game_data(name);
    has_unit && lacks_unit(new) && is_ours && !name.ends_with(b"_us")
}
