//! Writes the on-target benchmark's rows from the list of samplers.
//!
//! Users copy the benchmark as one file, so it cannot include the list. It holds a block of
//! generated calls instead, for each sampler that the rest of the file does not time by hand.

use std::env;

use anyhow::{Context, Result, bail, ensure};
use xtask::{files, workspace};

use crate::{c_source, fixture};

const BEGIN: &str = "// clang-format off\n";
const END: &str = "// clang-format on\n";

/// The name and the arguments of the macro call that `text` starts with.
fn macro_call(text: &str) -> (&str, Vec<&str>) {
    let Some((name, rest)) = text.split_once('(') else { return (text, Vec::new()) };
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in rest.char_indices() {
        match (c, depth) {
            (',' | ')', 0) => {
                arguments.push(rest[start..at].trim());
                start = at + 1;
            }
            ('(' | '{', _) => depth += 1,
            (')' | '}', _) => depth -= 1,
            _ => {}
        }
    }
    (name, arguments)
}

/// The list's rows, each on one line. A row goes on over the lines that are indented.
fn rows(list: &str) -> Vec<String> {
    let joined = list.replace("\n ", " ");
    let lines = joined.lines().filter(|line| line.starts_with(char::is_uppercase));
    lines.map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

fn mentions(source: &str, name: &str) -> bool {
    c_source::names(source).contains(name)
}

/// A row's arguments, as the benchmark spells them.
fn values(arguments: &[&str]) -> Result<String> {
    let value = |argument: &&str| {
        let (kind, parts) = macro_call(argument);
        Ok(match (kind, &parts[..]) {
            ("ARG", [_, value]) => (*value).to_owned(),
            ("ARG_LIST", [_, _, array, length]) => format!("{array}, {length}"),
            ("ARG_STRUCT", [name]) => format!("&{name}"),
            ("ARG_AIM", []) => "&AIM".into(),
            ("ARG_FACING", []) => "FACING".into(),
            // In place: the directions that the row before drew are the axes.
            ("ARG_AXES", []) => "out.vec3, 0".into(),
            ("ARG_RNG", []) => "&rng".into(),
            _ => bail!("{} does not know the argument {argument}", file!()),
        })
    };
    Ok(arguments.iter().map(value).collect::<Result<Vec<_>>>()?.join(", "))
}

/// The field of the benchmark's `out` that holds this type.
fn field(output: &str) -> &str {
    match output {
        "float" => "number",
        "uint32_t" => "integer",
        "uint8_t" => "flag",
        _ => output.trim_start_matches("sct_"),
    }
}

/// The lines that time a row, if it is a sampler that `is_wanted` picks by its fill and planes.
fn timings(row: &str, is_wanted: impl Fn(&str, &str) -> bool) -> Result<String> {
    let (kind, columns) = macro_call(row);
    let (output, draw, fill, planes, arguments) = match (kind, &columns[..]) {
        ("SAMPLER", [_, output, _, _, gives, single, fill, planes, _, arguments @ ..]) => {
            let timer = if *gives == "WRITES" { "DRAW_INTO" } else { "DRAW" };
            (output, Some((timer, single)), fill, planes, arguments)
        }
        ("FILL_ONLY", [_, output, fill, planes, _, arguments @ ..]) => {
            (output, None, fill, planes, arguments)
        }
        _ => return Ok(String::new()),
    };
    let (field, values) = (field(output), values(arguments)?);
    let calls = draw.into_iter().chain([("FILL", fill)]).filter(|_| is_wanted(fill, planes));
    Ok(calls.map(|(timer, name)| format!("    {timer}({field}, {name}, {values})\n")).collect())
}

/// Puts the constants and structs that `body` uses in front of it.
fn declare(rows: &[String], mut body: String) -> Result<String> {
    // Backwards, since a builder may use the rows above it.
    for (index, row) in rows.iter().enumerate().rev() {
        let (kind, columns) = macro_call(row);
        let (name, lines) = match (kind, &columns[..]) {
            ("CONSTANT", [c_type, name, value]) => {
                (*name, format!("    static const {c_type} {name} = {value};\n"))
            }
            ("BUILDER", [name, function, _, arguments @ ..])
                if !rows[..index]
                    .iter()
                    .any(|row| row.starts_with(&format!("BUILDER({name},"))) =>
            {
                let call = format!("{function}(&{name}, {})", values(arguments)?);
                (*name, format!("    sct_{name} {name};\n    check({call});\n"))
            }
            _ => continue,
        };
        if mentions(&body, name.split_once('[').map_or(name, |(array, _)| array)) {
            body.insert_str(0, &lines);
        }
    }
    Ok(body)
}

/// With `UPDATE_GOLDEN=1`, this rewrites the block instead.
#[test]
fn the_benchmark_has_the_listed_samplers() -> Result<()> {
    let path = workspace::root().join("benches/on_target/scattershot_bench.c");
    let source = files::read_text(&path)?.replace('\r', "");
    let (before, rest) = source.split_once(BEGIN).context("the block has no start")?;
    let (found, after) = rest.split_once(END).context("the block has no end")?;
    let rows = rows(&files::read_text(&fixture("catalogue/samplers/list.h"))?.replace('\r', ""));

    let function = |name: &str, title: &str, has_planes: bool| -> Result<String> {
        let is_wanted = |fill: &str, planes: &str| {
            (planes != "0") == has_planes && !mentions(before, fill) && !mentions(after, fill)
        };
        let calls = rows.iter().map(|row| timings(row, is_wanted)).collect::<Result<String>>()?;
        let body = declare(&rows, format!("    begin_group(\"{title}\");\n{calls}"))?;
        Ok(format!("static void {name}(void) {{\n{body}}}\n"))
    };
    let expected = function("time_numbers", "Other numbers", false)?
        + "\n"
        + &function("time_shapes", "Directions and shapes", true)?;

    if env::var_os("UPDATE_GOLDEN").is_some() {
        return files::write(&path, [before, BEGIN, &expected, END, after].concat());
    }
    let command = "UPDATE_GOLDEN=1 cargo test -p scattershot-tests benchmark_rows";
    ensure!(found == expected, "the benchmark is behind the list of samplers: run `{command}`");
    Ok(())
}
