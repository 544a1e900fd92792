//! The snippets of docs/csharp.md, as source files of the test projects.

use std::path::Path;

use anyhow::Result;
use xtask::files;

use crate::markdown::blocks;

/// The analysers skip a file named `*.g.cs`, so the manual can be in its readers' style.
pub fn write_snippets(tests: &Path) -> Result<()> {
    for (index, code) in blocks("docs/csharp.md", "csharp")?.into_iter().enumerate() {
        if code.contains("using UnityEngine;") {
            files::write(&tests.join(format!("Unity/Manual{index}.g.cs")), code)?;
            continue;
        }
        let (usings, statements) = code.split_once("\n\n").unwrap_or_default();
        let method = format!("public static void Snippet{index}() {{\n{statements}}}");
        let class = format!("namespace Game {{ static partial class ManualTests {{ {method} }} }}");
        files::write(
            &tests.join(format!("Game/Manual{index}.g.cs")),
            format!("{usings}\n{class}"),
        )?;
    }
    Ok(())
}
