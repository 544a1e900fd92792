//! What a library defines and needs, and whether that is safe to link into any program.

use std::path::Path;

use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use object::read::coff::ImportFile;
use object::{Architecture, BinaryFormat, FileKind, Object, ObjectSection, ObjectSymbol};

use crate::files;

/// Symbols by the names that C uses, each list sorted.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    /// Global definitions, weak and hidden ones included.
    pub defined: Vec<String>,
    /// What the program must supply.
    pub needed: Vec<String>,
    /// Definitions that no other object can see.
    pub local: Vec<String>,
    /// Whether LLVM bitcode is embedded, which trips GNU tools and older linkers.
    pub has_bitcode: bool,
}

impl Symbols {
    /// The symbols of an object file.
    pub fn of_object(object: &[u8]) -> Result<Self> {
        let mut symbols = Self::default();
        symbols.add(object)?;
        Ok(symbols)
    }

    /// The symbols of every object in a static library.
    pub fn of_archive(path: &Path) -> Result<Self> {
        let archive = files::read(path)?;
        let mut symbols = Self::default();
        for member in ArchiveFile::parse(&*archive)?.members() {
            symbols.add(member?.data(&*archive)?)?;
        }
        Ok(symbols)
    }

    /// Fails if linking this could change or break a program, or another Rust library in it.
    pub fn audit(&self) -> Result<()> {
        let foreign: Vec<_> =
            self.defined.iter().filter(|name| !name.starts_with("sct_")).collect();
        ensure!(foreign.is_empty(), "it defines global symbols outside sct_*: {foreign:?}");
        ensure!(!self.defined.is_empty(), "it defines no function");
        let missing: Vec<_> = self.needed.iter().filter(|name| is_rust_runtime(name)).collect();
        ensure!(missing.is_empty(), "it needs symbols that no C toolchain has: {missing:?}");
        ensure!(!self.has_bitcode, "it embeds LLVM bitcode");
        Ok(())
    }

    /// Definitions that an optimised build must not have.
    pub fn panic_and_formatting(&self) -> Vec<&String> {
        let is_unwanted = |name: &&String| name.contains("panic") || name.contains("4core3fmt");
        self.local.iter().filter(is_unwanted).collect()
    }

    fn add(&mut self, object: &[u8]) -> Result<()> {
        if FileKind::parse(object)? == FileKind::CoffImport {
            // A stub for a DLL's function.
            self.defined.push(str::from_utf8(ImportFile::parse(object)?.symbol())?.to_owned());
            self.defined.sort();
            return Ok(());
        }
        let file = object::File::parse(object)?;
        let has_underscores = matches!(
            (file.format(), file.architecture()),
            (BinaryFormat::MachO, _) | (BinaryFormat::Coff, Architecture::I386)
        );
        for symbol in file.symbols() {
            let name = symbol.name()?;
            if name.is_empty() || is_merged_constant(name) {
                continue;
            }
            let list = if symbol.is_undefined() {
                &mut self.needed
            } else if symbol.is_global() {
                &mut self.defined
            } else {
                &mut self.local
            };
            list.push(
                name.strip_prefix('_').filter(|_| has_underscores).unwrap_or(name).to_owned(),
            );
        }
        for list in [&mut self.defined, &mut self.needed, &mut self.local] {
            list.sort();
        }
        self.has_bitcode |=
            file.sections().any(|section| matches!(section.name(), Ok(".llvmbc" | "__bitcode")));
        Ok(())
    }
}

/// COFF names a literal after its bits so that the linker can merge copies. Those cannot clash.
fn is_merged_constant(name: &str) -> bool {
    ["__real@", "__xmm@", "__ymm@", "__zmm@"].iter().any(|prefix| name.starts_with(prefix))
}

fn is_rust_runtime(name: &str) -> bool {
    ["_ZN", "_R", "rust_", "__rust"].iter().any(|prefix| name.starts_with(prefix))
}

/// Fails if a DLL needs a compiler's runtime, which its builder has and players may not.
pub fn audit_imports(shared_library: &Path) -> Result<()> {
    const RUNTIMES: [&str; 3] = ["vcruntime", "libgcc_s_", "libwinpthread"];
    let bytes = files::read(shared_library)?;
    for import in object::File::parse(&*bytes)?.imports()? {
        let dll = String::from_utf8_lossy(import.library());
        ensure!(
            !RUNTIMES.iter().any(|runtime| dll.to_lowercase().starts_with(runtime)),
            "this build needs {dll}, which Windows does not come with. Remove the Rust flag or \
             linker setting that asks for it, or pass --static-only."
        );
    }
    Ok(())
}

/// The sorted names that a shared library exports.
pub fn exports(shared_library: &Path) -> Result<Vec<String>> {
    let bytes = files::read(shared_library)?;
    let file = object::File::parse(&*bytes)?;
    let prefix = if file.format() == BinaryFormat::MachO { "_" } else { "" };
    let mut names = Vec::new();
    for export in file.exports()? {
        let name = str::from_utf8(export.name())?;
        names.push(name.strip_prefix(prefix).unwrap_or(name).to_owned());
    }
    names.sort();
    Ok(names)
}
