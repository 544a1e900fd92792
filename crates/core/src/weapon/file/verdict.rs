//! What is wrong with a weapon as a whole, once all its texts are in, and where to point.

use super::draft::Draft;
use super::error::FileError;
use super::flaw::{Blame, Keys, Want};
use super::json::Json;
use super::lineage::Source;
use super::read::{Read, Reading};
use super::value::Value;
use crate::Cause;
use crate::text::{Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::change::{axes, kind};
use crate::weapon::settings::error::{Fault, SettingError};
use crate::weapon::settings::modifier::{Modifier, members};
use crate::weapon::settings::names::Name;
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::slips::{Slip, slip};
use crate::weapon::settings::store::Store;
use crate::weapon::settings::table::Setting;

/// The settings whose slips are meant: a bit for each id.
#[derive(Clone, Copy)]
pub struct Allowed(u64);

impl Allowed {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// From a list of names.
    pub fn read<V: Value>(value: V) -> Reading<V, Self> {
        let mut allowed = Self::NONE;
        value.each_item(Setting::ALL.len(), &mut |name| {
            let setting = Setting::named(name.words().as_slice())
                .map_err(|_| name.flaw(Cause::UnknownName, Want::Key(Keys::Names)))?;
            allowed.0 |= 1 << setting as u32;
            Ok(())
        })?;
        Ok(allowed)
    }

    fn has(self, setting: Setting) -> bool {
        self.0 >> setting as u32 & 1 != 0
    }
}

#[derive(Clone, Copy)]
pub enum Misfit {
    Setting(SettingError),
    Slip(Slip),
    /// A modifier, one of its keys, and what follows that in the message.
    Link(Name, &'static str, &'static str),
}

impl Misfit {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Setting(error) => error.cause(),
            Self::Slip(_) | Self::Link(..) => Cause::Conflict,
        }
    }

    #[inline(never)]
    pub fn explain(&self, store: &Store, to: Sink<'_>) {
        match *self {
            Self::Setting(error) => error.explain(to),
            Self::Slip(Slip { setting, why }) => {
                say!(to, "`", setting.path_without_unit(), "` ", why);
                to(". If it is meant, list it under `allow`");
            }
            Self::Link(name, key, why) => {
                say!(to, "`modifiers.", store.text(name), ".", key, "` ", why)
            }
        }
    }

    /// The nearest piece of a file, if it has any of the keys at fault.
    fn place_in<'t>(&self, file: Json<'t>, store: &Store) -> Option<Json<'t>> {
        let find = |setting: Setting| value_of(file, setting);
        match *self {
            Self::Link(name, key, _) => {
                file.member("modifiers")?.member(store.text(name))?.member(key)
            }
            Self::Slip(Slip { setting, .. }) => find(setting).or_else(|| {
                let mut modifiers = file.member("modifiers")?.members();
                modifiers.find_map(|(_, modifier)| change_of(modifier, setting))
            }),
            Self::Setting(error) => match error.parts() {
                (
                    setting,
                    Fault::Entry { index, .. }
                    | Fault::Key { index, .. }
                    | Fault::KeyOrder { index, .. },
                ) => find(setting)?.items().nth(index),
                (setting, Fault::Below { other, .. } | Fault::NeededBy { other }) => {
                    find(setting).or(find(other))
                }
                (setting, Fault::TableLength { .. }) => {
                    find(setting).or(find(Setting::PelletPattern))
                }
                (setting, _) => find(setting),
            },
        }
    }
}

