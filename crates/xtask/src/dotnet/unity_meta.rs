//! Unity's `.meta` files. It ignores a file of an installed package that has none.

use super::platforms::UnityPlatform;

/// Unity chooses the importer by the file's extension.
pub fn of_file(path: &str) -> String {
    format!("fileFormatVersion: 2\n{}\n", guid_line(path))
}

pub fn of_folder(path: &str) -> String {
    of_file(path) + "folderAsset: yes\n"
}

/// Without these settings, Unity would put every plug-in into every build.
pub fn of_plugin(path: &str, platform: &UnityPlatform) -> String {
    let cpu = format!("CPU: {}", platform.cpu);
    let editor_settings = [
        &*cpu,
        "DefaultValueInitialized: true",
        &format!("OS: {}", platform.editor.unwrap_or("AnyOS")),
    ];
    [
        of_file(path),
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n".into(),
        entry("Any: ", false, &[]),
        entry("Editor: Editor", platform.editor.is_some(), &editor_settings),
        entry(platform.build_target, true, &[&cpu]),
    ]
    .concat()
}

/// Whether we gave the asset at `path` this `.meta` file. Unity may rewrite all but its GUID.
pub fn is_ours(path: &str, meta: &str) -> bool {
    meta.contains(&guid_line(path))
}

fn entry(build_target: &str, is_enabled: bool, settings: &[&str]) -> String {
    let lines: String = settings.iter().map(|setting| format!("\n        {setting}")).collect();
    let (enabled, settings) = (u8::from(is_enabled), if lines.is_empty() { " {}" } else { &lines });
    format!(
        "  - first:\n      {build_target}\n    second:\n      enabled: {enabled}\n      settings:{settings}\n"
    )
}

/// Projects refer to assets by GUID, so it depends on the path alone: the 128-bit FNV-1a hash.
fn guid_line(path: &str) -> String {
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    let name = format!("scattershot/{path}");
    let hash = name.bytes().fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    format!("guid: {hash:032x}")
}
