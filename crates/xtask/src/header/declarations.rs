//! cbindgen's output, cut into single declarations.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};

use super::outline::is_c_name;

/// One constant, type or function, in C.
pub struct Declaration {
    pub name: String,
    /// Its `///` lines, each with its line end.
    pub comment: String,
    pub code: String,
}

impl Declaration {
    pub fn is_struct(&self) -> bool {
        self.code.starts_with("typedef struct")
    }

    /// The code, without its comments and line breaks.
    pub fn on_one_line(&self) -> String {
        code_lines(&self.code).collect::<Vec<_>>().join(" ")
    }
}

/// Everything that the crate in `folder` exports.
pub fn generate(folder: &Path, names: Vec<String>) -> Result<Vec<Declaration>> {
    let mut config =
        cbindgen::Config::from_file(folder.join("cbindgen.toml")).map_err(Error::msg)?;
    // Without this, a type that no function mentions is left out.
    config.export.include = names;
    let bindings = cbindgen::Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"))
        .generate()?;
    let mut text = Vec::new();
    bindings.write(&mut text);
    parse_all(&String::from_utf8(text)?)
}

/// Empty lines lie between declarations, and a comment may stand alone.
fn parse_all(text: &str) -> Result<Vec<Declaration>> {
    let blocks = text.split("\n\n").map(str::trim);
    blocks.filter(|block| code_lines(block).next().is_some()).map(parse).collect()
}

fn parse(block: &str) -> Result<Declaration> {
    let comment: String =
        block.split_inclusive('\n').take_while(|line| line.starts_with("///")).collect();
    let code = block[comment.len()..].to_owned();
    let name = declared_name(&code).with_context(|| format!("no name in `{code}`"))?.to_owned();
    ensure!(is_c_name(&name), "`{name}` would reach the header: make it private, or name it sct_*");
    // With a tag, an engine's own headers can declare the struct without including ours.
    let code = code.replace("typedef struct {", &format!("typedef struct {name} {{"));
    Ok(Declaration { name, comment, code })
}

fn declared_name(code: &str) -> Option<&str> {
    if let Some(definition) = code.strip_prefix("#define") {
        identifiers(definition).next()
    } else if let Some((_, pointer)) = code.split_once("(*").filter(|_| is_callback_type(code)) {
        identifiers(pointer).next()
    } else if code.starts_with("typedef") {
        identifiers(code).last()
    } else {
        identifiers(code.split_once('(')?.0).last()
    }
}

fn is_callback_type(code: &str) -> bool {
    code.starts_with("typedef") && code.ends_with(");")
}

fn code_lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().map(str::trim).filter(|line| !line.starts_with("//"))
}

/// The words and numbers in a piece of C, outside its comments.
pub fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code_lines(code)
        .flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'))
        .filter(|word| !word.is_empty())
}
