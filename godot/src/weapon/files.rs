//! A weapon's files, read through Godot, so that they are found in an exported game too.

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, Json, ProjectSettings, ResourceUid};
use godot::global::Error;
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

    /// The weapon and the game's own data, or a message that starts with the file and line at fault.
    pub fn load(&self) -> Result<(AnyWeapon, VarDictionary), String> {
        let load = || {
            self.trouble.clone().map_or(Ok(()), Err)?;
            let weapon = self.arsenal.load(&self.path)?;
            Ok((self.arsenal.attach(&self.path, &weapon, &self.attachments)?, self.game_data()?))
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

    /// Each `game` block, laid over those of the file's parents.
    fn game_data(&self) -> Result<VarDictionary, Remark> {
        let mut all = Variant::nil();
        for (path, text) in self.arsenal.chain(&self.path).into_iter().rev() {
            let Some(block) = Source::new(None, text).ok().and_then(|it| it.file.member("game"))
            else {
                continue;
            };
            let mut json = Json::new_gd();
            if json.parse(&*String::from_utf8_lossy(block.0)) != Error::OK {
                let why = format!("Godot cannot read its `game`: {}", json.get_error_message());
                return Err(Remark::error(path, why));
            }
            all = merged(&all, json.get_data());
        }
        Ok(all.try_to().unwrap_or_default())
    }
}

/// As the library reads `game.a.b`, from the nearest file that has it.
fn merged(parent: &Variant, own: Variant) -> Variant {
    let (Ok(mut all), Ok(own)) = (parent.try_to::<VarDictionary>(), own.try_to::<VarDictionary>())
    else {
        return own;
    };
    for (key, value) in own.iter_shared() {
        all.set(&key, &merged(&all.get_or_nil(&key), value));
    }
    all.to_variant()
}

pub fn message(remark: &Remark) -> String {
    let place = remark.place.map(|[line, column]| format!(":{line}:{column}"));
    format!("{}{}: {}", in_godot(&remark.path), place.unwrap_or_default(), remark.message)
}

fn bytes_of(path: &str) -> Result<Vec<u8>, Remark> {
    let mut file = FileAccess::open(&in_godot(path), ModeFlags::READ)
        .ok_or_else(|| Remark::error(path, "the file is missing, or cannot be read"))?;
    if !path.to_lowercase().ends_with(".json") {
        return Err(Remark::error(path, "the name must end in .json, or an export would lack it"));
    }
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
        Some((root @ ("res" | "user" | "uid"), rest)) => format!("{root}://{rest}"),
        _ => tidy.into(),
    }
}
