//! A whole file: its header, and its groups of settings.

use super::flaw::{Flaw, Keys, Want};
use super::json::Value;
use super::keys::HEADER;
use super::{FILE_VERSION, FileError, Space, syntax, values};
use crate::Cause;
use crate::list::List;
use crate::weapon::draft::Draft;
use crate::weapon::setting_error::Fault;
use crate::weapon::table::Setting;
use crate::weapon::{Scatter, SettingError};

impl<S: Scatter> Draft<S> {
    /// Takes a file's settings, and checks that they build a weapon.
    #[inline(never)]
    pub fn read_file(&mut self, text: &[u8]) -> Result<(), FileError> {
        let text = syntax::decoded(text).map_err(|flaw| FileError::in_file(text, flaw))?;
        let checked = |draft: &mut Self| {
            let file = read(text, draft)?;
            draft.check().map_err(|error| located(file, error))
        };
        checked(self).map_err(|flaw| FileError::in_file(text, flaw))
    }
}

fn read<'t, S: Scatter>(text: &'t [u8], draft: &mut Draft<S>) -> Result<Value<'t>, Flaw<'t>> {
    let file = syntax::check(text)?;
    check_header(file.object()?, S::SPACE)?;
    let mut seen = List::<&str, { HEADER.len() + Setting::ALL.len() }>::default();
    for (key, value) in file.members() {
        let words = key.words();
        let mut known = HEADER.into_iter().chain(Setting::ALL.iter().map(|setting| setting.head()));
        let name = known.find(|name| name.as_bytes() == words.as_slice());
        let name = name.ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Group(""))))?;
        if seen.as_slice().contains(&name) {
            return Err(key.flaw(Cause::Conflict, Want::Once));
        }
        seen.push(name);
        if HEADER.contains(&name) {
            continue;
        } else if Setting::with_key(b"", name.as_bytes()).is_some() {
            read_setting(draft, "", key, value)?;
        } else {
            value
                .object()?
                .members()
                .try_for_each(|(key, value)| read_setting(draft, name, key, value))?;
        }
    }
    Ok(file)
}

fn read_setting<'t, S: Scatter>(
    draft: &mut Draft<S>,
    group: &'static str,
    key: Value<'t>,
    value: Value<'t>,
) -> Result<(), Flaw<'t>> {
    let (setting, needs_unit) = Setting::with_key(group.as_bytes(), key.words().as_slice())
        .ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Group(group))))?;
    if !draft.give(setting) {
        return Err(key.flaw(Cause::Conflict, Want::Once));
    }
    values::assign(draft, setting, value, needs_unit)
}

/// These come before any setting, since another version or space may have other keys.
fn check_header(file: Value<'_>, space: Space) -> Result<(), Flaw<'_>> {
    let mut header = [None; HEADER.len()];
    for (key, value) in file.members() {
        let words = key.words();
        let mut places = header.iter_mut().zip(HEADER);
        if let Some((place, _)) = places.find(|(_, name)| name.as_bytes() == words.as_slice()) {
            place.get_or_insert(value);
        }
    }
    let [schema, version, dimensions, name, notes] = header;
    if let Some(version) = version
        && version.whole([1, u32::MAX])? > FILE_VERSION
    {
        return Err(version.flaw(Cause::Newer, Want::Version));
    }
    // serde writes neither key, and then the form of each value shows the space.
    let stated = match dimensions {
        Some(dimensions) => Some((dimensions, dimensions.whole([2, 3])?)),
        None => version.map(|_| (file, Space::Three as u32)),
    };
    if let Some((at, _)) = stated.filter(|&(_, stated)| stated != space as u32) {
        return Err(at.flaw(Cause::WrongKind, Want::Space(space)));
    }
    let lines = notes.filter(|notes| notes.is_list());
    let texts = [schema, name, notes.filter(|_| lines.is_none())].into_iter().flatten();
    match texts.chain(lines.into_iter().flat_map(Value::items)).find(|text| !text.is_string()) {
        Some(other) => Err(other.must_be("text in double quotes")),
        None => Ok(()),
    }
}

/// The nearest piece of the file to a setting that does not fit: it may have been left out.
fn located(file: Value<'_>, error: SettingError) -> Flaw<'_> {
    let find = |setting: Setting| {
        let group = file.member(setting.group()).unwrap_or(file);
        group.member(setting.key()).or_else(|| group.member(setting.key_without_unit()))
    };
    let (setting, fault) = error.parts();
    let at = match fault {
        Fault::Entry { index, .. } | Fault::Key { index, .. } | Fault::KeyOrder { index, .. } => {
            find(setting).and_then(|list| list.items().nth(index))
        }
        Fault::Below { other, .. } | Fault::NeededBy { other } => find(setting).or(find(other)),
        _ => find(setting).or(file.member(setting.group())),
    };
    at.unwrap_or(file).flaw(error.cause(), Want::Setting(error))
}
