//! The Unity package: the C# source, which Unity compiles with its own defines, and the plug-ins.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::native::Native;
use super::platforms::UnityPlatform;
use super::{DESCRIPTION, path_in, sources, unity_meta, universal};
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
    // Unity refuses an assembly that has the name of a plug-in, in any case of letters.
    let assembly = json!({ "name": "Scattershot.Managed", "allowUnsafeCode": true });
    let mut package = Package::from_iter(sources("Runtime")?);
    package.insert("package.json".into(), format!("{manifest:#}\n").into());
    package.insert("Runtime/Scattershot.asmdef".into(), format!("{assembly:#}\n").into());

    let mut metas = BTreeMap::new();
    for (path, natives) in by_plug_in(natives) {
        package.extend(natives.iter().flat_map(|(native, _)| native.licences.clone()));
        let (library, platform) = match natives[..] {
            [(native, platform)] => (native.library.clone(), platform),
            _ => {
                let libraries: Vec<_> = natives.iter().map(|(it, _)| &*it.library).collect();
                (universal::join(&libraries)?, UnityPlatform { cpu: "AnyCPU", ..natives[0].1 })
            }
        };
        metas.insert(path.clone(), unity_meta::of_plugin(&path, &platform));
        package.insert(path, library);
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

/// Each plug-in's path, and the libraries in it. A Mac player is one program for both processors,
/// and loads one plug-in.
fn by_plug_in(natives: &[Native]) -> BTreeMap<String, Vec<(&Native, UnityPlatform)>> {
    let mut plug_ins = BTreeMap::<_, Vec<_>>::new();
    for native in natives {
        let Some(platform) = native.platform.unity else { continue };
        let id = native.platform.id;
        let folder = if id.starts_with("osx-") { "osx" } else { id };
        let path = format!("Plugins/{folder}/{}", native.file_name);
        plug_ins.entry(path).or_default().push((native, platform));
    }
    plug_ins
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
    use object::macho;
    use object::read::macho::{FatArch, MachOFatFile32};
    use serde_json::Value;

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

    /// Where the plug-in in a folder is enabled, and its settings there.
    fn enabled(package: &Package, folder: &str) -> Vec<String> {
        let meta = meta(package, &format!("Plugins/{folder}/library"));
        let entries = meta.split("- first:").filter(|entry| entry.contains("enabled: 1"));
        let words = |entry: &str| entry.split_whitespace().collect::<Vec<_>>().join(" ");
        entries.map(|it| words(it).replace(" second: enabled: 1 settings:", "")).collect()
    }

    fn on_desktop(editor: &str, player: &str, cpu: &str) -> [String; 2] {
        [
            format!("Editor: Editor CPU: {cpu} DefaultValueInitialized: true OS: {editor}"),
            format!("Standalone: {player} CPU: {cpu}"),
        ]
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
    fn the_assembly_is_not_named_as_a_plug_in_is() -> Result<()> {
        let assembly: Value = serde_json::from_slice(&package(&[])?["Runtime/Scattershot.asmdef"])?;
        assert!(assembly["name"].as_str().is_some_and(|it| it.to_lowercase() != "scattershot"));
        Ok(())
    }

    #[test]
    fn a_plug_in_is_only_for_its_own_platform() -> Result<()> {
        let targets = ["aarch64-linux-android", "aarch64-apple-darwin", "aarch64-pc-windows-msvc"];
        let package = package(&natives(&targets)?)?;
        assert_eq!(enabled(&package, "android-arm64"), ["Android: Android CPU: ARM64"]);
        assert_eq!(enabled(&package, "osx"), on_desktop("OSX", "OSXUniversal", "ARM64"));
        assert_eq!(enabled(&package, "win-arm64"), on_desktop("Windows", "Win64", "ARM64"));
        Ok(())
    }

    #[test]
    fn both_macs_share_one_plug_in() -> Result<()> {
        let mut natives = natives(&["x86_64-apple-darwin", "aarch64-apple-darwin"])?;
        assert!(package(&natives).is_err(), "those are not Mach-O files");
        let processors = [macho::CPU_TYPE_X86_64, macho::CPU_TYPE_ARM64];
        for (native, processor) in natives.iter_mut().zip(processors) {
            native.library = [macho::MH_MAGIC_64, processor, 3].map(u32::to_le_bytes).concat();
            native.library.resize(20_001, 7);
        }
        let package = package(&natives)?;
        assert_eq!(package.keys().filter(|path| path.ends_with("/library")).count(), 1);
        assert_eq!(enabled(&package, "osx"), on_desktop("OSX", "OSXUniversal", "AnyCPU"));

        let joined = &*package["Plugins/osx/library"];
        let slices = MachOFatFile32::parse(joined)?.arches();
        assert_eq!(slices.iter().map(FatArch::cputype).collect::<Vec<_>>(), processors);
        for (slice, native) in slices.iter().zip(&natives) {
            assert_eq!((slice.cpusubtype(), slice.align(), slice.offset() % 16_384), (3, 14, 0));
            assert_eq!(slice.data(joined)?, native.library);
        }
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
