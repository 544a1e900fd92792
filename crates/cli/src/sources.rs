//! Finding weapon files, and reading them with their parents.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use scattershot::weapon::{MAX_FILE_BYTES, MAX_LINEAGE};
use scattershot_workbench::{Arsenal, Remark, Review, tidy_path};
use walkdir::{DirEntry, WalkDir};

use crate::Report;

/// The files of one run. Two are equal if nothing has been saved in between.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    /// Those that were asked for, in order and once each.
    pub listed: Vec<Listed>,
    /// The paths of those to lay over each weapon.
    pub attachments: Vec<String>,
    /// All of those, and their parents.
    pub arsenal: Arsenal,
    /// For each that could not be read.
    errors: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// As the arsenal and the messages have it.
    pub path: String,
    pub on_disk: PathBuf,
    /// Whether it was named, and not just found in a folder.
    pub is_named: bool,
}

impl Sources {
    /// Each of `paths` is a file or a folder.
    pub fn read(paths: &[PathBuf], attachments: &[PathBuf]) -> Self {
        let (mut sources, mut seen) = (Self::default(), BTreeSet::new());
        for attachment in attachments {
            let path = sources.add_or_report(attachment);
            seen.extend(path.clone());
            sources.attachments.extend(path);
        }
        for given in paths {
            let is_named = !given.is_dir();
            for on_disk in if is_named { vec![given.clone()] } else { sources.find_in(given) } {
                let path = sources.add_or_report(&on_disk);
                if let Some(path) = path.filter(|path| seen.insert(path.clone())) {
                    sources.listed.push(Listed { path, on_disk, is_named });
                }
            }
        }
        sources
    }

    /// The verdict on each listed file, with the attachments on its weapon.
    pub fn review(&mut self, rpm: Option<f32>) -> Vec<Review> {
        let (mut reviews, mut folders) = (Vec::new(), BTreeSet::new());
        for Listed { path, on_disk, is_named } in self.listed.clone() {
            let mut review = self.arsenal.review(&path, rpm);
            // It may be there for the sake of a file that was not asked for.
            let is_doubted = is_named && !review.remarks.is_empty();
            let folder = Path::new(".").join(on_disk.parent().unwrap_or(&on_disk));
            if is_doubted && folders.insert(folder.clone()) {
                let beside = weapon_files(&folder, 1).flatten();
                beside.for_each(|file| _ = self.add(file.path()));
                review = self.arsenal.review(&path, rpm);
            }
            if !self.attachments.is_empty()
                && (is_named || !review.is_part)
                && let Some(weapon) = review.weapon.take()
            {
                match self.arsenal.attach(&path, &weapon, &self.attachments) {
                    Ok(weapon) => review.weapon = Some(weapon),
                    Err(remark) => review.remarks = vec![remark],
                }
            }
            reviews.push(review);
        }
        reviews
    }

    /// Starts a report with the files that could not be read, and then each remark of the reviews.
    /// One that is in a parent comes once, whatever the number of its children.
    pub fn report<'r>(&self, reviews: impl IntoIterator<Item = &'r Review>) -> Report {
        let mut about: BTreeMap<&Remark, Vec<&str>> =
            self.errors.iter().map(|it| (it, Vec::new())).collect();
        for (listed, review) in self.listed.iter().zip(reviews) {
            review.remarks.iter().for_each(|it| about.entry(it).or_default().push(&listed.path));
        }
        let mut report = Report::default();
        about.iter().for_each(|(remark, paths)| report.remark(remark, &self.arsenal, paths));
        report
    }

    /// How many could not be read.
    pub fn unread(&self) -> usize {
        self.errors.len()
    }

    fn find_in(&mut self, folder: &Path) -> Vec<PathBuf> {
        let (mut found, errors) = (Vec::new(), self.errors.len());
        for entry in weapon_files(folder, usize::MAX) {
            match entry {
                Ok(entry) => found.push(entry.into_path()),
                // Its files are found by the shorter way.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let path = name_of(error.path().unwrap_or(folder));
                    self.errors.push(unreadable(&path, &error.into()));
                }
            }
        }
        if found.is_empty() && self.errors.len() == errors {
            let path = folder.to_string_lossy();
            self.errors.push(Remark::error(&path, "this folder has no .json file in it"));
        }
        found
    }

    fn add_or_report(&mut self, file: &Path) -> Option<String> {
        self.add(file).map_err(|error| self.errors.push(unreadable(&name_of(file), &error))).ok()
    }

    /// Gives its path in the arsenal.
    fn add(&mut self, file: &Path) -> io::Result<String> {
        let path = name_of(file);
        if self.arsenal.text(&path).is_some() {
            return Ok(path);
        }
        let mut missing = self.arsenal.add(&path, read(file)?);
        for _ in 0..MAX_LINEAGE {
            let Some(parent) = missing.take() else { break };
            match read(parent.as_ref()) {
                Ok(text) => missing = self.arsenal.add(&parent, text),
                // The library says so, at the child's line.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => self.errors.push(unreadable(&parent, &error)),
            }
        }
        Ok(path)
    }
}

fn name_of(file: &Path) -> String {
    tidy_path(&file.to_string_lossy())
}

/// A byte past the limit is enough for the library to refuse it.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    File::open(file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text)?;
    Ok(text)
}

fn unreadable(path: &str, error: &io::Error) -> Remark {
    match error.kind() {
        ErrorKind::NotFound => Remark::error(path, "there is no such file or folder"),
        _ => Remark::error(path, format!("this cannot be read: {error}")),
    }
}

/// Each `.json` down to some depth, but for schemas, and what is hidden as editors' own files are.
fn weapon_files(
    folder: &Path,
    depth: usize,
) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let is_weapon = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".json") && !name.ends_with(".schema.json") && !name.starts_with('.')
    };
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name();
    walk.into_iter().filter_entry(is_shown).filter(move |entry| match entry {
        Ok(entry) => entry.file_type().is_file() && is_weapon(entry.path()),
        // A link that leads nowhere matters only if it would be a weapon.
        Err(error) => error.path().is_none_or(|path| is_weapon(path) || path.is_dir()),
    })
}
