//! Compiling the comparison's C++, and only what has changed: a tuning loop relinks in a moment.

use std::env;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::Result;

use crate::{files, process};

/// The C++ compiler: `CXX`, or the system's.
pub fn compiler() -> Command {
    process::from_words(env::var("CXX").as_deref().unwrap_or("c++"))
}

/// Compiles every source below `sources` into `folder`, and returns the objects.
pub fn objects(sources: &Path, flags: &[OsString], folder: &Path) -> Result<Vec<PathBuf>> {
    let mut units = files::walk(sources)?;
    units.retain(|file| file.extension() == Some("cpp".as_ref()));
    let mut shared = DefaultHasher::new();
    (flags, process::output(compiler().arg("--version"))?).hash(&mut shared);

    files::create_dir(folder)?;
    let mut objects = Vec::new();
    for units in units.chunks(thread::available_parallelism().map_or(1, NonZero::get)) {
        thread::scope(|scope| {
            let jobs: Vec<_> = units
                .iter()
                .map(|unit| scope.spawn(|| object(unit, flags, folder, shared.clone())))
                .collect();
            for job in jobs {
                objects.push(job.join().expect("compiling does not panic")?);
            }
            anyhow::Ok(())
        })?;
    }
    Ok(objects)
}

fn object(
    unit: &Path,
    flags: &[OsString],
    folder: &Path,
    mut inputs: DefaultHasher,
) -> Result<PathBuf> {
    let object = folder.join(unit.file_name().unwrap_or_default()).with_extension("o");
    let stamp_file = object.with_extension("stamp");

    // The preprocessor's output covers every header, even those of a peer installed since.
    process::output(compiler().args(flags).args(["-E", "-P"]).arg(unit))?.hash(&mut inputs);
    let stamp = inputs.finish().to_string();
    if !object.exists() || files::read_text(&stamp_file).ok().as_ref() != Some(&stamp) {
        process::run(compiler().args(flags).arg("-c").arg(unit).arg("-o").arg(&object))?;
        files::write(&stamp_file, stamp)?;
    }
    Ok(object)
}
