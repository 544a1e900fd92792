//! Writing files.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::Report;

/// For a file that can be made again.
pub fn write_output(file: &Path, text: &str, report: &mut Report) {
    if let Err(error) = fs::write(file, text) {
        report.fail(&file.to_string_lossy(), format!("this cannot be written: {error}"));
    }
}

/// At every moment the file is whole, old or new, even if the power fails. It keeps its permissions,
/// and a link stays a link.
pub fn replace(file: &Path, old: &[u8], new: &str) -> io::Result<()> {
    let file = fs::canonicalize(file)?;
    let metadata = fs::metadata(&file)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    } else if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only, so check it out or unlock it first"));
    }
    // Its name is hidden, so one that a crash leaves behind is never taken for a weapon.
    let mut copy =
        tempfile::NamedTempFile::with_prefix_in(".upgrade-", file.parent().unwrap_or(&file))?;
    copy.write_all(new.as_bytes())?;
    copy.as_file().set_permissions(metadata.permissions())?;
    copy.as_file().sync_all()?;
    let present = fs::read(&file)?;
    if present != old && present != new.as_bytes() {
        return Err(io::Error::other("something else has just changed it"));
    }
    copy.persist(&file).map(drop).map_err(Into::into)
}
