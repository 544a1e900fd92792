//! A whole file: its header, and its groups of settings.

use super::assign::assign;
use super::draft::Draft;
use super::error::FileError;
use super::flaw::{Blame, Flaw, Keys, Want};
use super::json::Json;
use super::keys;
use super::keys::{FILE_VERSION, HEADER};
use super::read::{Read, Reading};
use super::syntax;
use super::value::{Kind, Value};
use crate::Cause;
use crate::list::List;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::error::{Fault, SettingError};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;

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

    /// The setting that a key of `group` names, and whether its value needs a unit. Refuses a key
    /// that is unknown, or names a setting that has been given.
    #[inline(never)]
    pub(crate) fn claim<V: Value>(
        &mut self,
        group: &'static str,
        key: V,
    ) -> Reading<V, (Setting, bool)> {
        let found @ (setting, needs_unit) =
            Setting::with_key(group.as_bytes(), key.words().as_slice())
                .ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Group(group))))?;
        if self.give(setting, needs_unit) {
            Ok(found)
        } else {
            Err(key.flaw(Cause::Conflict, Want::Once))
        }
    }
}

fn read<'t, S: Scatter>(text: &'t [u8], draft: &mut Draft<S>) -> Reading<Json<'t>, Json<'t>> {
    let file = syntax::check(text)?.object()?;
    // The header comes before any setting, since another version or space may have other keys.
    let header = |name| file.member(name).map_or(Ok(()), |it| check_header(name, it, S::SPACE));
    header("version")?;
    check_implied_space(file, |name| file.member(name).is_some(), S::SPACE)?;
    ["dimensions", "$schema", "name", "notes"].into_iter().try_for_each(header)?;

    let mut heads = Heads::default();
    let mut read_setting = |group, (key, value)| {
        let (setting, needs_unit) = draft.claim(group, key)?;
        assign(draft, setting, value, needs_unit)
    };
    for member @ (key, value) in file.members() {
        match heads.claim(key)? {
            (Head::Header, _) => {}
            (Head::Setting, _) => read_setting("", member)?,
            (Head::Group, group) => {
                value.object()?.members().try_for_each(|member| read_setting(group, member))?;
            }
        }
    }
    Ok(file)
}

/// What a key of the file itself stands for.
pub enum Head {
    Header,
    Setting,
    Group,
}

/// The keys of the file itself that have been met.
#[derive(Default)]
pub struct Heads(List<&'static str, { HEADER.len() + Setting::ALL.len() }>);

impl Heads {
    /// What a key stands for, and its name. Refuses one that is unknown, or has been met before.
    #[inline(never)]
    pub fn claim<V: Value>(&mut self, key: V) -> Reading<V, (Head, &'static str)> {
        let words = key.words();
        let mut known = HEADER.into_iter().chain(keys::heads().map(Setting::head));
        let name = known.find(|name| name.as_bytes() == words.as_slice());
        let name = name.ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Group(""))))?;
        if self.has(name) {
            return Err(key.flaw(Cause::Conflict, Want::Once));
        }
        self.0.push(name);
        let head = match Setting::with_key(b"", name.as_bytes()) {
            Some(_) => Head::Setting,
            None if HEADER.contains(&name) => Head::Header,
            None => Head::Group,
        };
        Ok((head, name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.as_slice().contains(&name)
    }
}

#[inline(never)]
pub fn check_header<V: Value>(name: &str, value: V, space: Space) -> Reading<V, ()> {
    let text = |value: V| match value.kind() {
        Kind::String => Ok(()),
        _ => Err(value.must_be("text in double quotes")),
    };
    match name {
        "version" if value.whole([1, u32::MAX])? > FILE_VERSION => {
            Err(value.flaw(Cause::Newer, Want::Version))
        }
        "dimensions" if value.whole([2, 3])? != space as u32 => {
            Err(value.flaw(Cause::WrongKind, Want::Space(space)))
        }
        "version" | "dimensions" => Ok(()),
        "notes" if value.is_list() => value.items().try_for_each(text),
        _ => text(value),
    }
}

/// A file with a version is 3D unless it says otherwise. Serde writes neither key, and then the
/// form of each value shows the space.
pub fn check_implied_space<V: Value>(
    file: V,
    has_key: impl Fn(&'static str) -> bool,
    space: Space,
) -> Reading<V, ()> {
    match space != Space::Three && has_key("version") && !has_key("dimensions") {
        true => Err(file.flaw(Cause::WrongKind, Want::Space(space))),
        false => Ok(()),
    }
}

/// The nearest piece of the file to a setting that does not fit: it may have been left out.
#[inline(never)]
fn located(file: Json<'_>, error: SettingError) -> Flaw<Json<'_>> {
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
