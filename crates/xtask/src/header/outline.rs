//! The ffi crate's table of contents: its modules, and what each one exports.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::{Attribute, Expr, ExprLit, Item, Lit, Meta, Visibility};

use crate::files;

/// One source file.
pub struct Topic {
    pub file: PathBuf,
    /// The lines of its `//!` comment.
    pub introduction: Vec<String>,
    /// Its public items with C names, in source order.
    pub exports: Vec<String>,
}

/// The crate's root, then every module in the order of the `mod` lines.
pub fn read(file: &Path) -> Result<Vec<Topic>> {
    let source = syn::parse_file(&files::read_text(file)?)
        .with_context(|| format!("cannot parse {}", file.display()))?;
    let mut topics = vec![Topic {
        file: file.to_owned(),
        introduction: source.attrs.iter().filter_map(doc_line).collect(),
        exports: source.items.iter().filter_map(exported_name).collect(),
    }];

    let owns_its_folder = file.ends_with("lib.rs") || file.ends_with("mod.rs");
    let folder = if owns_its_folder { file.with_file_name("") } else { file.with_extension("") };
    for item in &source.items {
        if let Item::Mod(module) = item
            && module.content.is_none()
        {
            let stem = folder.join(module.ident.to_string());
            let flat = stem.with_extension("rs");
            topics.extend(read(&if flat.exists() { flat } else { stem.join("mod.rs") })?);
        }
    }
    Ok(topics)
}

fn doc_line(attribute: &Attribute) -> Option<String> {
    let Meta::NameValue(pair) = &attribute.meta else { return None };
    let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = &pair.value else { return None };
    pair.path.is_ident("doc").then(|| text.value())
}

fn exported_name(item: &Item) -> Option<String> {
    let (visibility, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Fn(item) => (&item.vis, &item.sig.ident),
        Item::Struct(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        _ => return None,
    };
    let name = name.to_string();
    (matches!(visibility, Visibility::Public(_)) && is_c_name(&name)).then_some(name)
}

/// Whether a name has the library's prefix.
pub fn is_c_name(name: &str) -> bool {
    name.starts_with("sct_") || name.starts_with("SCT_")
}