/// It points to the first text that has a key at fault.
#[inline(never)]
pub fn refusal(sources: &[Source<'_>], store: &Store, misfit: Misfit) -> FileError {
    let found = sources.iter().find_map(|it| Some((*it, misfit.place_in(it.file, store)?)));
    let (source, at) = found.unwrap_or_else(|| {
        let first = sources.first().copied().unwrap_or_default();
        let group = match misfit {
            Misfit::Setting(error) => first.file.member(error.parts().0.group()),
            _ => None,
        };
        (first, group.unwrap_or(first.file))
    });
    FileError::at(&source, at, misfit.cause(), &|to| misfit.explain(store, to))
}

/// Where a file gives a setting, or else changes it.
#[inline(never)]
pub fn value_of(file: Json<'_>, setting: Setting) -> Option<Json<'_>> {
    let group = if setting.group().is_empty() { Some(file) } else { file.member(setting.group()) };
    let given =
        group.and_then(|it| it.member(setting.key()).or(it.member(setting.key_without_unit())));
    given.or_else(|| change_of(file, setting))
}

/// Where a file or a modifier changes a setting.
pub(super) fn change_of(owner: Json<'_>, setting: Setting) -> Option<Json<'_>> {
    let mut changes = kind::KEYS.iter().filter_map(|kind| owner.member(kind));
    changes.find_map(|it| it.member(setting.path()).or(it.member(setting.path_without_unit())))
}

impl<S: Scatter> Draft<S> {
    #[inline(never)]
    pub(crate) fn judge(&mut self, allowed: Allowed) -> Result<(), Misfit> {
        let stale = self.store.changes().iter().find(|it| it.axes & axes::STALE != 0);
        if let Some(owner) = stale.and_then(|it| self.store.modifiers().get(usize::from(it.owner)))
        {
            let why =
                "has a whole spread of the old profile: give it again, as a size or in the new one";
            return Err(Misfit::Link(owner.name, "set", why));
        }
        self.store.forget_given();
        self.check().map_err(Misfit::Setting)?;
        self.store.modifiers().iter().try_for_each(|it| check_links(it, self.store.modifiers()))?;
        self.first_slip(allowed).map_or(Ok(()), |slip| Err(Misfit::Slip(slip)))
    }

    /// Only what no other file could mend.
    pub(super) fn judge_part(&self) -> Result<(), Misfit> {
        use Fault::{Entry, Key, KeyOrder};
        let is_own =
            |it: &SettingError| matches!(it.parts().1, Entry { .. } | Key { .. } | KeyOrder { .. });
        self.check().err().filter(is_own).map_or(Ok(()), |error| Err(Misfit::Setting(error)))
    }

    #[inline(never)]
    fn first_slip(&self, allowed: Allowed) -> Option<Slip> {
        let mut settings = self.completed();
        let mut suspects = Setting::ALL.iter().filter(|&&setting| !allowed.has(setting));
        suspects.find_map(|&setting| slip(setting, &mut settings, &self.store))
    }

    /// A layer answers only for the slips that it brings.
    pub(super) fn present_slips(&self) -> Allowed {
        let mut all = Allowed::NONE;
        while let Some(Slip { setting, .. }) = self.first_slip(all) {
            all.0 |= 1 << setting as u32;
        }
        all
    }

    /// What the settings that have just been given show, and the weapon would not.
    #[inline(never)]
    pub(crate) fn judge_given(&mut self, allowed: Allowed) -> Result<(), Misfit> {
        for &setting in Setting::ALL {
            if !self.is_given(setting) {
                continue;
            }
            let is_default = setting.is_default(&mut self.settings);
            if let Some(&other) = setting.replaces().iter().find(|&&it| self.is_given(it))
                && !is_default
            {
                let error = SettingError::new(setting, Cause::Conflict, Fault::Replaces { other });
                return Err(Misfit::Setting(self.spelled(error)));
            }
            if let Some(slip) = self.given_slip(setting).filter(|_| !allowed.has(setting)) {
                return Err(Misfit::Slip(slip));
            }
        }
        Ok(())
    }

    /// The slip that lies in giving a setting at all.
    #[inline(never)]
    pub(super) fn given_slip(&mut self, setting: Setting) -> Option<Slip> {
        let is_default = setting.is_default(&mut self.settings);
        let (bloom, recoil) = (&self.settings.bloom, &self.settings.recoil);
        let why = match setting {
            _ if !self.is_given(setting) => return None,
            Setting::RecoverSpeed if recoil.fades() => {
                "is 0, which turns it off, so the usual fade returns all the recoil. To keep it, \
                 give `recoil.stays`"
            }
            Setting::CoolSpeed if is_default && bloom.cool_half_life_us == 0 => {
                "is 0, which turns it off, so the bloom cools in the time of `bloom.cool`"
            }
            Setting::LimitX | Setting::LimitY if is_default => {
                "is 0, which turns it off. For no recoil on that axis, give kicks with none"
            }
            Setting::PelletTable
                if self.is_given(Setting::PelletPattern)
                    && self.settings.pellets.pattern != Pattern::Table
                    && !self.list(setting).is_empty() =>
            {
                "is ignored, since `pellets.pattern` is not `table`"
            }
            _ => return None,
        };
        Some(Slip { setting, why })
    }
}

fn check_links(modifier: &Modifier, all: &[Modifier]) -> Result<(), Misfit> {
    let any =
        |set, test: fn(&Modifier) -> bool| members(set).filter_map(|it| all.get(it)).any(test);
    const INDIRECT: &str = "names a modifier that has a `when` itself: name what that one names";
    let (key, why) = if any(modifier.reads, |it| !it.takes_input()) {
        ("reads", "names a modifier that takes no input")
    } else if any(modifier.when, |it| it.when != 0) {
        ("when", INDIRECT)
    } else if any(modifier.unless, |it| it.when != 0) {
        ("unless", INDIRECT)
    } else if modifier.blend_us != 0 && modifier.reads == 0 && !modifier.takes_input() {
        ("blend", "does nothing, since the modifier follows no input: blend the one that it names")
    } else {
        return Ok(());
    };
    Err(Misfit::Link(modifier.name, key, why))
}
