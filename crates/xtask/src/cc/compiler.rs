//! Finding this machine's C and C++ compilers, and the two dialects of their options.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process;

/// Whether Rust links with Microsoft's tools here, so that C must use them too.
const HOST_IS_MSVC: bool = cfg!(target_env = "msvc");

/// A C or C++ compiler.
#[derive(Clone, Debug)]
pub struct Compiler {
    /// As `CC` would give it.
    setting: String,
    is_cpp: bool,
}

impl Compiler {
    /// The one that is `chosen`, or else named by `CC` or `CXX`, or else the system's.
    pub fn find(chosen: Option<&str>, is_cpp: bool) -> Self {
        let usual = match (HOST_IS_MSVC, cfg!(windows)) {
            (true, _) => ["cl", "cl"],
            // Not every MinGW has a `cc`.
            (false, true) => ["gcc", "g++"],
            (false, false) => ["cc", "c++"],
        };
        let named = env::var(if is_cpp { "CXX" } else { "CC" }).ok();
        let setting = chosen.map(String::from).or(named.filter(|name| !name.is_empty()));
        Self { setting: setting.unwrap_or_else(|| usual[usize::from(is_cpp)].into()), is_cpp }
    }

    /// Whether it takes Microsoft's options rather than GCC's.
    pub fn is_msvc(&self) -> bool {
        let setting = self.setting.to_lowercase();
        let name = setting.rsplit(['/', '\\']).next().unwrap_or_default();
        name.split(' ').any(|word| matches!(word.trim_end_matches(".exe"), "cl" | "clang-cl"))
    }

    /// Whether it is GCC, by whatever name.
    pub fn is_gcc(&self) -> bool {
        self.identity().is_ok_and(|text| text.contains("Free Software Foundation"))
    }

    /// The compiler, set to C99 or C++17.
    pub fn command(&self) -> Command {
        let mut command = self.bare_command();
        if self.is_msvc() {
            command.arg(if self.is_cpp { "-std:c++17" } else { "-std:c11" });
            // -MD chooses the C runtime that Rust's archives ask for.
            command.args(["-nologo", "-utf-8", "-EHsc", "-MD", "-D_CRT_SECURE_NO_WARNINGS"]);
            // Without these, Windows SDK 26100's NAN is no constant, and its INFINITY warns.
            command.args(["-D_UCRT_NOISY_NAN", "-wd4756"]);
        } else {
            command.arg(if self.is_cpp { "-std=c++17" } else { "-std=c99" });
        }
        command
    }

    /// The options that write a program to `path`. They go before the sources.
    pub fn program_options(&self, path: &Path) -> Vec<OsString> {
        if !self.is_msvc() {
            return vec!["-o".into(), path.into()];
        }
        // cl would leave an object for each source in the current directory.
        vec![joined("-Fe", path), joined("-Fo", &path.with_file_name(""))]
    }

    /// The options that write an object file to `path`.
    pub fn object_options(&self, path: &Path) -> [OsString; 2] {
        ["-c".into(), joined(if self.is_msvc() { "-Fo" } else { "-o" }, path)]
    }

    /// The options that link system libraries, as rustc lists them. They go last.
    pub fn library_options(&self, libraries: &str) -> Vec<String> {
        let for_linker = self.is_msvc().then_some("-link");
        for_linker.into_iter().chain(libraries.split_whitespace()).map(String::from).collect()
    }

    /// Text that differs between compilers, but not between two names for one, as `c++` and `g++`.
    pub(crate) fn identity(&self) -> Result<String> {
        let mut command = self.bare_command();
        if self.is_msvc() {
            // With no arguments, cl prints its version.
            return Ok(String::from_utf8_lossy(&process::attempt(&mut command)?.stderr).into());
        }
        let options: Vec<_> = self.setting.split_whitespace().skip(1).collect();
        let version = process::output(command.arg("--version"))?;
        let machine = process::output(self.bare_command().arg("-dumpmachine"))?;
        Ok(format!("{} {machine} {options:?}", version.split_once(' ').unwrap_or_default().1))
    }

    /// A plain shell has no `cl`, and the Developer Command Prompt's is for 32-bit x86.
    fn bare_command(&self) -> Command {
        let is_cl = HOST_IS_MSVC && matches!(&*self.setting, "cl" | "cl.exe");
        let installed = is_cl.then(|| find_msvc_tools::find(env::consts::ARCH, "cl.exe"));
        installed.flatten().unwrap_or_else(|| process::from_words(&self.setting))
    }
}

pub(crate) fn joined(option: &str, path: &Path) -> OsString {
    [option.as_ref(), path.as_os_str()].into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::Compiler;

    #[test]
    fn the_name_decides_the_dialect() {
        let is_msvc = |setting| Compiler::find(Some(setting), false).is_msvc();
        let microsoft = ["cl", "sccache cl", "clang-cl -m64", r"C:\Program Files\VS\CL.EXE"];
        assert_eq!(microsoft.map(is_msvc), [true; 4]);
        assert_eq!(["clang", "ccache gcc", "/opt/cl/cc"].map(is_msvc), [false; 3]);
    }
}
