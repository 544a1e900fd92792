//! The C interface in C#, by csbindgen.

use anyhow::{Result, anyhow, bail};

use crate::header::declarations::Declaration;
use crate::header::layout;
use crate::header::outline::{Topic, is_c_name};
use crate::header::render::without_rustdoc_links;
use crate::{files, workspace};

/// Where Unity links plug-ins into the player itself.
const IS_LINKED_STATICALLY: &str =
    "(UNITY_IOS || UNITY_WEBGL || SCATTERSHOT_STATIC) && !UNITY_EDITOR";

/// Every function, struct and constant.
pub fn declarations(topics: &[Topic], declarations: &[Declaration]) -> Result<String> {
    let folder = workspace::target_dir().join("csbindgen");
    let _lock = files::lock(&folder)?;
    let output = folder.join("NativeMethods.g.cs");
    let structs = declarations.iter().filter(|item| item.is_struct());
    topics
        .iter()
        .filter(|topic| !topic.exports.is_empty())
        .fold(csbindgen::Builder::new(), |builder, topic| builder.input_extern_file(&topic.file))
        .always_included_types(structs.map(|item| item.name.clone()))
        .csharp_generate_const_filter(is_c_name)
        .csharp_namespace("Scattershot.Native")
        .csharp_class_accessibility("public")
        .csharp_dll_name("scattershot")
        .csharp_dll_name_if(IS_LINKED_STATICALLY, "__Internal")
        .csharp_file_header("#pragma warning disable CS1591 // The header documents the rest.")
        .generate_csharp_file(&output)
        .map_err(|error| anyhow!("csbindgen failed: {error}"))?;
    with_array_lengths(without_rustdoc_links(&files::read_text(&output)?), declarations)
}

/// What the raw declarations call a C type.
pub fn raw_type(c_type: &str) -> &str {
    match c_type {
        "char" | "uint8_t" => "byte",
        "uint16_t" => "ushort",
        "uint32_t" | "sct_handedness" => "uint",
        "uint64_t" => "ulong",
        "sct_status" => "int",
        "int64_t" => "long",
        "size_t" => "nuint",
        other => other,
    }
}

/// csbindgen leaves out an array's length where a constant gives it. C# has no fixed arrays of
/// structs, so one of those becomes a field for each element.
fn with_array_lengths(text: String, declarations: &[Declaration]) -> Result<String> {
    let mended = |line: &str| {
        let Some((_, field)) = line.strip_suffix("[];").and_then(|line| line.rsplit_once(' '))
        else {
            return Ok(format!("{line}\n"));
        };
        let (element, length) = array(field, declarations)?;
        Ok(if is_c_name(element) {
            (0..length)
                .map(|index| format!("        public {element} {field}_{index};\n"))
                .collect()
        } else {
            line.replace("[];", &format!("[{length}];\n"))
        })
    };
    text.lines().map(mended).collect()
}

/// The element type and the length of the array fields with this name.
fn array<'a>(field: &str, declarations: &'a [Declaration]) -> Result<(&'a str, usize)> {
    let structs = declarations.iter().filter(|item| item.is_struct());
    let lines = structs.flat_map(|item| item.code.lines());
    let mut found: Vec<_> =
        lines.filter_map(|line| line.split_once(&format!(" {field}["))).collect();
    found.dedup();
    let [(element, length)] = found[..] else {
        bail!("the arrays named `{field}` are missing, or differ")
    };
    Ok((element.trim(), layout::number(length.trim_end_matches("];"), declarations)?))
}
