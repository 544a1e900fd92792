//! Finding Intel MKL.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::process;

/// An installation of MKL.
pub struct Mkl {
    /// The folder of its headers.
    pub include: PathBuf,
    /// `libmkl_rt`, which loads the rest from its own folder.
    pub library: PathBuf,
}

impl Mkl {
    /// The one under `MKLROOT`, or else the one that pip installed for the Python on the `PATH`.
    pub fn find() -> Option<Self> {
        if let Some(root) = env::var_os("MKLROOT").filter(|root| !root.is_empty()) {
            let found = Self::under(&std::path::absolute(&root).ok()?);
            if found.is_none() {
                eprintln!("warning: MKLROOT is {}, which holds no MKL", root.display());
            }
            return found;
        }
        ["python3", "python"].into_iter().find_map(Self::of_python)
    }

    /// pip puts MKL in the environment's root, some way above the packages that it reports.
    fn of_python(python: &str) -> Option<Self> {
        let report = process::output(Command::new(python).args(["-m", "pip", "show", "mkl-devel"]));
        let report = report.ok()?;
        let packages = report.lines().find_map(|line| line.strip_prefix("Location: "))?;
        Path::new(packages).ancestors().find_map(Self::under)
    }

    fn under(root: &Path) -> Option<Self> {
        let include = root.join("include");
        // pip's copy has only the name with a version on the end.
        let library = ["lib", "lib/intel64"]
            .into_iter()
            .filter_map(|folder| fs::read_dir(root.join(folder)).ok())
            .flatten()
            .flatten()
            .find(|file| file.file_name().to_string_lossy().starts_with("libmkl_rt.so"))?
            .path();
        include.join("mkl_vsl.h").exists().then_some(Self { include, library })
    }
}
