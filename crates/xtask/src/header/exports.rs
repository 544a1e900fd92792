//! The committed list of everything that the header has promised. It only grows.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::declarations::Declaration;
use super::layout::{self, Field, StructLayout};

/// The list's place in the checkout.
pub const PATH: &str = "crates/ffi/exports.txt";

const PREAMBLE: &str = "\
// Everything that C programs may rely on. `cargo xtask header` adds new lines, and the tests fail
// when one of these goes or changes. Bytes are given for 64-bit, 32-bit and i386 targets.
";

/// The spare room at the end of a struct. New fields are taken from its start.
const RESERVED: &str = "uint32_t reserved_[";

/// One line for each constant, function, type and field.
pub struct Exports(BTreeSet<String>);

impl Exports {
    /// What a header declares, apart from its own version.
    pub fn declared(declarations: &[Declaration]) -> Result<Self> {
        let mut lines = BTreeSet::new();
        for item in declarations.iter().filter(|item| !item.name.starts_with("SCT_VERSION")) {
            if item.is_struct() {
                lines.extend(struct_lines(&item.name, &layout::of_struct(item, declarations)?));
            } else {
                lines.insert(item.on_one_line());
            }
        }
        Ok(Self(lines))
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

    pub fn line_count(&self) -> usize {
        self.0.len()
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
            "these have gone or changed, which breaks existing programs:\n{}",
            broken.trim_end()
        );
        Ok(())
    }
}

fn struct_lines(name: &str, layouts: &[StructLayout; 3]) -> Vec<String> {
    let on_each = |bytes: &dyn Fn(&StructLayout) -> usize| {
        layouts.each_ref().map(|layout| bytes(layout).to_string()).join("/")
    };
    let (size, alignment) = (on_each(&|it| it.whole.size), on_each(&|it| it.whole.alignment));
    let mut lines = vec![format!("struct {name} has size {size} and alignment {alignment}")];
    for (i, Field { code, .. }) in layouts[0].fields.iter().enumerate() {
        lines.push(if code.starts_with(RESERVED) {
            format!("struct {name} reserves up to {}", on_each(&|it| it.fields[i].bytes.end))
        } else {
            format!("struct {name} holds {code} at {}", on_each(&|it| it.fields[i].bytes.start))
        });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::super::declarations::parse_all;
    use super::Exports;

    const RELEASED: &str = "\
#define SCT_LIMIT 1

typedef uint32_t sct_kind;

typedef struct { float x; float y; } sct_pair;

typedef struct { uint64_t seed; const float *list; size_t count; sct_pair pair; sct_kind kind; \
uint32_t reserved_[5]; } sct_settings;

float sct_draw(const sct_settings *settings, float scale);
";

    fn exports(header: &str) -> Exports {
        Exports::declared(&parse_all(header).unwrap()).unwrap()
    }

    /// Through the list's text, as the real check goes.
    fn passes(old: &str, new: &str) -> bool {
        assert!(RELEASED.contains(old), "{old}");
        let promised = Exports::listed(&exports(RELEASED).to_text());
        exports(&RELEASED.replacen(old, new, 1)).keep(&promised).is_ok()
    }

    #[test]
    fn layouts_are_listed_for_each_kind_of_target() {
        let list = exports(RELEASED).to_text();
        for line in [
            "struct sct_settings has size 56/48/48 and alignment 8/8/4",
            "struct sct_settings holds size_t count at 16/12/12",
            "struct sct_settings reserves up to 56/48/48",
            "float sct_draw(const sct_settings *settings, float scale);",
        ] {
            assert!(list.lines().any(|listed| listed == line), "no `{line}` in\n{list}");
        }
    }

    #[test]
    fn additions_and_fields_taken_from_the_reserve_pass() {
        for (old, new) in [
            ("#define", "#define SCT_OTHER 2\n\nfloat sct_other(void);\n\n#define"),
            ("uint32_t reserved_[5]", "float drift; uint32_t reserved_[4]"),
            ("uint32_t reserved_[5]", "float drift; sct_pair sway; uint32_t reserved_[2]"),
        ] {
            assert!(passes(old, new), "{new}");
        }
    }

    #[test]
    fn moving_retyping_renaming_or_removing_fails() {
        for (old, new) in [
            ("float x; float y;", "float y; float x;"),
            ("float y;", "uint32_t y;"),
            ("float y;", "float z;"),
            ("float y;", "float y; float z;"),
            ("sct_kind kind; uint32_t reserved_[5]", "uint32_t reserved_[6]"),
            (
                "sct_kind kind; uint32_t reserved_[5]",
                "float a; sct_kind kind; uint32_t reserved_[4]",
            ),
            ("reserved_[5]", "spare_[5]"),
            ("reserved_[5]", "reserved_[4]"),
            ("uint32_t reserved_[5]", "float drift; uint32_t reserved_[5]"),
            // It fits on 64-bit targets alone.
            ("uint32_t reserved_[5]", "float a; const float *b; uint32_t reserved_[2]"),
            ("const float *list", "float *list"),
            ("uint32_t sct_kind", "int32_t sct_kind"),
            ("SCT_LIMIT 1", "SCT_LIMIT 2"),
            ("#define SCT_LIMIT 1", ""),
            ("float scale", "double scale"),
            ("float sct_draw", "float sct_sample"),
        ] {
            assert!(!passes(old, new), "`{old}` to `{new}`");
        }
    }
}
