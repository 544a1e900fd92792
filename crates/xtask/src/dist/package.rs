//! Everything that goes beside the static library. No file holds an absolute path, so the folder
//! can be moved.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::messages::Built;
use super::{Library, archive, symbols};
use crate::{files, workspace};

/// Adds the headers, the shared library, the files of build systems and package managers,
/// the schema and the licences.
pub fn complete(library: &Library, built: &Built) -> Result<()> {
    files::copy_dir(&workspace::root().join("include"), &library.include)?;
    if let (Some(from), Some(to)) = (&built.shared, &library.shared) {
        shared_library(library, from, to)?;
    }
    if let Some(to) = &library.debug_symbols {
        let from = built.debug_symbols.as_ref().context("Cargo built no debug symbols")?;
        debug_symbols(from, to, &library.target.loaded_name())?;
    }
    build_system_files(library)?;
    recipes(library)?;
    let schema = workspace::root().join("schema/weapon.schema.json");
    files::copy(&schema, &library.root.join("share/scattershot/weapon.schema.json"))?;
    licences(&library.licences(), built)
}

fn shared_library(library: &Library, from: &Path, to: &Path) -> Result<()> {
    let functions = &library.symbols.defined;
    let exports = symbols::exports(from)?;
    ensure!(
        exports == *functions,
        "the shared library's exports differ from the static one's: {exports:?}"
    );
    symbols::audit_imports(from)?;
    let loaded = library.root.join(library.target.loaded_path());
    files::copy(from, &loaded)?;
    if loaded != to {
        files::link(&library.target.loaded_name(), to)?;
    }
    if let Some(path) = library.target.import_library_path() {
        files::write(
            &library.root.join(path),
            archive::import_library(functions, &library.target)?,
        )?;
    }
    Ok(())
}

fn debug_symbols(from: &Path, to: &Path, library_name: &str) -> Result<()> {
    if !from.is_dir() {
        return files::copy(from, to);
    }
    // The files in a dSYM folder are named after their library.
    for file in files::walk(from)? {
        let name = file
            .strip_prefix(from)?
            .to_string_lossy()
            .replace("libscattershot_ffi.dylib", library_name);
        files::copy(&file, &to.join(name))?;
    }
    Ok(())
}

fn build_system_files(library: &Library) -> Result<()> {
    let target = &library.target;
    let pointer_bytes = if target.has("target_pointer_width", "64") { "8" } else { "4" };
    let shared = if library.shared.is_some() { target.loaded_path() } else { String::new() };
    let values = [
        ("@VERSION@", workspace::VERSION),
        ("@TARGET@", &target.name),
        ("@POINTER_BYTES@", pointer_bytes),
        ("@ARCHIVE@", target.archive_path()),
        ("@SHARED@", &shared),
        ("@IMPORT_LIBRARY@", target.import_library_path().unwrap_or_default()),
    ];
    for (folder, name) in [
        ("lib/cmake/scattershot", "scattershot-config.cmake"),
        ("lib/cmake/scattershot", "scattershot-config-version.cmake"),
        ("lib/pkgconfig", "scattershot.pc"),
    ] {
        let template = files::read_text(&workspace::root().join(format!("cmake/{name}.in")))?;
        let text = values.iter().fold(template, |text, (key, value)| text.replace(key, value));
        files::write(&library.root.join(folder).join(name), text)?;
    }
    Ok(())
}

/// Conan's recipe and vcpkg's port.
fn recipes(library: &Library) -> Result<()> {
    let share = library.root.join("share/scattershot");
    for name in
        ["conan/conanfile.py", "vcpkg/scattershot/portfile.cmake", "vcpkg/scattershot/vcpkg.json"]
    {
        files::copy(&workspace::root().join("packaging").join(name), &share.join(name))?;
    }
    let mut fingerprint = DefaultHasher::new();
    for file in files::walk(&library.include)?.iter().chain([&library.archive]) {
        files::read(file)?.hash(&mut fingerprint);
    }
    let (name, archive) = (&library.target.name, library.target.archive_path());
    let about = format!(
        "set(library_target [[{name}]])\nset(library_archive {archive})\n# Its contents: {:016x}\n",
        fingerprint.finish()
    );
    files::write(&share.join("vcpkg/scattershot/library.cmake"), about)
}

/// Ours, and those of exactly the crates that were compiled for this target.
fn licences(folder: &Path, built: &Built) -> Result<()> {
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files::copy(&workspace::root().join(name), &folder.join(name))?;
    }
    files::write(&folder.join("NOTICE"), notices(&built.dependencies)?)
}

/// Our NOTICE, and then the licences of the crates in these source folders.
pub fn notices(dependencies: &BTreeSet<PathBuf>) -> Result<String> {
    let mut notices = files::read_text(&workspace::root().join("NOTICE"))?;
    for source in dependencies {
        let name = source.file_name().unwrap_or_default().display();
        let mut texts = files::walk(source)?;
        texts.retain(|path| path.parent() == Some(source) && is_licence(path));
        ensure!(!texts.is_empty(), "{name} is linked in, but has no licence file to pass on");
        for path in texts {
            let file = path.strip_prefix(source)?.display();
            notices +=
                &format!("\n\n======== {name}: {file} ========\n\n{}", files::read_text(&path)?);
        }
    }
    Ok(notices)
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}
