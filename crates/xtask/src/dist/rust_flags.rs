//! Adding to the flags that the user gives rustc.
//!
//! Cargo takes flags from only one of two variables and two kinds of setting, so naming ours in any
//! of them could hide the user's, or be hidden. It tells a build script which it chose.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Target, messages};
use crate::{files, process, workspace};

const VARIABLE: &str = "CARGO_ENCODED_RUSTFLAGS";
const SEPARATOR: &str = "\x1f";

const PROBE: [(&str, &str); 3] = [
    ("Cargo.toml", "[package]\nname = 'flags'\nedition = '2024'\n\n[workspace]\n"),
    ("src/lib.rs", "#![no_std]\n"),
    (
        "build.rs",
        r#"fn main() {
    println!("cargo::rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}
"#,
    ),
];

impl Target {
    /// Makes `cargo` compile every crate with `flags`, after the user's. It writes in `cargo_dir`.
    pub(crate) fn add_rust_flags(
        &self,
        cargo: &mut Command,
        flags: &[String],
        cargo_dir: &Path,
    ) -> Result<()> {
        if !flags.is_empty() {
            let mut all = self.users_flags(cargo, cargo_dir)?;
            all.extend_from_slice(flags);
            cargo.env(VARIABLE, all.join(SEPARATOR));
        }
        Ok(())
    }

    fn users_flags(&self, cargo: &Command, cargo_dir: &Path) -> Result<Vec<String>> {
        let package = cargo_dir.join("flags");
        PROBE.iter().try_for_each(|(name, text)| files::write(&package.join(name), text))?;
        let mut probe = workspace::cargo();
        probe.envs(cargo.get_envs().filter_map(|(name, value)| Some((name, value?))));
        probe.env("CARGO_TARGET_DIR", cargo_dir).args(["check", "--message-format=json"]);
        self.select_without_core(probe.arg("--manifest-path").arg(package.join("Cargo.toml")))?;

        // With no `core` for the target the check fails, but only after the script has run.
        let output = process::attempt(&mut probe)?;
        let flags = messages::parse(&files::text(&output.stdout))
            .find_map(|message| Some(message["env"][0][1].as_str()?.to_owned()))
            .with_context(|| {
                format!("cannot read Cargo's flags:\n{}", files::text(&output.stderr))
            })?;
        Ok(flags.split(SEPARATOR).filter(|flag| !flag.is_empty()).map(String::from).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_flags_stay_wherever_they_are_set() -> Result<()> {
        let host = Target::find(None)?;
        let folder = workspace::target_dir().join("tmp/rust_flags");
        let per_target = format!("CARGO_TARGET_{}_RUSTFLAGS", host.variable_name());
        // Each of these hides those after it, so the test's own environment may hide some.
        let places = [VARIABLE, "RUSTFLAGS", &per_target, "CARGO_BUILD_RUSTFLAGS"];
        let last = places.iter().position(|place| std::env::var_os(place).is_some());
        for (index, place) in places.iter().enumerate().take(last.map_or(4, |last| last + 1)) {
            let theirs = format!("--cfg=theirs_{index}");
            let mut cargo = workspace::cargo();
            host.add_rust_flags(cargo.env(place, &theirs), &["--cfg=ours".into()], &folder)?;
            let flags =
                cargo.get_envs().find_map(|(name, value)| value.filter(|_| name == VARIABLE));
            let flags = flags.unwrap_or_default().to_string_lossy();
            assert!(flags.ends_with(&format!("{theirs}{SEPARATOR}--cfg=ours")), "{place}: {flags}");
        }
        Ok(())
    }
}
