//! The platforms that the packages can serve, and what each is called there.

use anyhow::{Context, Result, bail};

/// One system on one processor.
pub struct Platform {
    /// .NET's runtime identifier.
    pub id: &'static str,
    /// The Rust targets that build for it.
    targets: &'static [&'static str],
    /// Whether the library is linked into the program, which only Unity does for us.
    pub is_static: bool,
    /// Its place in Unity, if Unity has it.
    pub unity: Option<UnityPlatform>,
}

/// A platform in the words of a plug-in's `.meta` file.
#[derive(Clone, Copy)]
pub struct UnityPlatform {
    /// The group of build targets, and the target.
    pub build_target: &'static str,
    pub cpu: &'static str,
    /// The editor that loads it too.
    pub editor: Option<&'static str>,
}

const fn shared(
    id: &'static str,
    targets: &'static [&'static str],
    unity: Option<UnityPlatform>,
) -> Platform {
    Platform { id, targets, is_static: false, unity }
}

const fn player(build_target: &'static str, cpu: &'static str) -> Option<UnityPlatform> {
    Some(UnityPlatform { build_target, cpu, editor: None })
}

const fn desktop(
    build_target: &'static str,
    cpu: &'static str,
    editor: &'static str,
) -> Option<UnityPlatform> {
    Some(UnityPlatform { build_target, cpu, editor: Some(editor) })
}

#[rustfmt::skip]
const PLATFORMS: &[Platform] = &[
    shared("win-x64", &["x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"], desktop("Standalone: Win64", "x86_64", "Windows")),
    shared("win-arm64", &["aarch64-pc-windows-msvc"], desktop("Standalone: Win64", "ARM64", "Windows")),
    shared("linux-x64", &["x86_64-unknown-linux-gnu"], desktop("Standalone: Linux64", "x86_64", "Linux")),
    shared("linux-arm64", &["aarch64-unknown-linux-gnu"], None),
    shared("linux-musl-x64", &["x86_64-unknown-linux-musl", "x86_64-alpine-linux-musl"], None),
    shared("linux-musl-arm64", &["aarch64-unknown-linux-musl", "aarch64-alpine-linux-musl"], None),
    shared("osx-x64", &["x86_64-apple-darwin"], desktop("Standalone: OSXUniversal", "x86_64", "OSX")),
    shared("osx-arm64", &["aarch64-apple-darwin"], desktop("Standalone: OSXUniversal", "ARM64", "OSX")),
    shared("android-arm64", &["aarch64-linux-android"], player("Android: Android", "ARM64")),
    shared("android-arm", &["armv7-linux-androideabi"], player("Android: Android", "ARMv7")),
    shared("android-x64", &["x86_64-linux-android"], player("Android: Android", "X86_64")),
    Platform { is_static: true, ..shared("ios-arm64", &["aarch64-apple-ios"], player("iPhone: iOS", "AnyCPU")) },
    Platform { is_static: true, ..shared("browser-wasm", &["wasm32-unknown-emscripten"], player("WebGL: WebGL", "AnyCPU")) },
];

/// The targets named, each with its platform. `host` joins them, unless one of them serves its
/// platform or it has none.
pub fn chosen<'a>(names: &'a [String], host: &'a str) -> Result<Vec<(&'a str, &'static Platform)>> {
    let mut chosen: Vec<(&str, &Platform)> = Vec::new();
    for name in names {
        let platform = platform_of(name)?;
        match chosen.iter().find(|(_, taken)| taken.id == platform.id) {
            None => chosen.push((name, platform)),
            Some((other, _)) if other == name => {}
            Some((other, _)) => bail!("{other} and {name} both serve {}", platform.id),
        }
    }
    match platform_of(host) {
        Ok(platform) if chosen.iter().all(|(_, taken)| taken.id != platform.id) => {
            chosen.insert(0, (host, platform));
        }
        Err(error) if chosen.is_empty() => return Err(error.context("name a --target")),
        _ => {}
    }
    Ok(chosen)
}

/// The platform that a Rust target builds for.
pub fn platform_of(target: &str) -> Result<&'static Platform> {
    PLATFORMS.iter().find(|platform| platform.targets.contains(&target)).with_context(|| {
        let known: Vec<_> = PLATFORMS.iter().flat_map(|it| it.targets).copied().collect();
        format!(
            "the C# packages have no place for `{target}`. They take:\n  {}",
            known.join("\n  ")
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_host_can_build_for_others() -> Result<()> {
        let windows = ["x86_64-pc-windows-gnu".to_owned()];
        for (host, expected) in [
            ("x86_64-unknown-linux-musl", &["linux-musl-x64", "win-x64"][..]),
            ("aarch64-alpine-linux-musl", &["linux-musl-arm64", "win-x64"]),
            ("x86_64-pc-windows-msvc", &["win-x64"]),
            ("x86_64-unknown-freebsd", &["win-x64"]),
        ] {
            let ids: Vec<_> = chosen(&windows, host)?.iter().map(|(_, it)| it.id).collect();
            assert_eq!(ids, expected);
        }
        assert!(chosen(&[], "x86_64-unknown-freebsd").is_err());
        Ok(())
    }
}
