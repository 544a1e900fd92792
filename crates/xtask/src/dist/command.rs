//! The command line of `cargo xtask dist`.

use std::path::PathBuf;

use anyhow::Result;

use super::Dist;
use crate::cli::{self, Arguments, Command};
use crate::workspace;

pub const COMMAND: Command = Command {
    name: "dist",
    summary: "Build the C library, with its headers, CMake package and licences",
    usage: "[OPTIONS]

  --out DIR               The folder to write (default: dist, in the checkout)
  --tools                 Add the `scattershot` command, the range, the examples and the manual
  --target TARGET         A Rust target's name or JSON file (default: this machine)
  --target-features LIST  Processor features to add, such as +simd128
  --debug                 Least optimisation, with overflow checks and debug information
  --static-only           Leave out the shared library, which needs a linker for the target
  --archive FILE.tar.gz   Also pack the library into one file
  --cargo-dir DIR         The folder for Cargo's own files (default: one under target)",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let out: Option<PathBuf> = arguments.opt_value_from_str("--out")?;
    let dist = Dist {
        target: arguments.opt_value_from_str("--target")?,
        target_features: arguments.opt_value_from_str("--target-features")?,
        debug: arguments.contains("--debug"),
        static_only: arguments.contains("--static-only"),
        tools: cfg!(feature = "release") && arguments.contains("--tools"),
        out: Some(out.unwrap_or_else(|| workspace::root().join("dist"))),
        cargo_dir: arguments.opt_value_from_str("--cargo-dir")?,
        ..Dist::default()
    };
    #[cfg(feature = "release")]
    let tarball = arguments.opt_value_from_fn("--archive", super::tarball::file_name)?;
    cli::finish(arguments)?;

    let library = dist.build()?;
    println!("Scattershot {} for {}", workspace::VERSION, library.target.name);
    println!("  headers  {}", library.include.display());
    println!("  static   {}", library.archive.display());
    if let Some(shared) = &library.shared {
        println!("  shared   {}", shared.display());
    }
    if let Some(symbols) = &library.debug_symbols {
        println!("  symbols  {}", symbols.display());
    }
    if dist.tools {
        println!("  command  {}", library.command().display());
        println!(
            "  guide    {}",
            library.root.join("share/scattershot/docs/guide/designers.md").display()
        );
    }
    #[cfg(feature = "release")]
    if let Some(tarball) = tarball {
        super::tarball::write(&dist, &tarball)?;
        println!("  archive  {}", tarball.display());
    }
    println!("  exports  {} functions, all named sct_*", library.symbols.defined.len());
    if !library.symbols.needed.is_empty() {
        println!("  needs    {} (from the C toolchain)", library.symbols.needed.join(" "));
    }
    Ok(())
}
