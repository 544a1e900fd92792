//! A set of files that may extend each other, and the verdict on each.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scattershot::Spread;
use scattershot::internal::{HEADER, Piece, Route, SECTIONS, Source, Value};
use scattershot::weapon::{FileError, Lineage, MAX_LINEAGE, WeaponFile};

use crate::either;
use crate::{AnyWeapon, Remark, Severity, doubts, version_1};

/// Texts by their paths. Every path that it takes must be [tidy](tidy_path).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arsenal {
    files: BTreeMap<String, File>,
    /// Each pair of a parent and its child.
    kin: BTreeSet<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
struct File {
    text: Vec<u8>,
    parent: Option<String>,
}

/// What a file turns out to be.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// Its `name`, or else that of the file without its folder and its extension.
    pub name: String,
    /// `None` if it has an error, or needs other files to make a weapon.
    pub weapon: Option<AnyWeapon>,
    /// Whether it is there for other files' sake: an attachment, or a parent with no rate.
    pub is_part: bool,
    /// Errors, or else warnings.
    pub remarks: Vec<Remark>,
}

impl Review {
    /// Whether a game would refuse it.
    pub fn is_bad(&self) -> bool {
        self.remarks.iter().any(|remark| remark.severity == Severity::Error)
    }
}

/// A path as the library resolves it: with `/` between its folders, and no needless `.` or `..`.
pub fn tidy_path(path: &str) -> String {
    let mut tidy = String::new();
    Route::to(path.as_bytes()).write(&mut |piece| tidy += piece);
    tidy
}

impl Arsenal {
    /// Adds a file or replaces it, and gives the path of its parent if that is still missing.
    pub fn add(&mut self, path: &str, text: Vec<u8>) -> Option<String> {
        let file = WeaponFile::<Spread>::new(&text).ok();
        let parent = file.and_then(|file| Some(file.parent(path).ok()??.to_string()));
        let old = self.files.insert(path.into(), File { text, parent: parent.clone() });
        if let Some(old_parent) = old.and_then(|file| file.parent) {
            self.kin.remove(&(old_parent, path.into()));
        }
        self.kin.extend(parent.clone().map(|parent| (parent, path.into())));
        parent.filter(|parent| !self.files.contains_key(parent))
    }

    /// The bytes that were added.
    pub fn text(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|file| file.text.as_slice())
    }

    /// The path and the text of a file, and then of each of its parents that is here.
    pub fn chain(&self, path: &str) -> Vec<(&str, &[u8])> {
        let first = self.files.get_key_value(path);
        core::iter::successors(first, |(_, file)| self.files.get_key_value(file.parent.as_ref()?))
            // With one too many, the library says that the chain is too long or is a loop.
            .take(MAX_LINEAGE + 1)
            .map(|(path, file)| (path.as_str(), file.text.as_slice()))
            .collect()
    }

    /// The weapon that a game would get from a file.
    pub fn load(&self, path: &str) -> Result<AnyWeapon, Remark> {
        let chain = self.chain(path);
        let lineage = lineage(path, &chain)?;
        AnyWeapon::load(&lineage).map_err(|error| refusal(path, &chain, &error))
    }

    /// The weapon of the file at `path`, with the files at `attachments` laid over it.
    pub fn attach(
        &self,
        path: &str,
        weapon: &AnyWeapon,
        attachments: &[String],
    ) -> Result<AnyWeapon, Remark> {
        let layers: Vec<_> =
            attachments.iter().map(|it| (it.as_str(), self.text(it).unwrap_or_default())).collect();
        weapon.layered(&layers).map_err(|error| refusal(path, &layers, &error))
    }

    /// A file that makes no weapon alone is good if it serves another: as its parent, or as an
    /// attachment. `rpm` is the rate at which the game fires a weapon that has none.
    pub fn review(&self, path: &str, rpm: Option<f32>) -> Review {
        let file_name = path.rsplit('/').next().unwrap_or(path);
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let mut review = Review { name: stem.into(), ..Review::default() };
        let chain = self.chain(path);
        let lineage = match lineage(path, &chain) {
            Ok(lineage) => lineage,
            Err(remark) => return Review { remarks: [remark].into(), ..review },
        };
        let own = &lineage.sources()[0];
        let name = WeaponFile::<Spread>::new(own.text).ok().and_then(|it| it.get("name").ok());
        if let Some(name) = name.map(|it| it.to_string()).filter(|it| !it.trim().is_empty()) {
            review.name = name;
        }

        let (is_parent, is_attachment) = (self.children(path).next().is_some(), is_attachment(own));
        match AnyWeapon::load(&lineage) {
            Ok(any) => {
                review.is_part = is_attachment || is_parent && !any.has_rate();
                either!(&any, weapon => {
                    if own.is_version_1() && chain.len() == 1 {
                        review.remarks = version_1::warnings(own, weapon);
                    }
                    if !review.is_part {
                        review.remarks.extend(doubts::about(&lineage, weapon, is_parent, rpm));
                    }
                });
                review.weapon = Some(any);
            }
            Err(_) if is_parent => {
                review.remarks = self.errors_of_descendants(path);
                review.is_part = true;
            }
            Err(_) if is_attachment && self.fits_a_weapon(path) => review.is_part = true,
            Err(error) => review.remarks.push(refusal(path, &chain, &error)),
        }
        review
    }

    fn children<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a str> {
        let pairs = self.kin.range((String::from(path), String::new())..);
        pairs.take_while(move |(parent, _)| parent == path).map(|(_, child)| child.as_str())
    }

    /// There are none if any descendant loads. `path` is in no loop, so neither are they.
    fn errors_of_descendants(&self, path: &str) -> Vec<Remark> {
        let (mut errors, mut waiting) = (Vec::new(), Vec::from_iter(self.children(path)));
        while let Some(child) = waiting.pop() {
            let Err(error) = self.load(child) else { return Vec::new() };
            let count = waiting.len();
            waiting.extend(self.children(child));
            if waiting.len() == count {
                errors.push(error);
            }
        }
        errors
    }

    fn fits_a_weapon(&self, path: &str) -> bool {
        let attachment = [String::from(path)];
        let is_weapon =
            |file: &File| Source::new(None, &file.text).is_ok_and(|it| !is_attachment(&it));
        self.files.iter().filter(|(_, file)| is_weapon(file)).any(|(other, _)| {
            self.load(other).is_ok_and(|weapon| self.attach(other, &weapon, &attachment).is_ok())
        })
    }
}

/// It has no parent, and gives no setting but through changes, modifiers and events.
fn is_attachment(source: &Source<'_>) -> bool {
    let is_among = |keys: &[&str], key: &[u8]| keys.iter().any(|it| it.as_bytes() == key);
    let keys = || source.file.members().map(|(key, _)| key.words());
    let is_section = |key: &[u8]| is_among(&SECTIONS, key) && key != b"extends";
    keys().all(|key| is_among(&HEADER, key.as_slice()) || is_section(key.as_slice()))
        && keys().any(|key| is_section(key.as_slice()))
}

fn lineage<'t>(path: &str, chain: &[(&'t str, &'t [u8])]) -> Result<Lineage<'t>, Remark> {
    Lineage::new(path, chain.iter().copied()).map_err(|error| refusal(path, chain, &error))
}

/// `files` are those that the library was given. An error that names none of them is `path`'s.
fn refusal(path: &str, files: &[(&str, &[u8])], error: &FileError) -> Remark {
    let file = error.file().and_then(|index| files.get(index));
    Remark::refusal(file.map_or(path, |file| file.0), error)
}
