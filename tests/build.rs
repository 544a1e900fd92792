//! Writes a `#[test]` for each C and C++ file, so that adding a file adds a test.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for path in ["c", "cpp", "compile_fail"] {
        println!("cargo::rerun-if-changed={path}");
    }
    let tests = tests_in(&["c", "cpp"], "run")? + &tests_in(&["compile_fail"], "compile_fail")?;
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("programs.rs"), tests)
}

/// A module of tests that each hand one file to the function `check`.
fn tests_in(folders: &[&str], check: &str) -> io::Result<String> {
    let tests = folders.iter().map(|folder| test_for_each_file(folder, check));
    Ok(format!("mod {check} {{\n{}}}\n", tests.collect::<io::Result<String>>()?))
}

fn test_for_each_file(folder: &str, check: &str) -> io::Result<String> {
    let mut tests = String::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if !file.ends_with(".c") && !file.ends_with(".cpp") {
            continue;
        }
        let path = format!("{folder}/{file}");
        let source = fs::read_to_string(&path)?;
        if let Some(reason) = source.lines().find_map(|line| line.strip_prefix("// ignore: ")) {
            tests += &format!("#[ignore = {reason:?}]\n");
        }
        let name = file.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        tests +=
            &format!("#[test] fn {name}() -> anyhow::Result<()> {{ super::{check}({path:?}) }}\n");
    }
    Ok(tests)
}
