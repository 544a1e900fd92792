//! The numbers that a program prints through tests/targets/report.h.

use anyhow::{Context, Result};

/// The lines that start with `what`: the rest of each, and its number.
pub fn readings<'a>(output: &'a str, what: &'a str) -> impl Iterator<Item = (&'a str, u32)> {
    output.lines().filter_map(move |line| {
        let (number, label) = line.trim_start().split_once(' ')?;
        Some((label.strip_prefix(what)?.trim(), u32::from_str_radix(number, 16).ok()?))
    })
}

/// The number of the first such line.
pub fn reading(output: &str, what: &str) -> Result<u32> {
    let (_, number) =
        readings(output, what).next().with_context(|| format!("no `{what}` in:\n{output}"))?;
    Ok(number)
}
