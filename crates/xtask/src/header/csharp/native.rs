//! The C interface in C#, by csbindgen.

use anyhow::{Result, anyhow};

use crate::header::declarations::Declaration;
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
    Ok(without_rustdoc_links(&files::read_text(&output)?))
}
