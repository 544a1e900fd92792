//! The release's own C and C++ programs, built with today's headers and run on today's library.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};

use super::release::Release;
use crate::cc::Program;
use crate::dist::{Dist, Library};
use crate::{files, process};

/// The release's folders in which each file is a program.
const TESTS: &[&str] = &["tests/c", "tests/cpp"];
/// Those that are one program each. It takes a folder to write to.
const EXAMPLES: &[&str] = &["examples/engine", "examples/netcode"];

/// A file, some text in it and what to put there, where a test asks for more than is promised.
/// This one sets each word before `reserved_` to 1, which a later setting need not accept.
const AMENDMENTS: &[[&str; 3]] = &[[
    "tests/c/weapon.c",
    "at < offsetof(sct_weapon_settings, reserved_)",
    "at < offsetof(sct_weapon_settings, recoil) + sizeof(sct_recoil)",
]];

/// Unoptimised, to build quickly. Deprecating a name breaks nothing.
const FLAGS: [&str; 2] = if cfg!(target_env = "msvc") {
    ["-Od", "-wd4996"]
} else {
    ["-O0", "-Wno-deprecated-declarations"]
};

pub fn check(release: &Release) -> Result<()> {
    let _lock = release.lock("programs")?;
    let library = Dist::default().build()?;
    amend(&release.source)?;
    let programs = programs(&release.source)?;

    let (waiting, failures) = (Mutex::new(programs.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().ok()?.next();
    let work = || {
        while let Some((path, program)) = next() {
            let name = path.strip_prefix(&release.source).unwrap_or(path);
            let folder = release.work.join("programs").join(name);
            if let Err(error) = build_and_run(program, &library, &folder) {
                eprintln!("{error:#}");
                failures.lock().expect("no worker panics").push(name.display().to_string());
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));

    let failures = failures.into_inner()?;
    ensure!(failures.is_empty(), "these programs of the release now fail: {}", failures.join(" "));
    println!("programs: all {} of the release's build and pass", programs.len());
    Ok(())
}

fn amend(checkout: &Path) -> Result<()> {
    AMENDMENTS.iter().try_for_each(|[file, old, new]| {
        let path = checkout.join(file);
        let text = files::read_text(&path)?.replace(old, new);
        ensure!(text.contains(new), "the release's {file} has no `{old}` to amend");
        files::write(&path, text)
    })
}

fn build_and_run(program: &Program, library: &Library, folder: &Path) -> Result<()> {
    let executable = program.build(library, &folder.join("program"))?;
    process::output(Command::new(executable).arg(folder)).map(drop)
}

/// Each with its file or folder. Tests that need other libraries are left out.
fn programs(checkout: &Path) -> Result<Vec<(PathBuf, Program)>> {
    let program =
        |sources| Program { sources, flags: FLAGS.map(String::from).into(), ..Program::default() };
    let mut programs = Vec::new();
    for folder in EXAMPLES.iter().map(|folder| checkout.join(folder)) {
        let sources = sources_in(&folder)?;
        programs.push((folder, program(sources)));
    }
    for folder in TESTS {
        for path in sources_in(&checkout.join(folder))? {
            let text = files::read_text(&path)?;
            let mut test = program(vec![path.clone()]);
            let flags = text.lines().filter_map(|line| line.strip_prefix("// flags: "));
            test.flags.extend(flags.flat_map(str::split_whitespace).map(String::from));
            if !text.contains("\n// ignore: ") {
                programs.push((path, test));
            }
        }
    }
    Ok(programs)
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = files::walk(folder)?;
    sources.retain(|path| {
        path.parent() == Some(folder) && path.extension().is_some_and(|it| it == "c" || it == "cpp")
    });
    ensure!(!sources.is_empty(), "the release has no program in {}", folder.display());
    Ok(sources)
}
