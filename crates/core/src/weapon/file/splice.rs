//! Edits of JSON as text, which leave all else byte for byte. Nothing here knows of weapons.
//!
//! The text is written out in one pass, with every edit at once, so no room is needed to work in.
//! An entry hands on the edits that lie within it, with their paths shortened.

use super::json::Json;
use super::layout::{Frame, Line, New, Style, between};
use super::path::{Entry, Place, Step};
use super::strings::{InQuotes, Verbatim};
use super::value::Value;
use crate::text::{Sink, say};

/// One change to a text.
#[derive(Clone, Copy)]
pub struct Edit<'e> {
    /// It must not lie past a value that cannot hold it.
    pub place: Place<'e>,
    /// What happens there.
    pub action: Action<'e>,
    /// Whether a member that has the place's other key gets that of its path.
    pub renames: bool,
}

/// What an edit does to the value at its place.
#[derive(Clone, Copy)]
pub enum Action<'e> {
    /// Nothing, for an edit that only renames.
    Keep,
    /// Replaces it, or adds it with whatever leads to it.
    Set(New<'e>),
    /// Adds an item to a list, before the one that has this index.
    Insert(New<'e>),
    /// Takes it out, and any object or list that this leaves empty, unless its path keeps that.
    Remove,
}

/// Shows each edit to a function, as often as it is called. No two are for one place, or for one
/// within another.
pub type Edits<'e> = &'e dyn Fn(&mut dyn FnMut(Edit<'_>));

/// What an entry that is to be added holds so far.
const NOTHING: Json<'static> = Json(&[]);

/// Writes `text`, whose one value is the object `file`, with the edits made.
pub fn write_edited(text: &[u8], file: Json<'_>, edits: Edits<'_>, to: Sink<'_>) {
    let (start, end) = (text.split_at(0).0, text.split_at(text.len()).1);
    say!(to, Verbatim(between(text, start, file.0)));
    write_value(file, edits, Line::of_file(&Style::of(text, file), file), to);
    say!(to, Verbatim(between(text, file.0, end)));
}

impl<'e> Edit<'e> {
    fn added(self) -> Option<New<'e>> {
        match self.action {
            Action::Set(new) | Action::Insert(new) => Some(new),
            Action::Keep | Action::Remove => None,
        }
    }

    /// Whether it is for the value at hand, and not for a part of it.
    fn is_here(self) -> bool {
        self.place.path.is_empty()
    }

    /// Its first step, and the same edit as seen from there.
    fn split(mut self) -> Option<(Step<'e>, Self)> {
        Some((self.place.path.next()?, self))
    }

    fn past(self, entry: Entry<'_>) -> Option<Self> {
        Some(Self { place: self.place.past(entry)?, ..self })
    }

    fn is_insertion(self) -> bool {
        self.is_here() && matches!(self.action, Action::Insert(_))
    }

    /// Whether it adds an entry at the end of `holder`.
    #[inline(never)]
    fn extends(self, holder: Json<'_>) -> bool {
        self.added().is_some() && Entry::all_in(holder).all(|entry| self.past(entry).is_none())
    }
}

fn any(edits: Edits<'_>, test: &dyn Fn(Edit<'_>) -> bool) -> bool {
    let mut found = false;
    edits(&mut |edit| found = found || test(edit));
    found
}

fn within(entry: Entry<'_>, edits: Edits<'_>, show: &mut dyn FnMut(Edit<'_>)) {
    edits(&mut |edit| {
        edit.past(entry).into_iter().filter(|it| !it.is_insertion()).for_each(&mut *show)
    });
}

#[inline(never)]
fn goes(entry: Entry<'_>, edits: Edits<'_>) -> bool {
    let edits: Edits<'_> = &|show| within(entry, edits, show);
    let removes = |edit: Edit<'_>| matches!(edit.action, Action::Remove);
    let is_emptied = || {
        entry.value.items().next().is_some()
            && !any(edits, &|edit| edit.added().is_some() || edit.place.path.keeps_holder())
            && Entry::all_in(entry.value).all(|part| goes(part, edits))
    };
    any(edits, &removes) && (any(edits, &|edit| removes(edit) && edit.is_here()) || is_emptied())
}

#[inline(never)]
fn write_value(old: Json<'_>, edits: Edits<'_>, line: Line<'_>, to: Sink<'_>) {
    let (mut is_replaced, mut is_entered, mut is_list, mut growth) = (false, false, false, 0_usize);
    edits(&mut |edit| match (edit.split(), edit.added()) {
        (None, Some(new)) if !is_replaced => {
            new.write(old, line, to);
            is_replaced = true;
        }
        (None, _) => {}
        (Some((step, rest)), Some(new)) if rest.is_insertion() || edit.extends(old) => {
            (is_entered, is_list) = (true, matches!(step, Step::Index(_)));
            growth = growth.saturating_add(new.bytes().len());
        }
        (Some(_), _) => is_entered |= Entry::all_in(old).any(|entry| edit.past(entry).is_some()),
    });
    match (is_replaced, is_entered) {
        (true, _) => {}
        (_, false) => say!(to, Verbatim(old.0)),
        (_, true) => {
            let mut frame = Frame::like(old, is_list || old.is_list(), growth, line);
            write_old_entries(old, edits, &mut frame, to);
            write_new_entries(old, edits, &mut frame, to);
            frame.close(to);
        }
    }
}

fn write_old_entries<'t>(old: Json<'t>, edits: Edits<'_>, frame: &mut Frame<'t>, to: Sink<'_>) {
    let mut previous: Option<Json<'_>> = None;
    for entry in Entry::all_in(old) {
        let comma = previous.replace(entry.value).map(|it| between(old.0, it.0, entry.start().0));
        edits(&mut |edit| {
            if let Some(new) = edit.past(entry).filter(|it| it.is_insertion()).and_then(Edit::added)
            {
                new.write(NOTHING, frame.start_entry(None, to), to);
            }
        });
        if goes(entry, edits) {
            continue;
        }
        let line = frame.start_entry(comma, to);
        if let Some(key) = entry.key {
            write_key(entry, key, edits, to);
            say!(to, Verbatim(between(old.0, key.0, entry.value.0)));
        }
        write_value(entry.value, &|show| within(entry, edits, show), line, to);
    }
}

#[inline(never)]
fn write_key(entry: Entry<'_>, key: Json<'_>, edits: Edits<'_>, to: Sink<'_>) {
    let mut is_renamed = false;
    edits(&mut |edit| {
        if let Some((step @ Step::Key(name), _)) = edit.split()
            && edit.renames
            && !is_renamed
            && !entry.is_at(step)
            && edit.past(entry).is_some()
        {
            say!(to, InQuotes(name));
            is_renamed = true;
        }
    });
    if !is_renamed {
        say!(to, Verbatim(key.0));
    }
}

/// In the order of the edits. Those that lead through one new entry share it.
fn write_new_entries(old: Json<'_>, edits: Edits<'_>, frame: &mut Frame<'_>, to: Sink<'_>) {
    let additions: Edits<'_> = &|show| {
        edits(&mut |edit| Some(edit).into_iter().filter(|it| it.extends(old)).for_each(&mut *show))
    };
    // A bit for each of the first additions that has been written with an earlier one.
    let (mut index, mut written) = (0_u32, 0_u64);
    additions(&mut |edit| {
        let own = index;
        index += 1;
        let is_written = written.unbounded_shr(own) & 1 != 0;
        let Some((step, _)) = edit.split().filter(|_| !is_written) else { return };
        let (mut others, mut is_first) = (0, true);
        additions(&mut |other| {
            if other.split().is_some_and(|(it, _)| it == step) {
                written |= 1_u64.unbounded_shl(others);
                is_first &= others >= own;
            }
            others += 1;
        });
        if !is_first {
            return;
        }
        let line = frame.start_entry(None, to);
        if let Step::Key(key) = step {
            frame.write_key(InQuotes(key), to);
        }
        let shared: Edits<'_> = &|show| {
            additions(&mut |other| {
                other.split().into_iter().filter(|it| it.0 == step).for_each(|it| show(it.1))
            })
        };
        write_value(NOTHING, shared, line, to);
    });
}
