//! The Unity package: the C# source, which Unity compiles with its own defines, and the plug-ins.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::native::Native;
use super::{DESCRIPTION, path_in, sources, unity_meta};
use crate::{files, workspace};

const NAME: &str = "com.scattershot.core";

/// Each file's path in the package, and its bytes.
type Package = BTreeMap<String, Vec<u8>>;

/// Writes the package's folder into `out`, and gives its path.
pub fn write(out: &Path, natives: &[Native]) -> Result<PathBuf> {
    let (folder, package) = (out.join(NAME), package(natives)?);
    for (path, bytes) in &package {
        files::write(&folder.join(path), bytes)?;
    }
    remove_leftovers(&folder, &package)?;
    Ok(folder)
}

fn package(natives: &[Native]) -> Result<Package> {
    let manifest = json!({
        "name": NAME,
        "version": workspace::VERSION,
        "displayName": "Scattershot",
        "description": DESCRIPTION,
        "license": env!("CARGO_PKG_LICENSE"),
        // The first with C# 9 and .NET Standard 2.1.
        "unity": "2021.2",
    });
    let assembly = json!({ "name": "Scattershot", "allowUnsafeCode": true });
    let mut package = Package::from_iter(sources("Runtime")?);
    package.insert("package.json".into(), format!("{manifest:#}\n").into());
    package.insert("Runtime/Scattershot.asmdef".into(), format!("{assembly:#}\n").into());

    let mut metas = BTreeMap::new();
    for native in natives {
        let Some(platform) = &native.platform.unity else { continue };
        let path = format!("Plugins/{}/{}", native.platform.id, native.file_name);
        metas.insert(path.clone(), unity_meta::of_plugin(&path, platform));
        package.insert(path, native.library.clone());
        package.extend(native.licences.clone());
    }
    for path in package.keys() {
        metas.entry(path.clone()).or_insert_with(|| unity_meta::of_file(path));
        for folder in path.match_indices('/').map(|(end, _)| &path[..end]) {
            metas.insert(folder.to_owned(), unity_meta::of_folder(folder));
        }
    }
    package.extend(metas.into_iter().map(|(path, meta)| (path + ".meta", meta.into())));
    Ok(package)
}

/// Unity would compile or ship what an earlier run left. Its GUID tells it from the user's files.
fn remove_leftovers(folder: &Path, package: &Package) -> Result<()> {
    // Sorted, a folder's contents come before its own `.meta` file.
    for meta in files::walk(folder)? {
        let path = path_in(folder, &meta)?;
        let Some(asset) = path.strip_suffix(".meta") else { continue };
        if package.contains_key(&path) || !unity_meta::is_ours(asset, &files::read_text(&meta)?) {
            continue;
        }
        let asset = folder.join(asset);
        if asset.is_dir() && fs::remove_dir(&asset).is_err() {
            // It still holds something of the user's.
            continue;
        }
        for file in [asset, meta].iter().filter(|file| file.is_file()) {
            fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::platforms;
    use super::*;

    fn natives(targets: &[&str]) -> Result<Vec<Native>> {
        let native = |target: &&str| {
            let platform = platforms::platform_of(target)?;
            Ok(Native { platform, file_name: "library".into(), library: vec![1], licences: vec![] })
        };
        targets.iter().map(native).collect()
    }

    fn meta(package: &Package, asset: &str) -> String {
        files::text(&package[&format!("{asset}.meta")])
    }

    #[test]
    fn every_file_and_folder_has_a_guid_of_its_own() -> Result<()> {
        let package = package(&natives(&["aarch64-apple-ios", "x86_64-pc-windows-msvc"])?)?;
        let files = package.keys().filter(|path| !path.ends_with(".meta"));
        let mut guids = BTreeMap::new();
        for asset in files.flat_map(|file| Path::new(file).ancestors()) {
            let Some(asset) = asset.to_str().filter(|asset| !asset.is_empty()) else { continue };
            let guid = meta(&package, asset).lines().nth(1).map(String::from);
            assert_eq!(*guids.entry(guid).or_insert(asset), asset);
        }
        assert_eq!(guids.len(), package.keys().filter(|path| path.ends_with(".meta")).count());
        Ok(())
    }

    /// Users' own assembly definitions refer to ours by this.
    #[test]
    fn the_assembly_s_guid_never_changes() -> Result<()> {
        let meta = meta(&package(&[])?, "Runtime/Scattershot.asmdef");
        assert!(meta.contains("\nguid: d1cb347af62382536f3a1813c05d1399\n"), "{meta}");
        Ok(())
    }

    #[test]
    fn a_plug_in_is_only_for_its_own_platform() -> Result<()> {
        let package = package(&natives(&["aarch64-linux-android", "aarch64-apple-darwin"])?)?;
        let enabled = |asset| {
            let meta = meta(&package, asset);
            let entries = meta.split("- first:").filter(|entry| entry.contains("enabled: 1"));
            let words = |entry: &str| entry.split_whitespace().collect::<Vec<_>>().join(" ");
            entries
                .map(|it| words(it).replace(" second: enabled: 1 settings:", ""))
                .collect::<Vec<_>>()
        };
        assert_eq!(enabled("Plugins/android-arm64/library"), ["Android: Android CPU: ARM64"]);
        assert_eq!(
            enabled("Plugins/osx-arm64/library"),
            [
                "Editor: Editor CPU: ARM64 DefaultValueInitialized: true OS: OSX",
                "Standalone: OSXUniversal CPU: ARM64"
            ]
        );
        Ok(())
    }

    #[test]
    fn writing_again_removes_our_leftovers_and_keeps_the_user_s_files() -> Result<()> {
        let out = workspace::target_dir().join("tmp/unity_leftovers");
        files::remove_dir(&out)?;
        let folder = write(&out, &natives(&["aarch64-apple-ios", "aarch64-linux-android"])?)?;
        let theirs = ["Plugins/ios-arm64/mine", "Plugins/ios-arm64/mine.meta", "../notes"];
        for path in theirs {
            files::write(&folder.join(path), "guid: 1")?;
        }
        write(&out, &[])?;
        assert!(theirs.iter().all(|path| folder.join(path).exists()));
        assert!(folder.join("Plugins/ios-arm64.meta").exists());
        let gone =
            ["ios-arm64/library", "ios-arm64/library.meta", "android-arm64", "android-arm64.meta"];
        assert!(gone.iter().all(|path| !folder.join("Plugins").join(path).exists()));
        Ok(())
    }
}
