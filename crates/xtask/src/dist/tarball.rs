//! The library as one file.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use super::Dist;
use crate::{files, workspace};

/// Checks the argument of `--archive`.
pub fn file_name(argument: &str) -> Result<PathBuf> {
    ensure!(argument.ends_with(".tar.gz"), "the archive's name must end in .tar.gz");
    Ok(argument.into())
}

/// The one folder at the top of a target's archive.
pub fn top_folder(target: &str) -> String {
    format!("scattershot-{}-{target}", workspace::VERSION)
}

/// Packs what `dist` builds.
pub fn write(dist: &Dist, file: &Path) -> Result<()> {
    // The user's folder may hold other things, so pack a copy of our own.
    let library = Dist { out: None, ..dist.clone() }.build()?;
    let top = PathBuf::from(top_folder(&library.target.name));
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    tar.mode(tar::HeaderMode::Deterministic);
    tar.follow_symlinks(false);
    for path in files::walk(&library.root)? {
        tar.append_path_with_name(&path, top.join(path.strip_prefix(&library.root)?))?;
    }
    files::write(file, tar.into_inner()?.finish()?)
}
