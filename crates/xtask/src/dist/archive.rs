//! Reading and writing static libraries, for any target and without binutils.

use std::io::Cursor;

use anyhow::{Context, Result, bail};
use ar_archive_writer::{
    ArchiveKind, COFFShortExport, DEFAULT_OBJECT_READER, MachineTypes, NewArchiveMember,
};
use object::read::archive::ArchiveFile;

use super::Target;

/// The one object in Cargo's archive that holds our code.
pub fn our_object(archive: &[u8]) -> Result<Vec<u8>> {
    let members = ArchiveFile::parse(archive)?.members().collect::<Result<Vec<_>, _>>()?;
    let ours: Vec<_> =
        members.iter().filter(|member| member.name().starts_with(b"scattershot_ffi")).collect();
    match ours[..] {
        [member] => Ok(member.data(archive)?.to_vec()),
        _ => bail!("expected one object from fat LTO, but Cargo built {}", ours.len()),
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
