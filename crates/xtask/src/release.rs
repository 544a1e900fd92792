//! `cargo xtask release`: all that the release workflow does, but for the upload.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

use crate::cli::{self, Arguments, Command};
use crate::dist::{Dist, Target, tarball};
use crate::{files, process, workspace};

pub(crate) const COMMAND: Command = Command {
    name: "release",
    summary: "Build and try this machine's package for a tag, or gather every machine's",
    usage: "pack | gather --tag TAG --out DIR

  pack    Writes the archive of `dist --tools` and its checksum, and tries its command
  gather  Checks that DIR has each system's archive intact, and writes SHA256SUMS and NOTES.md

TAG must be `v` and the version, which must have a section in the changelog.",
    run,
};

/// The workflow has a machine for each.
pub const TARGETS: [&str; 5] = [
    "aarch64-apple-darwin",
    "aarch64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];

/// What [`try_archive`] upgrades, since the examples need it no longer.
const OLD_WEAPON: &str = r#"{ "name": "Old", "kicks": [[0.002, 0.01]] }"#;

fn run(mut arguments: Arguments) -> Result<()> {
    let step = arguments.subcommand()?;
    let tag: String = arguments.value_from_str("--tag")?;
    let out: PathBuf = arguments.value_from_str("--out")?;
    cli::finish(arguments)?;
    let notes = notes(&tag, &files::read_text(&workspace::root().join("CHANGELOG.md"))?)?;
    match step.as_deref() {
        Some("pack") => pack(None, &out, None).map(|table| print!("{table}")),
        Some("gather") => gather(&out, &notes),
        _ => bail!("give `pack` or `gather`; see --help"),
    }
}

/// The changelog's section for a tag.
pub fn notes(tag: &str, changelog: &str) -> Result<String> {
    let version = workspace::VERSION;
    ensure!(tag == format!("v{version}"), "the tag is `{tag}`, but this commit's is `v{version}`");
    let section = changelog.split("\n## ").find_map(|it| it.strip_prefix(&format!("{version}\n")));
    Ok(section.with_context(|| format!("the changelog has no section {version}"))?.trim().into())
}

/// Builds an archive, and gives it a checksum if it passes `try_archive`, whose table this returns.
pub fn pack(target: Option<&str>, out: &Path, runner: Option<&Path>) -> Result<String> {
    let dist = Dist { target: target.map(String::from), tools: true, ..Dist::default() };
    let target = Target::find(target)?;
    let archive = out.join(archive_name(&target.name));
    tarball::write(&dist, &archive)?;
    let table = try_archive(&archive, &target, runner)?;
    files::write(&checksum_path(&archive), checksum(&archive)?)?;
    Ok(table)
}

/// Does a designer's first steps, in a folder with a space in its name and with no other program on
/// the `PATH`. Gives the examples' table. `runner` is what starts the command, such as Wine.
fn try_archive(archive: &Path, target: &Target, runner: Option<&Path>) -> Result<String> {
    let folder = env::temp_dir().join(format!("my tools {} {}", std::process::id(), target.name));
    files::remove_dir(&folder)?;
    tar::Archive::new(GzDecoder::new(&*files::read(archive)?)).unpack(&folder)?;
    let root = folder.join(tarball::top_folder(&target.name));
    let (bin, examples) = (root.join("bin"), root.join("share/scattershot/examples"));
    let run = |words: &str| {
        let program = target.program_path(&bin.join("scattershot"));
        let mut command = std::process::Command::new(runner.unwrap_or(&program));
        command.args(runner.map(|_| &program)).args(words.split(' '));
        process::output(command.current_dir(&examples).env("PATH", &bin))
    };

    files::write(&examples.join("weapons/old.json"), OLD_WEAPON)?;
    ensure!(run("check --strict .")?.is_empty(), "`check` was not quiet");
    let table = run("table . --csv")?;
    ensure!(run("upgrade .")?.contains("1 file upgraded"), "`upgrade` missed the old weapon");
    ensure!(run("table . --csv")? == table, "`upgrade` changed the figures");
    run("spray weapons/shotgun.json --svg shotgun.svg")?;
    for page in [examples.join("shotgun.svg"), root.join("share/scattershot/range.html")] {
        ensure!(!files::read(&page)?.is_empty(), "{} is empty", page.display());
    }
    files::remove_dir(&folder).map(|()| table)
}

/// Each archive has crossed a network since its checksum was taken.
pub fn gather(folder: &Path, notes: &str) -> Result<()> {
    let mut sums = String::new();
    for archive in TARGETS.map(|target| folder.join(archive_name(target))) {
        let sum = checksum(&archive)?;
        let is_intact = files::read_text(&checksum_path(&archive))? == sum;
        ensure!(is_intact, "{} has changed since it was tried", archive.display());
        sums += &sum;
    }
    files::write(&folder.join("SHA256SUMS"), sums)?;
    files::write(&folder.join("NOTES.md"), notes)
}

/// That of a target's archive.
pub fn archive_name(target: &str) -> String {
    format!("{}.tar.gz", tarball::top_folder(target))
}

fn checksum_path(archive: &Path) -> PathBuf {
    archive.with_extension("gz.sha256")
}

/// A line as `sha256sum` writes it.
fn checksum(file: &Path) -> Result<String> {
    let digits: String =
        Sha256::digest(files::read(file)?).iter().map(|it| format!("{it:02x}")).collect();
    Ok(format!("{digits}  {}\n", file.file_name().unwrap_or_default().display()))
}
