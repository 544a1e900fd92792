//! Whole files: their headers, their groups of settings, and the order that they are read in.

use super::draft::{Draft, Grammar};
use super::error::FileError;
use super::flaw::{Blame, Keys, Want};
use super::json::Json;
use super::keys;
use super::keys::{FILE_VERSION, HEADER, SECTIONS};
use super::lineage::{Lineage, Source};
use super::read::{Read, Reading};
use super::value::{Kind, Value};
use super::verdict::{Allowed, refusal};
use crate::Cause;
use crate::list::List;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::change::kind;
use crate::weapon::settings::slips::{Slip, slip};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;

/// The most layers that go over a weapon in one call.
pub const MAX_LAYERS: usize = 16;

impl<S: Scatter> Draft<S> {
    /// Takes a file that has no parent, and checks that it builds a weapon.
    #[inline(never)]
    pub fn read_file(&mut self, text: &[u8]) -> Result<(), FileError> {
        self.read_lineage(&Lineage::of_text(text)?)
    }

    /// As [`read_lineage`](Self::read_lineage), but with any slips, as a file has between two edits.
    pub fn read_unfinished(&mut self, lineage: &Lineage<'_>) -> Result<(), FileError> {
        self.read_allowing(lineage, Allowed::ALL)
    }

    /// Takes a file and those that it extends, and checks that they build a weapon.
    pub fn read_lineage(&mut self, lineage: &Lineage<'_>) -> Result<(), FileError> {
        self.read_allowing(lineage, Allowed::NONE)
    }

    /// Shows each slip that a file of version 1 loads with, and that version 2 would refuse.
    pub fn each_old_slip(file: Json<'_>, show: &mut dyn FnMut(Slip)) {
        let mut draft = Self::default();
        draft.grammar = Grammar::Version1;
        if draft.read_settings(file).is_err() {
            return;
        }
        for &setting in Setting::ALL {
            let given = draft.given_slip(setting);
            let found = given.or_else(|| slip(setting, &mut draft.completed(), &draft.store));
            found.into_iter().for_each(&mut *show);
        }
    }

    #[inline(never)]
    fn read_allowing(&mut self, lineage: &Lineage<'_>, slips: Allowed) -> Result<(), FileError> {
        let (sources, unversioned) = (lineage.sources(), Grammar::Version1);
        let mut allowed = read_headers(sources, S::SPACE, unversioned)?.or(slips);
        if let Some(child) = sources.first() {
            let has_key = |name| sources.iter().any(|it| it.file.member(name).is_some());
            check_implied_space(child.file, has_key, S::SPACE).map_err(|it| child.refusal(it))?;
            if child.is_version_1() {
                allowed = Allowed::ALL;
            }
        }
        self.reads_angles = lineage.has_recoil_angles();
        for source in sources.iter().rev() {
            self.read_layers(core::slice::from_ref(source), unversioned, allowed)?;
            self.settle();
        }
        self.settings.recoil_angles = self.reads_angles;
        // They come last, since they must know the profiles.
        self.declare_all(sources)?;
        for source in sources.iter().rev() {
            self.read_modifiers_and_events(source)?;
            self.store.forget_given();
        }
        self.grammar = Grammar::ByName;
        self.judge(allowed).map_err(|misfit| refusal(sources, &self.store, misfit))
    }

    /// Takes a child, a parent or an attachment by itself, and checks what no other file bears on.
    #[inline(never)]
    pub(super) fn read_part(
        &mut self,
        source: &Source<'_>,
        unversioned: Grammar,
    ) -> Result<(), FileError> {
        let sources = core::slice::from_ref(source);
        read_headers(sources, S::SPACE, unversioned)?;
        (self.is_part, self.reads_angles) = (true, stated_angles(sources).unwrap_or(true));
        self.read_layers(sources, unversioned, Allowed::ALL)?;
        self.declare_all(sources)?;
        self.read_modifiers_and_events(source)?;
        self.judge_part().map_err(|misfit| refusal(sources, &self.store, misfit))
    }

