//! Reading names out of C and C++. Comments and literals are never taken for code.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use xtask::files;

/// The text of several files, joined.
pub fn read(paths: &[PathBuf]) -> Result<String> {
    paths.iter().map(|path| Ok(files::read_text(path)? + "\n")).collect()
}

/// Every identifier and keyword.
pub fn names(source: &str) -> BTreeSet<&str> {
    tokens(source).filter(|token| token.starts_with(is_in_word)).collect()
}

/// The `sct_` functions that a header declares, and does not define.
pub fn declared_functions(header: &str) -> BTreeSet<&str> {
    let tokens: Vec<_> = tokens(header).collect();
    let is_function =
        |&at: &usize| tokens[at].starts_with("sct_") && tokens.get(at + 1) == Some(&"(");
    let is_defined =
        |at: usize| tokens[at..].iter().find(|&&it| it == ";" || it == "{") == Some(&"{");
    (0..tokens.len())
        .filter(is_function)
        .filter(|&at| !is_defined(at))
        .map(|at| tokens[at])
        .collect()
}

/// The text after each `// name: `.
pub fn directives<'a>(source: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let prefix = format!("// {name}: ");
    source.lines().filter_map(move |line| line.trim().strip_prefix(&prefix))
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Words, literals with their quotes, and single marks.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let pieces = std::iter::from_fn(move || {
        let (piece, after) = rest.split_at(first_piece_length(rest)?);
        rest = after;
        Some(piece)
    });
    let is_comment = |piece: &str| piece.starts_with("//") || piece.starts_with("/*");
    pieces.filter(move |piece| !piece.trim().is_empty() && !is_comment(piece))
}

fn first_piece_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let end = if text.starts_with("//") {
        text.find('\n')
    } else if let Some(comment) = text.strip_prefix("/*") {
        comment.find("*/").map(|end| end + "/**/".len())
    } else if first == '"' || first == '\'' {
        let mut is_escaped = false;
        let closes = |letter| {
            let closes = letter == first && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            closes
        };
        text[1..].find(closes).map(|end| end + 2)
    } else if is_in_word(first) {
        // A number may hold C++'s digit separators.
        text.find(|letter| !(is_in_word(letter) || first.is_ascii_digit() && letter == '\''))
    } else {
        Some(first.len_utf8())
    };
    Some(end.unwrap_or(text.len()))
}

#[test]
fn comments_and_literals_hold_no_names() {
    let source = r#"
        a(); // sct_line(), and it's not a quote
        /* sct_block();
           sct_second_line(); */ b("sct_text() \" sct_more() // \\", '"', 1'000, c);
    "#;
    assert_eq!(names(source), ["1'000", "a", "b", "c"].into());
}

#[test]
fn a_declaration_may_wrap_or_return_a_pointer() {
    let header = "// sct_old(void) has gone.\nconst char *sct_a(sct_status s);\n\
                  sct_status\nsct_b (void);\nCHECK(sct_aim);\nstatic int sct_c(void) { return 0; }";
    assert_eq!(declared_functions(header), ["sct_a", "sct_b"].into());
}
