//! The committed list of everything that the header has promised. It only grows.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::declarations::Declaration;

/// The list's place in the checkout.
pub const PATH: &str = "crates/ffi/exports.txt";

const PREAMBLE: &str = "\
// Everything that C programs may rely on. `cargo xtask header` adds new lines, and the tests fail
// when one of these goes or changes.
";

/// One line for each declaration.
pub struct Exports(BTreeSet<String>);

impl Exports {
    /// What the header declares now, apart from its own version.
    pub fn declared(declarations: &[Declaration]) -> Self {
        let lasting = declarations.iter().filter(|item| !item.name.starts_with("SCT_VERSION"));
        Self(lasting.map(Declaration::on_one_line).collect())
    }

    /// What a list holds.
    pub fn listed(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
        Self(lines.map(String::from).collect())
    }

    /// The text of the list.
    pub fn to_text(&self) -> String {
        self.0.iter().fold(format!("{PREAMBLE}\n"), |text, line| text + line + "\n")
    }

    /// Whether all of `other` is here.
    pub fn includes(&self, other: &Self) -> bool {
        self.0.is_superset(&other.0)
    }

    /// Fails if anything that was promised has gone or changed.
    pub fn keep(&self, promised: &Self) -> Result<()> {
        let broken: String =
            promised.0.difference(&self.0).map(|line| format!("  {line}\n")).collect();
        ensure!(
            broken.is_empty(),
            "these have gone or changed, which breaks existing programs:\n{broken}\
             If one was never released, delete its line from {PATH} and run `cargo xtask header`."
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Exports;

    #[test]
    fn only_additions_keep_a_promise() {
        let promised = Exports::listed("// A comment.\nint sct_a(float x);\n#define SCT_B 1\n");
        let keeps = |text| Exports::listed(text).keep(&promised).is_ok();
        assert!(keeps("#define SCT_B 1\nint sct_a(float x);\nint sct_c(void);"));
        assert!(!keeps("#define SCT_B 1"));
        assert!(!keeps("#define SCT_B 1\nint sct_a(double x);"));
        assert!(!keeps("#define SCT_B 2\nint sct_a(float x);"));
    }
}
