//! The word that was probably meant.
//!
//! Only the loader knows what may stand where, so each word that is spelt alike is put to it.

use scattershot::internal::{EVENT_KEYS, HEADER, MODIFIER_KEYS, PROFILES, SECTIONS, SPREAD_KEYS};
use scattershot::internal::{Entry, Json, Setting, Source, Value};
use scattershot::weapon::Pattern;
use scattershot_workbench::{Arsenal, Remark, Severity};

/// Words that are not spelt like what they stand for.
const SYNONYMS: [(&str, &str); 4] =
    [("rpm", "rate"), ("parent", "extends"), ("stances", "modifiers"), ("comment", "notes")];

/// For an error that was met in loading the file at `weapon`.
pub fn suggestion(remark: &Remark, arsenal: &Arsenal, weapon: &str) -> Option<String> {
    let text = arsenal.text(&remark.path).filter(|_| remark.severity == Severity::Error)?;
    let source = Source::new(None, text).ok()?;
    let (piece, depth_of_key) = string_at(source.file, offset_of(source.text, remark.place?)?, 0)?;
    let word = String::from_utf8_lossy(piece.unquoted());

    let chain = arsenal.chain(weapon);
    let mends = |other: &str| {
        let mut trial = Arsenal::default();
        chain.iter().for_each(|&(path, text)| _ = trial.add(path, text.into()));
        let start = piece.0.as_ptr().addr() - text.as_ptr().addr();
        let (before, after) = (&text[..=start], &text[start + piece.0.len() - 1..]);
        trial.add(&remark.path, [before, other.as_bytes(), after].concat());
        !trial.load(weapon).is_err_and(|it| (&it.path, it.place) == (&remark.path, remark.place))
    };
    if mends(&word) {
        // It is an attachment's, or a rule between files.
        return None;
    }
    let is_unknown_key = depth_of_key.is_some() && remark.message.contains(" is unknown;");
    let member = Setting::ALL.iter().find(|it| !word.is_empty() && it.group() == word);
    let is_change =
        ["set", "times", "plus"].iter().any(|it| remark.message.contains(&format!("{it}.{word}`")));
    if let Some(member) = member.filter(|_| is_unknown_key && is_change) {
        let path = member.path_without_unit();
        return Some(format!(
            "a change takes each setting's whole path as one key, such as \"{path}\""
        ));
    }
    let mut alike: Vec<_> =
        vocabulary(&chain).filter_map(|it| Some((gap(&word, &it)?, it))).collect();
    alike.sort_by_key(|(gap, _)| *gap);
    let here = alike.iter().find(|(_, other)| mends(other));
    let setting =
        |(gap, name): &(usize, String)| Some((*gap, Setting::named(name.as_bytes()).ok()?));
    let elsewhere = alike.iter().find_map(setting).filter(|_| is_unknown_key);
    match (here, elsewhere) {
        (_, Some((gap, setting))) if here.is_none_or(|here| gap < here.0) => Some(home_of(setting)),
        (Some((_, other)), _) => Some(format!("did you mean `{other}`?")),
        _ if is_unknown_key && depth_of_key == Some(0) => {
            Some("a game's own data goes under `game`".into())
        }
        _ => None,
    }
}

fn home_of(setting: Setting) -> String {
    let key = setting.key_without_unit();
    match setting.group() {
        "" => format!("did you mean `{key}`? It goes at the top of the file, or in a change"),
        group => {
            format!("did you mean `{group}.{key}`? Write it as \"{group}\": {{ \"{key}\": ... }}")
        }
    }
}

/// The address of a character.
fn offset_of(text: &[u8], [line, column]: [u32; 2]) -> Option<*const u8> {
    let line = str::from_utf8(text).ok()?.split('\n').nth(line as usize - 1)?;
    Some(line[line.char_indices().nth(column as usize - 1)?.0..].as_ptr())
}

/// The string that starts there, and if it is a key, how many objects and lists its own is within.
fn string_at(
    holder: Json<'_>,
    start: *const u8,
    depth: usize,
) -> Option<(Json<'_>, Option<usize>)> {
    let is_there = |piece: &Json<'_>| piece.0.as_ptr() == start && piece.0.starts_with(b"\"");
    Entry::all_in(holder).find_map(|Entry { key, value, .. }| match key.filter(is_there) {
        Some(key) => Some((key, Some(depth))),
        None if is_there(&value) => Some((value, None)),
        None => string_at(value, start, depth + 1),
    })
}

/// Every word of the format, and the names of the modifiers in some files.
fn vocabulary<'a>(files: &'a [(&str, &[u8])]) -> impl Iterator<Item = String> + 'a {
    let of_settings = Setting::ALL.iter().flat_map(|it| {
        [it.key_without_unit(), it.path_without_unit(), it.head(), it.key(), it.path()]
    });
    let lists: [&[&str]; 8] = [
        &HEADER,
        &SECTIONS,
        PROFILES,
        SPREAD_KEYS.as_flattened(),
        MODIFIER_KEYS,
        EVENT_KEYS,
        Pattern::NAMES,
        &["angle", "size"],
    ];
    let axes = Setting::SPREADS.into_iter().chain([Setting::Kicks, Setting::PelletTable]);
    let modifiers =
        files.iter().filter_map(|(_, text)| Source::new(None, text).ok()?.file.member("modifiers"));
    let names = modifiers
        .flat_map(Value::members)
        .map(|(key, _)| String::from_utf8_lossy(key.unquoted()).into());
    (of_settings.chain(lists.into_iter().flatten().copied()).map(String::from))
        .chain(axes.flat_map(|it| ["x", "y"].map(|axis| format!("{}.{axis}", it.path()))))
        .chain(names)
}

/// How unlike two words are, unless they are too much so. Case and punctuation do not count, and a
/// setting's group may be left out.
fn gap(word: &str, known: &str) -> Option<usize> {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let own = letters(word);
    let own = SYNONYMS.iter().find(|it| it.0 == own).map_or(own, |it| it.1.into());
    let key = known.split_once('.').map_or(known, |(_, key)| key);
    let gap_to = |other: String| {
        let (shorter, longer) = (own.len().min(other.len()), own.len().max(other.len()));
        let is_within = shorter >= 4 && (own.contains(&other) || other.contains(&own));
        let gap = (longer <= 3 * shorter).then(|| strsim::osa_distance(&own, &other))?;
        (shorter > 1 && (gap <= longer / 3 || is_within)).then_some(gap)
    };
    [known, key].map(letters).into_iter().filter_map(gap_to).min()
}
