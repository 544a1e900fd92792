//! File operations whose errors name the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A file's bytes.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A file's text, with Unix line ends however it was checked out.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(text(&read(path)?))
}

/// Bytes as text, with Unix line ends.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// Writes a file and the folders above it. One that is already right keeps its time stamp, so
/// that nothing is rebuilt for it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        create_dir(folder)?;
    }
    // A program may have the old library mapped, so replace the file instead of changing it.
    fs::remove_file(path).ok();
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file, as [`write()`] would write it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, read(from)?)
}

/// Makes `path` a link to the file called `name` beside it. Windows gets a copy, since a link there
/// needs a privilege.
pub fn link(name: &str, path: &Path) -> Result<()> {
    #[cfg(unix)]
    if !fs::read_link(path).is_ok_and(|old| old == Path::new(name)) {
        fs::remove_file(path).ok();
        std::os::unix::fs::symlink(name, path)
            .with_context(|| format!("cannot create the link {}", path.display()))?;
    }
    #[cfg(not(unix))]
    copy(&path.with_file_name(name), path)?;
    Ok(())
}

/// Creates a folder and those above it.
pub fn create_dir(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create the folder {}", path.display()))
}

/// Copies every file in a folder and below it.
pub fn copy_dir(from: &Path, to: &Path) -> Result<()> {
    walk(from)?.iter().try_for_each(|file| copy(file, &to.join(file.strip_prefix(from)?)))
}

/// Deletes a folder of our own making, if it is there.
pub fn remove_dir(path: &Path) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    fs::remove_dir_all(path).with_context(|| format!("cannot delete {}", path.display()))
}

/// Waits until no other process or thread holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> Result<fs::File> {
    create_dir(folder)?;
    // Windows may refuse to truncate a file that another process has locked.
    let file =
        fs::File::options().create(true).truncate(false).write(true).open(folder.join("lock"));
    let lock = file.and_then(|file| file.lock().map(|()| file));
    lock.with_context(|| format!("cannot lock {}", folder.display()))
}

/// Every file in a folder and below it, sorted.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(walk(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