    /// Lays some texts over a weapon's settings all at once, and checks that they build a weapon.
    pub fn lay<'t, N: AsRef<[u8]> + ?Sized + 't, T: AsRef<[u8]> + ?Sized + 't>(
        &mut self,
        layers: impl IntoIterator<Item = (&'t N, &'t T)>,
    ) -> Result<(), FileError> {
        let mut sources = List::<_, MAX_LAYERS>::default();
        for (index, (name, text)) in layers.into_iter().enumerate() {
            let source = Source::new(Some((index, name.as_ref())), text.as_ref())?;
            let too_many = Want::Saying("a weapon takes at most 16 layers in one call");
            (sources.push(source))
                .ok_or_else(|| source.refusal(source.file.flaw(Cause::TooLarge, too_many)))?;
        }
        self.lay_sources(sources.as_slice())
    }

    #[inline(never)]
    fn lay_sources(&mut self, sources: &[Source<'_>]) -> Result<(), FileError> {
        let allowed = read_headers(sources, S::SPACE, Grammar::Version2)?.or(self.present_slips());
        for source in sources {
            if let Some(value) = source.file.member("extends") {
                let why = "is for a weapon's own file: a layer goes over whatever it is given";
                return Err(source.refusal(value.flaw(Cause::Conflict, Want::Because(why))));
            }
        }
        self.reads_angles = stated_angles(sources).unwrap_or(self.reads_angles);
        self.read_layers(sources, Grammar::Version2, allowed)?;
        self.settings.recoil_angles = self.reads_angles;
        self.declare_all(sources)?;
        sources.iter().try_for_each(|source| self.read_modifiers_and_events(source))?;
        self.judge(allowed).map_err(|misfit| refusal(sources, &self.store, misfit))
    }

    /// Takes the settings and the changes of some texts, in a way that their order has no say in.
    fn read_layers(
        &mut self,
        sources: &[Source<'_>],
        unversioned: Grammar,
        allowed: Allowed,
    ) -> Result<(), FileError> {
        for source in sources {
            self.grammar = grammar_of(source.file, unversioned);
            self.read_settings(source.file).map_err(|flaw| source.refusal(flaw))?;
            self.store.forget_layer_given();
        }
        if sources.iter().any(|it| grammar_of(it.file, unversioned) == Grammar::Version2) {
            self.judge_given(allowed).map_err(|misfit| refusal(sources, &self.store, misfit))?;
        }
        self.displace_rivals();
        self.bake();
        Ok(())
    }

    #[inline(never)]
    fn read_settings<'t>(&mut self, file: Json<'t>) -> Reading<Json<'t>, ()> {
        let mut heads = Heads::default();
        for member @ (key, value) in file.members() {
            match heads.claim(key)? {
                (Head::Header, _) => {}
                (Head::Section, _) if self.grammar == Grammar::Version1 => {
                    return Err(key.flaw(Cause::UnknownName, Want::Version2));
                }
                (Head::Section, name) => {
                    if let Some(listed) = kind::KEYS.iter().position(|&it| it == name) {
                        self.read_layer_changes(listed as u8, &[], value)?;
                    }
                }
                (Head::Setting, _) => self.read_member("", member)?,
                (Head::Group, group) => {
                    value.object()?.members().try_for_each(|it| self.read_member(group, it))?;
                }
            }
        }
        Ok(())
    }

    fn read_member<V: Value>(&mut self, group: &'static str, member: (V, V)) -> Reading<V, ()> {
        let (setting, needs_unit) = self.claim(group, member.0)?;
        self.read_setting(setting, member.1, needs_unit)
    }

    fn declare_all(&mut self, sources: &[Source<'_>]) -> Result<(), FileError> {
        for source in sources.iter().rev() {
            if let Some(modifiers) = source.file.member("modifiers") {
                self.declare_modifiers(&[], modifiers).map_err(|flaw| source.refusal(flaw))?;
            }
        }
        Ok(())
    }

    fn read_modifiers_and_events(&mut self, source: &Source<'_>) -> Result<(), FileError> {
        let [modifiers, events] = ["modifiers", "events"].map(|name| source.file.member(name));
        (modifiers.map_or(Ok(()), |value| self.read_modifiers(&[], value)))
            .and_then(|()| events.map_or(Ok(()), |value| self.read_events(&[], value)))
            .map_err(|flaw| source.refusal(flaw))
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
        if self.grammar == Grammar::Version1 && !setting.is_in_version_1() {
            Err(key.flaw(Cause::UnknownName, Want::Version2))
        } else if self.give(setting, needs_unit) {
            Ok(found)
        } else {
            Err(key.flaw(Cause::Conflict, Want::Once))
        }
    }
}

