//! Finding the compilers and emulators, or saying how to install them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::workspace;

/// Something that must be installed, and the Debian packages that have it.
pub enum Need {
    Program(&'static str, &'static str),
    File(&'static str, &'static str),
}

/// What is missing and the command that installs it, if anything is.
pub fn missing(needs: &[Need]) -> Option<String> {
    let (names, packages): (Vec<_>, Vec<_>) = needs
        .iter()
        .filter_map(|need| match *need {
            Need::Program(name, packages) => find(name).is_none().then_some((name, packages)),
            Need::File(path, packages) => (!Path::new(path).exists()).then_some((path, packages)),
        })
        .unzip();
    let (names, packages) = (names.join(", "), packages.join(" "));
    (!names.is_empty()).then(|| format!("needs {names}: run `apt-get install {packages}`"))
}

/// A command from pieces of a command line, set to run in the checkout. `None` if there are none.
pub fn command(pieces: &[&str], folder: &Path) -> Option<Command> {
    let mut words = words(pieces, folder);
    let program = words.next()?;
    let mut command = Command::new(find(&program).unwrap_or_else(|| program.into()));
    command.args(words).current_dir(workspace::root());
    Some(command)
}

/// The words in pieces of a command line. `folder` may hold spaces, so it is put in last.
pub fn words(pieces: &[&str], folder: &Path) -> impl Iterator<Item = String> {
    pieces.iter().flat_map(|piece| piece.split_whitespace()).map(|word| expand(word, folder))
}

/// `text`, with `folder` in place of `{folder}`.
pub fn expand(text: &str, folder: &Path) -> String {
    text.replace("{folder}", &folder.to_string_lossy())
}

/// Looks on the PATH, then among what `.ci/install` unpacked.
fn find(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders =
        env::split_paths(&path).chain(workspace::installed_tools().map(|dir| dir.join("bin")));
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    folders.map(|folder| folder.join(&file)).find(|file| file.is_file())
}
