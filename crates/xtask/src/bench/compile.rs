//! Compiling the comparison's C++, and only what has changed: a tuning loop relinks in a moment.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;

use crate::cc::{Compiler, cache};
use crate::files;

/// Full optimisation for this processor, short of changing a peer's results.
pub fn optimisation_flags(compiler: &Compiler, is_windows: bool) -> Vec<&'static str> {
    if compiler.is_msvc() {
        return ["-O2", "-DNDEBUG", "-W3"].into_iter().chain(msvc_instruction_set()).collect();
    }
    let mut flags = vec!["-O3", "-fno-math-errno", "-DNDEBUG", "-Wall", "-Wextra"];
    // On Arm, Apple's Clang knows only this spelling.
    flags.push(if cfg!(target_arch = "aarch64") { "-mcpu=native" } else { "-march=native" });
    if is_windows && compiler.is_gcc() {
        // There GCC spills AVX registers to a stack that it has not aligned.
        flags.push("-Wa,-muse-unaligned-vector-move");
    }
    flags
}

/// cl has no option for "this processor".
fn msvc_instruction_set() -> Option<&'static str> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512vl") {
        return Some("-arch:AVX512");
    } else if is_x86_feature_detected!("avx2") {
        return Some("-arch:AVX2");
    }
    None
}

/// Compiles every source below `sources` into `folder`, and returns the objects.
pub fn objects(
    compiler: &Compiler,
    sources: &Path,
    flags: &[OsString],
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let mut units = files::walk(sources)?;
    units.retain(|file| file.extension() == Some("cpp".as_ref()));

    let compile = |unit: &PathBuf| {
        let suffix = if compiler.is_msvc() { "obj" } else { "o" };
        let object = folder.join(unit.file_name().unwrap_or_default()).with_extension(suffix);
        let inputs = [flags, &[unit.into()]].concat();
        let warnings =
            cache::compile(compiler, &compiler.object_options(&object), &inputs, &object)?;
        eprint!("{warnings}");
        anyhow::Ok(object)
    };
    let mut objects = Vec::new();
    for units in units.chunks(thread::available_parallelism().map_or(1, NonZero::get)) {
        thread::scope(|scope| {
            let jobs: Vec<_> = units.iter().map(|unit| scope.spawn(|| compile(unit))).collect();
            for job in jobs {
                objects.push(job.join().expect("compiling does not panic")?);
            }
            anyhow::Ok(())
        })?;
    }
    Ok(objects)
}
