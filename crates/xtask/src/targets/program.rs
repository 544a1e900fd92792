//! Linking a C program for a machine, and running it there.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::catalogue::{ENTROPY, Machine};
use super::tools;
use crate::dist::Library;
use crate::{files, process, workspace};

const FLAGS: &str = "-std=c99 -Wall -Wextra -pedantic -Werror -ffunction-sections -fdata-sections \
    -Iexamples/firmware -Itests/targets";

/// Firmware that goes wrong may never stop.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// A linked program.
pub struct Program<'a> {
    machine: &'a Machine,
    pub image: PathBuf,
}

impl<'a> Program<'a> {
    /// Links `sources` as `target/targets/MACHINE/NAME.SUFFIX`.
    pub fn link(
        machine: &'a Machine,
        library: &Library,
        name: &str,
        sources: &[&str],
    ) -> Result<Self> {
        let folder = machine_folder(machine);
        let suffix = match &library.target {
            target if target.is_windows() => "exe",
            target if target.has("target_os", "emscripten") => "js",
            target if target.is_apple() => "macho",
            target if target.has("target_family", "wasm") => "wasm",
            _ => "elf",
        };
        let image = folder.join(name).with_extension(suffix);

        let mut compiler =
            tools::command(machine.compiler, &folder).context("it has no compiler")?;
        compiler.args(machine.budgets.is_none().then_some("-O2"));
        compiler.args(tools::words(&[FLAGS, ENTROPY], &folder)).arg("-I").arg(&library.include);
        let linked = if machine.links_dll {
            files::copy(
                library.shared.as_ref().context("no DLL")?,
                &folder.join("scattershot.dll"),
            )?;
            library.root.join("lib/scattershot.dll.lib")
        } else {
            library.archive.clone()
        };
        compiler.args(sources).arg(linked).args(tools::words(machine.linker, &folder));
        process::output(compiler.arg("-o").arg(&image))?;
        Ok(Self { machine, image })
    }

    /// What it prints, which is also kept beside it. It must exit with 0.
    pub fn run(&self) -> Result<String> {
        let mut command = match tools::command(self.machine.runner, &machine_folder(self.machine)) {
            Some(mut runner) => {
                runner.arg(&self.image);
                runner
            }
            None => Command::new(&self.image),
        };
        // Wine gets a folder of its own, and does not offer to download .NET or a browser.
        command.env("WINEPREFIX", folder().join("wine")).env("WINEDEBUG", "-all");
        command.env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=");
        run_within_limit(&mut command, &self.image)
    }

    /// Whether the image's symbol table names a function.
    pub fn has(&self, function: &str) -> Result<bool> {
        // Emscripten's script only loads the code beside it.
        let is_script = self.image.extension() == Some("js".as_ref());
        let image = if is_script { self.image.with_extension("wasm") } else { self.image.clone() };
        let image = files::read(&image)?;
        Ok(image.windows(function.len()).any(|bytes| bytes == function.as_bytes()))
    }
}

/// Compiles `sources` into one object, which programs for a microcontroller can then share.
pub fn compile_object(
    machine: &Machine,
    library: &Library,
    name: &str,
    sources: &[&str],
) -> Result<PathBuf> {
    let folder = machine_folder(machine);
    let object = folder.join(name).with_extension("o");
    // Each program links the board's sources itself.
    let words = machine.compiler.iter().flat_map(|piece| piece.split_whitespace());
    let words: Vec<_> = words.filter(|word| !word.ends_with(".c")).chain([FLAGS, "-r"]).collect();
    let mut compiler = tools::command(&words, &folder).context("it has no compiler")?;
    process::output(compiler.arg("-I").arg(&library.include).args(sources).arg("-o").arg(&object))?;
    Ok(object)
}

/// Where the programs and their output go.
pub fn folder() -> PathBuf {
    workspace::target_dir().join("targets")
}

/// Where one machine's go.
pub fn machine_folder(machine: &Machine) -> PathBuf {
    folder().join(machine.name)
}

/// Output goes to files, since Wine's server would hold a pipe open.
fn run_within_limit(command: &mut Command, image: &Path) -> Result<String> {
    let (out, err) = (image.with_extension("txt"), image.with_extension("log"));
    command.stdin(Stdio::null()).stdout(File::create(&out)?).stderr(File::create(&err)?);
    let mut child = command.spawn().with_context(|| format!("cannot start {}", image.display()))?;
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > TIME_LIMIT {
            child.kill().and_then(|()| child.wait())?;
            bail!("{} was still running after {TIME_LIMIT:?}", image.display());
        }
        thread::sleep(Duration::from_millis(20));
    }
    let (status, out, err) = (child.wait()?, files::read_text(&out)?, files::read_text(&err)?);
    ensure!(status.success(), "{} failed ({status})\n{out}{err}", image.display());
    Ok(out)
}
