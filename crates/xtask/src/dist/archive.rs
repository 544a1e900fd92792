//! Reading and writing static libraries, for any target and without binutils.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::{Context, Result, bail};
use ar_archive_writer::{
    ArchiveKind, COFFShortExport, DEFAULT_OBJECT_READER, MachineTypes, NewArchiveMember,
};
use object::read::archive::{ArchiveFile, ArchiveOffset};

use super::Target;

/// The one object in Cargo's archive that holds our code.
pub fn our_object(archive: &[u8]) -> Result<Vec<u8>> {
    let file = ArchiveFile::parse(archive)?;
    let mut offsets = BTreeSet::new();
    for symbol in file.symbols()?.context("Cargo's archive has no index")? {
        let symbol = symbol?;
        if symbol.name().starts_with(b"sct_") || symbol.name().starts_with(b"_sct_") {
            offsets.insert(symbol.offset().0);
        }
    }
    match Vec::from_iter(offsets)[..] {
        [offset] => Ok(file.member(ArchiveOffset(offset))?.data(archive)?.to_vec()),
        ref all => bail!("expected one object from fat LTO, but Cargo built {}", all.len()),
    }
}

/// An indexed static library of one object.
pub fn of_object(object: &[u8], target: &Target) -> Result<Vec<u8>> {
    let (kind, name) = if target.is_msvc() {
        (ArchiveKind::Coff, "scattershot.obj")
    } else if target.is_apple() {
        (ArchiveKind::Darwin, "scattershot.o")
    } else {
        (ArchiveKind::Gnu, "scattershot.o")
    };
    let members = [NewArchiveMember::new(object, &DEFAULT_OBJECT_READER, name.to_owned())];
    let mut archive = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, Some(false))?;
    Ok(archive.into_inner())
}

/// An import library for scattershot.dll. Cargo's would load the DLL by the crate's name.
pub fn import_library(functions: &[String], target: &Target) -> Result<Vec<u8>> {
    let (_, machine, prefix) = [
        ("x86_64", MachineTypes::AMD64, ""),
        ("aarch64", MachineTypes::ARM64, ""),
        ("x86", MachineTypes::I386, "_"),
    ]
    .into_iter()
    .find(|(architecture, ..)| target.has("target_arch", architecture))
    .context("cannot write an import library for this processor: pass --static-only")?;

    let export = |function| COFFShortExport {
        name: format!("{prefix}{function}"),
        ext_name: None,
        symbol_name: None,
        import_name: None,
        export_as: None,
        ordinal: 0,
        noname: false,
        data: false,
        private: false,
        constant: false,
    };
    let exports: Vec<_> = functions.iter().map(export).collect();
    let mut library = Cursor::new(Vec::new());
    let (dll, mingw) = ("scattershot.dll", !target.is_msvc());
    ar_archive_writer::write_import_library(
        &mut library,
        dll,
        &exports,
        machine,
        mingw,
        true,
        &[],
    )?;
    Ok(library.into_inner())
}

#[cfg(test)]
mod tests {
    use super::super::symbols::Symbols;
    use super::*;
    use crate::{files, workspace};

    /// rustc puts the same short members in any MSVC archive that holds the standard library.
    #[test]
    fn an_archive_with_short_import_members_can_be_read() -> Result<()> {
        let target = Target::find(Some("x86_64-pc-windows-msvc"))?;
        let path = workspace::target_dir().join("tmp/imports.lib");
        files::write(&path, import_library(&["sct_imported".into()], &target)?)?;
        assert!(Symbols::of_archive(&path)?.defined.contains(&"sct_imported".into()));
        Ok(())
    }
}
