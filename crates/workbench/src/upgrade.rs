//! From a file of version 1 to one of version 2 with the same hash, and so the same shots.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::Fan;
use scattershot::internal::{Action, Edit, Entry, Json, New, Path, Place, Setting, Source, Unit};
use scattershot::internal::{Value, write_edited};
use scattershot::weapon::{Scatter, Weapon};

use crate::either;
use crate::version_1::{self, BareNumber};
use crate::{AnyWeapon, Arsenal, Remark};

/// A file's new text.
#[derive(Clone, Debug)]
pub struct Upgrade {
    /// All that need not change is as it was, byte for byte.
    pub text: String,
    /// Whether a 2D game could load the old text too. The new one is for 3D alone.
    pub chose_3d: bool,
}

/// `None` for a file that is not of version 1. Slips stay, and are listed under `allow`.
pub fn upgrade(path: &str, text: &[u8]) -> Result<Option<Upgrade>, Remark> {
    let source = Source::new(None, text).map_err(|error| Remark::refusal(path, &error))?;
    if !source.is_version_1() {
        return Ok(None);
    }
    let load = |text: &[u8]| {
        let mut alone = Arsenal::default();
        alone.add(path, text.into());
        alone.load(path)
    };
    let old = load(text)?;
    let is_3d = matches!(old, AnyWeapon::In3d(_));
    let chose_3d = is_3d && Weapon::<Fan>::from_json(text).is_ok();
    let numbers = version_1::bare_numbers(source.file);
    if chose_3d && numbers.iter().any(|it| it.setting.unit() == Unit::Offset) {
        let why = "a number with no unit means one thing in 3D and another in 2D, and this file \
                   suits both: add \"dimensions\": 3, or 2";
        return Err(Remark::error(path, why));
    }

    let text = with_units_and_header(text, source.file, &numbers, is_3d);
    let text = edited(&text, &either!(&old, weapon => changes(source.file, weapon)));
    let why = match load(text.as_bytes()) {
        Ok(new) if new.hash() == old.hash() => return Ok(Some(Upgrade { text, chose_3d })),
        Ok(_) => "it would give other shots".into(),
        Err(remark) => remark.message,
    };
    Err(Remark::error(path, format!("this cannot be upgraded, since in version 2 {why}")))
}

/// The header goes at the top, where an edit by name would add it at the end.
fn with_units_and_header(
    text: &[u8],
    file: Json<'_>,
    numbers: &[BareNumber<'_>],
    is_3d: bool,
) -> String {
    let start = |piece: Json<'_>| piece.0.as_ptr().addr() - text.as_ptr().addr();
    let mut splices = Vec::from_iter(
        numbers
            .iter()
            .map(|number| (start(number.piece), number.piece.0.len(), with_unit(number, is_3d))),
    );
    let keys = || Entry::all_in(file).filter_map(|entry| entry.key);
    if let Some(first) = keys().find(|key| key.words().as_slice() != b"$schema") {
        let before = &text[..start(first)];
        let gap = String::from_utf8_lossy(&before[before.trim_ascii_end().len()..]);
        let gap = if gap.is_empty() { " " } else { &gap };
        let lacks = |key: &&str| file.member(key).is_none();
        let header = ["version"].into_iter().chain((!is_3d).then_some("dimensions")).filter(lacks);
        splices.push((start(first), 0, header.map(|key| format!("\"{key}\": 2,{gap}")).collect()));
    }
    splices.sort();
    let mut new = String::from_utf8_lossy(text).into_owned();
    for (start, length, with) in splices.iter().rev() {
        new.replace_range(*start..start + length, with);
    }
    new
}

fn with_unit(number: &BareNumber<'_>, is_3d: bool) -> String {
    let unit = match number.setting.unit() {
        Unit::OffsetPerSecond => "rad/s",
        _ if is_3d => "m at 1 m",
        _ => "rad",
    };
    match str::from_utf8(number.piece.unquoted()) {
        // A value in quotes has a limit, which a bare one does not.
        Ok(digits) if digits.len() <= 64 => format!("\"{} {unit}\"", digits.trim()),
        _ => format!("\"{:e} {unit}\"", number.amount as f32),
    }
}

/// Names, each with its new JSON, or with none if it is to go.
fn changes<S: Scatter>(file: Json<'_>, weapon: &Weapon<S>) -> Vec<(&'static str, Option<String>)> {
    let mut changes = Vec::from([("version", Some("2".into()))]);
    if S::SPACE as u32 == 3 {
        changes.push((Setting::RecoilAngles.path(), Some("false".into())));
    }
    for [setting, _] in version_1::replaced(file, weapon) {
        changes.push((setting.path(), None));
        if setting.path_without_unit() != setting.path() {
            changes.push((setting.path_without_unit(), None));
        }
    }
    let slips = version_1::slips(file, weapon);
    let names =
        Vec::from_iter(slips.iter().map(|it| format!("\"{}\"", it.setting.path_without_unit())));
    if !names.is_empty() {
        changes.push(("allow", Some(format!("[{}]", names.join(", ")))));
    }
    changes
}

fn edited(text: &str, changes: &[(&str, Option<String>)]) -> String {
    let edits = |show: &mut dyn FnMut(Edit<'_>)| {
        for (name, json) in changes {
            let place = Place { path: Path::new(name.as_bytes()), other_key: None };
            let new = json.as_ref().map(|json| New::Json(Json(json.as_bytes())));
            show(Edit { place, action: new.map_or(Action::Remove, Action::Set), renames: false });
        }
    };
    let (text, mut new) = (text.as_bytes(), String::new());
    let file = Source::new(None, text).unwrap_or_default().file;
    write_edited(text, file, &edits, &mut |piece| new += piece);
    new
}
