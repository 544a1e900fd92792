//! What the `set`, `times` and `plus` of a weapon's files come to.

use alloc::format;
use alloc::vec::Vec;

use scattershot::internal::{Json, Phrase, Setting, Source, Value, change_kind, split_axis};
use scattershot::weapon::{Scatter, Weapon};

use crate::version_1::amount_of;

/// Those of some files and of their modifiers. They are read once, since each search of a text is slow.
pub struct Changes<'t>(Vec<Change<'t>>);

struct Change<'t> {
    /// It may be to one axis of this.
    setting: Setting,
    value: Json<'t>,
    is_factor: bool,
    is_in_child: bool,
    is_in_modifier: bool,
}

impl<'t> Changes<'t> {
    /// The child comes first.
    pub fn of(sources: &[Source<'t>]) -> Self {
        let mut changes = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            let modifiers = source.file.member("modifiers").into_iter().flat_map(Value::members);
            let owners = [(source.file, false)].into_iter().chain(modifiers.map(|it| (it.1, true)));
            for (owner, is_in_modifier) in owners {
                for (kind, entries) in owner.members() {
                    let is_kind = |key: &&str| key.as_bytes() == kind.words().as_slice();
                    let Some(kind) = change_kind::KEYS.iter().position(is_kind) else { continue };
                    let is_factor = kind == change_kind::TIMES.into();
                    changes.extend(entries.members().filter_map(|(key, value)| {
                        let setting =
                            target(key.words().as_slice()).filter(|_| !value.is_null())?;
                        Some(Change {
                            setting,
                            value,
                            is_factor,
                            is_in_child: index == 0,
                            is_in_modifier,
                        })
                    }));
                }
            }
        }
        Self(changes)
    }

    /// Whether they have a factor on a setting that is 0 or off in every stance.
    pub fn multiply_in_vain<S: Scatter>(&self, weapon: &Weapon<S>, setting: Setting) -> bool {
        let factors = || self.to(setting).filter(|it| it.is_factor);
        // A file's own factor has acted already, and may be why it is 0.
        let is_zeroed = factors().any(|it| !it.is_in_modifier && is_zero(it.value));
        // The library knows which others a factor reaches, as that on `kicks` does their noise.
        let takes = |factor| {
            let name = format!("times.{}", setting.path());
            weapon.edited([(&name, factor)]).map_or(true, |it| it != *weapon)
        };
        let is_raised =
            self.raise(setting) || setting == Setting::Kicks && self.raise(Setting::KickNoise);
        factors().next().is_some() && !(is_zeroed || is_raised || takes("0.5") || takes("2"))
    }

    /// The amount of the first in the child's file.
    pub(crate) fn own(&self, setting: Setting) -> Option<Json<'t>> {
        self.to(setting).find(|it| it.is_in_child).map(|it| it.value)
    }

    pub(crate) fn reach(&self, setting: Setting) -> bool {
        self.to(setting).next().is_some()
    }

    /// Whether any is a `set` or a `plus`.
    pub(crate) fn raise(&self, setting: Setting) -> bool {
        self.to(setting).any(|it| !it.is_factor)
    }

    fn to(&self, setting: Setting) -> impl Iterator<Item = &Change<'t>> {
        self.0.iter().filter(move |it| it.setting == setting)
    }
}

fn target(key: &[u8]) -> Option<Setting> {
    Setting::named(split_axis(key).0).ok()
}

fn is_zero(factor: Json<'_>) -> bool {
    amount_of(factor) == Some(0.0)
        || Phrase::whole(factor.words().as_slice(), Phrase::percentage) == Some(0.0)
}
