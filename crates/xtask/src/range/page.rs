//! Folding a site of ES modules into one HTML file.
//!
//! A page on disk may not load the files beside it, so each becomes a `data:` URL. An import map
//! gives those their names back, and the browser links the modules as it would from a server.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;
use serde_json::json;
use sha2::{Digest, Sha256};

const MEDIA_TYPES: &[(&str, &str)] = &[
    (".css", "text/css;charset=utf-8"),
    (".js", "text/javascript"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
    (".wasm", "application/wasm"),
];

/// A relative path in an `import`, an `export` or `import.meta.resolve`.
const IMPORT: &str = r#"\b(?:from |import |import\(|import\.meta\.resolve\()\s*"(\.\.?/[^"]+)""#;
/// A file that the markup loads.
const LINK: &str = r#"\b(?:href|src)="([^"]+)""#;

/// The files of a site, by their paths from its `index.html`.
#[derive(Default)]
pub struct Page {
    files: BTreeMap<String, Vec<u8>>,
}

impl Page {
    /// Adds a file. One that nothing refers to is left out of the page.
    pub fn add(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(name.to_owned(), contents.into());
    }

    /// `index.html`, with all that it needs inside it.
    pub fn to_html(&self, licences: &str) -> Result<String> {
        let mut linker =
            Linker { page: self, import: Regex::new(IMPORT)?, imports: BTreeMap::new() };
        let index = str::from_utf8(self.file("index.html")?)?;
        let html = replace_paths(&Regex::new(LINK)?, index, |name| linker.data_url(name))?;

        let import_map = json!({ "imports": linker.imports }).to_string();
        // The page's policy lets this one inline script run, and no other.
        let hash = BASE64_STANDARD.encode(Sha256::digest(&import_map));
        let licences = licences.replace('&', "&amp;").replace('<', "&lt;");
        [
            ("@IMPORT_MAP_HASH@", format!("sha256-{hash}")),
            ("<!-- @IMPORT_MAP@ -->", format!(r#"<script type="importmap">{import_map}</script>"#)),
            ("@LICENCES@", licences),
        ]
        .iter()
        .try_fold(html, |html, (mark, text)| {
            ensure!(html.contains(mark), "index.html has no {mark}");
            Ok(html.replace(mark, text))
        })
    }

    fn file(&self, name: &str) -> Result<&[u8]> {
        Ok(self.files.get(name).with_context(|| format!("the page has no file {name}"))?)
    }
}

struct Linker<'a> {
    page: &'a Page,
    import: Regex,
    /// The URL of each file that a script has named.
    imports: BTreeMap<String, String>,
}

impl Linker<'_> {
    fn data_url(&mut self, name: &str) -> Result<String> {
        let (_, media_type) =
            MEDIA_TYPES
                .iter()
                .find(|(extension, _)| name.ends_with(extension))
                .with_context(|| format!("{name} is of no kind that the page can hold"))?;
        let contents = self.page.file(name)?;
        let encoded = if name.ends_with(".js") {
            BASE64_STANDARD.encode(self.link(name, str::from_utf8(contents)?)?)
        } else {
            BASE64_STANDARD.encode(contents)
        };
        Ok(format!("data:{media_type};base64,{encoded}"))
    }

    /// No path can be relative to a `data:` URL, so a script's paths become names in the map.
    fn link(&mut self, name: &str, script: &str) -> Result<String> {
        let linked = replace_paths(&self.import.clone(), script, |path| {
            let imported = resolve(name, path);
            if !self.imports.contains_key(&imported) {
                // Its place is taken first, since modules may import each other.
                self.imports.insert(imported.clone(), String::new());
                let url = self.data_url(&imported).with_context(|| format!("in {name}"))?;
                self.imports.insert(imported.clone(), url);
            }
            Ok(imported)
        })?;
        // Debuggers and stack traces then show its name.
        Ok(format!("{linked}\n//# sourceURL={name}\n"))
    }
}

/// Replaces the one group of each match.
fn replace_paths(
    pattern: &Regex,
    text: &str,
    mut replacement: impl FnMut(&str) -> Result<String>,
) -> Result<String> {
    let (mut replaced, mut end) = (String::new(), 0);
    for path in pattern.captures_iter(text).filter_map(|found| found.get(1)) {
        replaced += &text[end..path.start()];
        replaced += &replacement(path.as_str())?;
        end = path.end();
    }
    Ok(replaced + &text[end..])
}

/// The name of the file at `path` from the file `from`.
fn resolve(from: &str, path: &str) -> String {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." if !parts.is_empty() => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
