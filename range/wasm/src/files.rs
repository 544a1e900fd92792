//! The weapon that the page has: its `file`, called `file_name`, and the table of its `parents`.

use scattershot::internal::Draft;
use scattershot::weapon::{FileError, Lineage, MAX_FILE_BYTES, MAX_LINEAGE, Weapon};

use crate::page::{self, Refusal};

/// Each has a byte to spare, so that the library sees when a path or a file is too long.
type Room = ([u8; 4096 + 1], [u8; MAX_FILE_BYTES + 1]);

/// A path and a text.
pub type File<'t> = (&'t [u8], &'t [u8]);

/// What `read` makes of the files, of which the weapon's own is the first.
pub fn with_files<T>(read: impl FnOnce(&[File<'_>]) -> Result<T, FileError>) -> Result<T, Refusal> {
    static mut ROOMS: [Room; MAX_LINEAGE] = [([0; _], [0; _]); _];
    let rooms = &raw mut ROOMS;
    // SAFETY: There is one thread, and no `read` calls this function.
    let [(path, text), others @ ..] = unsafe { &mut *rooms };
    let parents = page::rows("parents").min(others.len());
    // A message names the file at fault only where there are several.
    let path = if parents == 0 { &[] } else { page::bytes("file_name", path) };
    let mut files = [(path, page::bytes("file", text)); MAX_LINEAGE];
    for (row, (path, text)) in others[..parents].iter_mut().enumerate() {
        files[1 + row] =
            (page::cell("parents", [row, 0], path), page::cell("parents", [row, 1], text));
    }
    Ok(read(&files[..=parents])?)
}

/// The weapon, even if it has a slip which the next edit is to mend.
pub fn weapon() -> Result<Weapon, Refusal> {
    with_files(unfinished)
}

/// That of the first of some files.
pub fn unfinished(files: &[File<'_>]) -> Result<Weapon, FileError> {
    let mut draft = Draft::default();
    draft.read_unfinished(&lineage(files)?)?;
    Ok(draft.build().expect("reading has checked the settings"))
}

pub fn lineage<'t>(files: &[File<'t>]) -> Result<Lineage<'t>, FileError> {
    Lineage::new(files[0].0, files.iter().copied())
}

/// The weapon of the text `alone`, which gives one setting as the page's file writes it.
pub fn alone() -> Result<Weapon, Refusal> {
    page::with_texts(["alone"], |[text]| unfinished(&[(&[], text)]))
}
