//! The platforms that the add-on can serve, and what Godot calls each.

use anyhow::{Context, Result};

use crate::dist::Target;

/// Rust and Godot name these alike. Each has the extension of its libraries.
const SYSTEMS: [(&str, &str); 4] =
    [("linux", "so"), ("windows", "dll"), ("macos", "dylib"), ("android", "so")];
/// Rust's name, and Godot's.
const PROCESSORS: [(&str, &str); 4] =
    [("x86_64", "x86_64"), ("aarch64", "arm64"), ("x86", "x86_32"), ("arm", "arm32")];

pub struct Platform {
    system: (&'static str, &'static str),
    processor: (&'static str, &'static str),
}

impl Platform {
    fn all() -> impl Iterator<Item = Self> {
        SYSTEMS
            .into_iter()
            .flat_map(|system| PROCESSORS.map(|processor| Self { system, processor }))
    }

    pub fn of(target: &Target) -> Result<Self> {
        let serves = |it: &Self| {
            target.has("target_os", it.system.0) && target.has("target_arch", it.processor.0)
        };
        Self::all().find(serves).with_context(|| {
            let name = &target.name;
            format!("the add-on is for Linux, Windows, macOS and Android on x86 or Arm, not {name}")
        })
    }

    /// Godot's feature tags for it.
    fn tags(&self) -> String {
        format!("{}.{}", self.system.0, self.processor.1)
    }

    /// From the add-on's folder. An export puts libraries side by side, so each name has its tags.
    pub fn library_path(&self) -> String {
        format!("bin/{0}/libscattershot.{0}.{1}", self.tags(), self.system.1)
    }
}

/// It names every platform, so that libraries from several machines can be copied together.
pub fn manifest() -> String {
    let libraries: String =
        Platform::all().map(|it| format!("{} = \"{}\"\n", it.tags(), it.library_path())).collect();
    format!(
        "[configuration]\n\nentry_symbol = \"gdext_rust_init\"\ncompatibility_minimum = \"4.3\"\n\n\
         [libraries]\n\n{libraries}"
    )
}
