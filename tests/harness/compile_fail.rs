//! The rules for a file in tests/compile_fail. None rests on one compiler's wording.
//!
//! The file must compile as it is, and must not once any macro that it tests with
//! `#ifdef MISTAKE...` is defined. So that a slip cannot pass for the mistake, the block says why it
//! fails, in one or both of these ways:
//!
//! - `// error: some words`: the compiler must blame a line of the block, and repeat these words of
//!   ours, such as a type's name or a `static_assert`'s message.
//! - `// at: some code`: it must blame a line that holds this code, which compiles without the block.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xtask::cc::Program;
use xtask::{files, workspace};

use crate::c_source::directives;

pub fn check(correct: &Program) -> Result<()> {
    let (include, file) = (workspace::root().join("include"), &correct.sources[0]);
    correct.check(&include)?;

    let source = files::read_text(file)?;
    let mistakes = mistakes(&source);
    ensure!(!mistakes.is_empty(), "{file:?} has no `#ifdef MISTAKE`");
    for mistake in mistakes {
        let mut wrong = correct.clone();
        wrong.flags.push(format!("-D{}", mistake.name));
        let Err(error) = wrong.check(&include) else { bail!("it compiles with {}", mistake.name) };
        let messages = error.to_string();
        mistake.judge(file, &messages).with_context(|| format!("{}: {messages}", mistake.name))?;
    }
    Ok(())
}

struct Mistake<'a> {
    name: &'a str,
    /// The lines from its `#ifdef` to its `#endif`.
    block: &'a str,
    first_line: usize,
}

fn mistakes(source: &str) -> Vec<Mistake<'_>> {
    let mistake = |(start, _)| {
        let block: &str = source[start..].split("#endif").next()?;
        let first_line = source[..start].matches('\n').count() + 1;
        Some(Mistake { name: block.split_whitespace().nth(1)?, block, first_line })
    };
    source.match_indices("#ifdef MISTAKE").filter_map(mistake).collect()
}

impl Mistake<'_> {
    fn judge(&self, file: &Path, messages: &str) -> Result<()> {
        let blamed: Vec<_> = messages.lines().filter_map(location).collect();
        let [words, places] =
            ["error", "at"].map(|name| Vec::from_iter(directives(self.block, name)));
        ensure!(words.len() + places.len() > 0, "it has no `// error:` or `// at:`");

        let lines = self.first_line..self.first_line + self.block.lines().count();
        let in_block = blamed.iter().any(|(path, line)| *path == file && lines.contains(line));
        ensure!(in_block || !places.is_empty(), "no line of the block was blamed");
        for code in places {
            let holds_code = |&(path, line): &(&Path, usize)| {
                let text = files::read_text(path).unwrap_or_default();
                text.lines().nth(line.saturating_sub(1)).is_some_and(|text| text.contains(code))
            };
            ensure!(blamed.iter().any(holds_code), "no line with `{code}` was blamed");
        }

        // The block's own lines prove nothing, and a compiler may quote them.
        let quoted = self.block.lines().map(str::trim).filter(|line| line.len() > "});".len());
        let said = quoted.fold(messages.to_owned(), |said, line| said.replace(line, ""));
        for words in words {
            ensure!(said.contains(words), "the compiler did not say `{words}`");
        }
        Ok(())
    }
}

/// The file and line that start a message: `path:12:5: ` from GCC, `path(12): ` from Microsoft.
fn location(message: &str) -> Option<(&Path, usize)> {
    message.match_indices([':', '(']).find_map(|(end, _)| {
        let (line, _) = message[end + 1..].split_once([':', ',', ')'])?;
        Some((Path::new(&message[..end]), line.parse().ok()?))
    })
}

#[test]
fn a_mistake_is_judged_by_its_line_and_our_words_in_either_dialect() {
    let source = "\n#ifdef MISTAKE_A\n    // error: sct_vec3\n    f((sct_vec3 *)b);\n#endif\n";
    let file = r"C:\Games (x86)\a.c";
    let passes =
        |message| mistakes(source)[0].judge(file.as_ref(), &format!("{file}{message}")).is_ok();
    assert!(passes(":4:7: error: expected 'sct_vec3'"));
    assert!(passes("(4): error C2440: cannot convert to 'sct_vec3'"));
    assert!(passes("(4,7): error C2440: cannot convert to 'sct_vec3'"));
    assert!(!passes(":9:7: error: expected 'sct_vec3'"));
    assert!(!passes(":4:7: error: 'b' undeclared\n    4 |     f((sct_vec3 *)b);"));
}
