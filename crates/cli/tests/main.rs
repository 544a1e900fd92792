//! The command, run as a designer runs it.

mod check;
mod figures;
mod mishaps;
mod slips;
mod upgrade;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// A designer's folder, with a space in its name.
struct Folder(TempDir);

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    messages: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::with_prefix("my weapons ").unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        command_in(self.0.path(), words)
    }

    fn run(&self, words: &str) -> Outcome {
        outcome(self.command(words))
    }
}

/// A `~` in a word stands for a space.
fn command_in(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scattershot"));
    command.current_dir(folder).args(words.split_whitespace().map(|word| word.replace('~', " ")));
    command
}

fn outcome(mut command: Command) -> Outcome {
    let output = command.output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Outcome { status: output.status.code().unwrap(), out, messages }
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn in_examples(words: &str) -> Outcome {
    outcome(command_in(&in_checkout("examples"), words))
}

impl Outcome {
    #[track_caller]
    fn says(&self, status: i32, texts: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{self:?}");
        for text in texts {
            let all = format!("{}{}", self.messages, self.out);
            assert!(all.contains(text), "no `{text}` in:\n{all}");
        }
        self
    }

    #[track_caller]
    fn is_quiet(&self) {
        assert_eq!((self.status, self.messages.as_str(), self.out.as_str()), (0, "", ""));
    }

    /// Each row of its CSV, by the columns' names.
    #[track_caller]
    fn rows(&self) -> Vec<Row> {
        assert_eq!(self.status, 0, "{self:?}");
        let mut csv = csv::Reader::from_reader(self.out.as_bytes());
        csv.deserialize().map(|row| Row(row.unwrap())).collect()
    }
}

#[derive(Debug, PartialEq)]
struct Row(BTreeMap<String, String>);

impl Row {
    #[track_caller]
    fn number(&self, column: &str) -> f64 {
        self.0[column].parse().unwrap()
    }

    #[track_caller]
    fn has(&self, column: &str, expected: f64, tolerance: f64) -> &Self {
        assert!(
            (self.number(column) - expected).abs() <= tolerance,
            "{column}: {expected} in {self:?}"
        );
        self
    }
}
