//! A weapon's files, read through Godot, so that they are found in an exported game too.

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, Json, ProjectSettings, ResourceUid};
use godot::prelude::*;
use scattershot::internal::{Source, Value};
use scattershot::weapon::{MAX_FILE_BYTES, MAX_LAYERS, MAX_LINEAGE};
use scattershot_workbench::{AnyWeapon, Arsenal, Remark, Review, tidy_path};

/// As they were when they were read. Paths here are tidy, so `res://` has one slash.
#[derive(Default, PartialEq)]
pub struct Files {
    path: String,
    attachments: Vec<String>,
    arsenal: Arsenal,
    /// What Godot has against them, which comes before any verdict of the library's.
    trouble: Option<Remark>,
}

impl Files {
    /// The first is the weapon's own file, and the rest are attachments.
    pub fn read(paths: &[GString]) -> Self {
        // With one too many, the library says what the limit is.
        let mut paths = paths.iter().take(MAX_LAYERS + 2).map(tidy);
        let path = paths.next().unwrap_or_default();
        let mut files = Self { path, attachments: paths.collect(), ..Self::default() };
        files.trouble = files.read_all().err();
        files
    }

    fn read_all(&mut self) -> Result<(), Remark> {
        let mut child = self.path.clone();
        let mut missing = self.arsenal.add(&child, bytes_of(&child)?);
        while let Some(parent) = missing {
            if !GString::from(&in_godot(&parent)).is_absolute_path() {
                let why = "it extends a file outside the project, which an export would lack";
                return Err(Remark::error(&child, why));
            }
            // The library reports a missing parent at the line that names it, and stops a long chain.
            let is_too_long = self.arsenal.chain(&self.path).len() > MAX_LINEAGE;
            if is_too_long || !FileAccess::file_exists(&in_godot(&parent)) {
                break;
            }
            missing = self.arsenal.add(&parent, bytes_of(&parent)?);
            child = parent;
        }
        for attachment in &self.attachments {
            self.arsenal.add(attachment, bytes_of(attachment)?);
        }
        Ok(())
    }

    /// The weapon, or a message that starts with the file and the line at fault.
    pub fn weapon(&self) -> Result<AnyWeapon, String> {
        let load = || {
            self.trouble.clone().map_or(Ok(()), Err)?;
            let weapon = self.arsenal.load(&self.path)?;
            self.arsenal.attach(&self.path, &weapon, &self.attachments)
        };
        load().map_err(|remark| message(&remark))
    }

    /// Its name, and what is probably a slip.
    pub fn review(&self) -> Review {
        self.arsenal.review(&self.path, None)
    }

    /// All of it, even past the library's limit, since an editor may write it back.
    pub fn own_text(&self) -> GString {
        let is_there = self.arsenal.text(&self.path).is_some();
        if is_there {
            FileAccess::get_file_as_string(&in_godot(&self.path))
        } else {
            GString::new()
        }
    }

    pub fn parents(&self) -> PackedStringArray {
        let chain = self.arsenal.chain(&self.path).into_iter();
        let others = chain.filter(|(path, _)| *path != self.path);
        others.map(|(path, _)| GString::from(&in_godot(path))).collect()
    }

    /// The JSON of each `game` block, from the farthest parent's to the weapon's own.
    pub fn game_blocks(&self) -> impl Iterator<Item = Variant> {
        self.arsenal.chain(&self.path).into_iter().rev().filter_map(|(_, text)| {
            let block = Source::new(None, text).ok()?.file.member("game")?;
            Some(Json::parse_string(&*String::from_utf8_lossy(block.0)))
        })
    }
}

pub fn message(remark: &Remark) -> String {
    let place = remark.place.map(|[line, column]| format!(":{line}:{column}"));
    format!("{}{}: {}", in_godot(&remark.path), place.unwrap_or_default(), remark.message)
}

fn bytes_of(path: &str) -> Result<Vec<u8>, Remark> {
    if !path.to_lowercase().ends_with(".json") {
        return Err(Remark::error(path, "the name must end in .json, or an export would lack it"));
    }
    let mut file = FileAccess::open(&in_godot(path), ModeFlags::READ)
        .ok_or_else(|| Remark::error(path, "the file is missing, or cannot be read"))?;
    // With one byte too many, the library says what the limit is.
    let length = file.get_length().min(MAX_FILE_BYTES as u64 + 1);
    Ok(file.get_buffer(length as i64).to_vec())
}

fn tidy(path: &GString) -> String {
    let uids = ResourceUid::singleton();
    let id = Some(uids.text_to_id(path)).filter(|&id| uids.has_id(id));
    let path = id.map_or_else(|| path.clone(), |id| uids.get_id_path(id));
    tidy_path(&ProjectSettings::singleton().localize_path(&path).to_string())
}

fn in_godot(tidy: &str) -> String {
    match tidy.split_once(":/") {
        Some((root @ ("res" | "user"), rest)) => format!("{root}://{rest}"),
        _ => tidy.into(),
    }
}
