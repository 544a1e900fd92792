//! The native library for one platform.

use anyhow::{Context, Result};

use super::platforms::Platform;
use super::{Contents, contents_of};
use crate::dist::Dist;
use crate::files;

/// A built library, and what must go with it.
pub struct Native {
    pub platform: &'static Platform,
    pub file_name: String,
    pub library: Vec<u8>,
    /// Which crates it holds depends on the platform, so each has a folder of these.
    pub licences: Contents,
}

/// Builds it as `cargo xtask dist` does.
pub fn build((name, platform): (&str, &'static Platform)) -> Result<Native> {
    let dist =
        Dist { target: Some(name.into()), static_only: platform.is_static, ..Dist::default() };
    let built = dist.build()?;
    let file = if platform.is_static { Some(&built.archive) } else { built.shared.as_ref() };
    let file = file.with_context(|| {
        let variable = built.target.variable_name();
        format!(
            "C# needs a shared library for {name}: name a linker in CARGO_TARGET_{variable}_LINKER"
        )
    })?;
    Ok(Native {
        platform,
        file_name: file.file_name().unwrap_or_default().display().to_string(),
        library: files::read(file)?,
        licences: contents_of(&built.licences(), &format!("licenses/{}", platform.id))?,
    })
}