impl Source<'_> {
    /// Whether it is read as version 1, when it is a weapon's own file.
    pub fn is_version_1(&self) -> bool {
        grammar_of(self.file, Grammar::Version1) == Grammar::Version1
    }
}

impl Lineage<'_> {
    /// What the nearest file says, or else whether all are of version 2.
    pub(crate) fn has_recoil_angles(&self) -> bool {
        stated_angles(self.sources()).unwrap_or(!self.sources().iter().any(Source::is_version_1))
    }
}

/// The headers come before any setting, since another version or space may have other keys. Gives
/// the slips that they allow.
#[inline(never)]
fn read_headers(
    sources: &[Source<'_>],
    space: Space,
    unversioned: Grammar,
) -> Result<Allowed, FileError> {
    sources.iter().try_fold(Allowed::NONE, |allowed, source| {
        let file = source.file;
        let check = |name| file.member(name).map_or(Ok(()), |it| check_header(name, it, space));
        let own = || {
            ["version", "dimensions", "$schema", "name", "notes"]
                .into_iter()
                .try_for_each(check)?;
            if grammar_of(file, unversioned) == Grammar::Version1 {
                return Ok(Allowed::NONE);
            }
            file.member("game").map(Read::object).transpose()?;
            file.member("allow").map_or(Ok(Allowed::NONE), Allowed::read)
        };
        own().map(|own| allowed.or(own)).map_err(|flaw| source.refusal(flaw))
    })
}

#[inline(never)]
fn grammar_of(file: Json<'_>, unversioned: Grammar) -> Grammar {
    match file.member("version") {
        None => unversioned,
        Some(version) if version.is_exactly(1.0) => Grammar::Version1,
        Some(_) => Grammar::Version2,
    }
}

/// What the first text that gives `recoil_angles` says. A bad value is refused when it is read.
#[inline(never)]
fn stated_angles(sources: &[Source<'_>]) -> Option<bool> {
    let key = Setting::RecoilAngles.path();
    let stated = |file: Json<'_>| file.member(key).map(|value| value.flag().ok());
    sources.iter().find_map(|it| stated(it.file).or_else(|| stated(it.file.member("set")?)))?
}

/// What a key of the file itself stands for.
pub enum Head {
    Header,
    /// One of [`SECTIONS`].
    Section,
    Setting,
    Group,
}

/// The keys of the file itself that have been met: a bit for each, in the order of [`Self::known`].
#[derive(Clone, Copy, Default)]
pub struct Heads(u64);

impl Heads {
    fn known() -> impl Iterator<Item = &'static str> {
        HEADER.into_iter().chain(SECTIONS).chain(keys::heads().map(Setting::head))
    }

    /// What a key stands for, and its name. Refuses one that is unknown, or has been met before.
    #[inline(never)]
    pub fn claim<V: Value>(&mut self, key: V) -> Reading<V, (Head, &'static str)> {
        let words = key.words();
        let found = Self::known().zip(0..u64::BITS).find(|it| it.0.as_bytes() == words.as_slice());
        let (name, bit) = found.ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Group(""))))?;
        if self.0 >> bit & 1 != 0 {
            return Err(key.flaw(Cause::Conflict, Want::Once));
        }
        self.0 |= 1 << bit;
        let head = match Setting::with_key(b"", name.as_bytes()) {
            Some(_) => Head::Setting,
            None if HEADER.contains(&name) => Head::Header,
            None if SECTIONS.contains(&name) => Head::Section,
            None => Head::Group,
        };
        Ok((head, name))
    }

    #[cfg(feature = "serde")]
    pub fn has(&self, name: &str) -> bool {
        Self::known().zip(0..u64::BITS).any(|(known, bit)| known == name && self.0 >> bit & 1 != 0)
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
