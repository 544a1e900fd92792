//! The engine demo's figures, against the exact distributions.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use xtask::cc::Program;
use xtask::{demo, files, process};

use crate::{library, products, programs, scratch};

/// Builds a demo as `cargo xtask demo` does, and sets it to write its files to `folder`.
pub fn command(name: &str, compiler: Option<&str>, folder: &Path) -> Result<Command> {
    let program = Program { compiler: compiler.map(String::from), ..demo::program(name)? };
    let executable = program.build_cached(library(), &products(&format!("{name}_program")))?;
    let mut command = programs::launch(&executable);
    command.args(demo::launch(&executable, folder).get_args());
    Ok(command)
}

/// What the engine demo prints.
pub fn output(folder: &Path) -> Result<String> {
    process::output(&mut command("engine", None, folder)?)
}

/// The part of the output that is the same on every machine.
pub fn figures(output: &str) -> &str {
    output.split_once("Vector width: ").expect("the demo ran to its end").0
}

/// The numbers on the line that starts with `label`, after it.
pub fn numbers(output: &str, label: &str) -> Vec<f64> {
    let line = output.lines().find_map(|line| line.trim_start().strip_prefix(label));
    let words = line.unwrap_or_else(|| panic!("no `{label}` in:\n{output}")).split([' ', '%']);
    words.filter_map(|word| word.parse().ok()).collect()
}

/// Four standard errors of a share of 100,000, and the rounding of its last digit.
fn assert_share(percent: f64, exact: f64) {
    let tolerance = 4.0 * (exact * (1.0 - exact) / 1e5).sqrt() + 0.0005;
    assert!((percent / 100.0 - exact).abs() <= tolerance, "{percent}% against {exact}");
}

#[test]
fn the_demo_measures_what_theory_predicts() -> Result<()> {
    let folder = scratch("demo")?;
    let output = output(&folder)?;

    for bot in 0..5 {
        let [_, _, range, sigma, _, off_centre] = numbers(&output, &format!("{bot} "))[..] else {
            panic!("bot {bot} has no row in:\n{output}");
        };
        // From 2000 shots, the standard errors are 1.1% of sigma and, for the centre, 2.2%.
        let exact = 0.4 * range;
        assert!((sigma / exact - 1.0).abs() < 0.045, "bot {bot}: sigma {sigma} cm");
        assert!(off_centre < 0.1 * exact, "bot {bot}: {off_centre} cm off centre");
    }

    let rayleigh = |sigmas: f64| 1.0 - (-sigmas * sigmas / 2.0).exp();
    for (spread, shares) in [("uniform", [0.25, 1.0]), ("Gaussian", [1.0, 2.0].map(rayleigh))] {
        let row = numbers(&output, spread);
        assert!((row[0] - 10.0).abs() < 0.07, "{spread}: sigma {} cm", row[0]);
        assert_share(row[1], shares[0]);
        assert_share(row[2], shares[1]);
    }

    assert_share(numbers(&output, "within 60 deg")[0], 0.25);
    assert!(numbers(&output, "largest error in length:")[0] <= 5e-7);
    assert_eq!(numbers(&output, "A tick of"), [10_000.0]);
    assert!(output.contains("fired: 9999,"), "{output}");
    // Four standard errors of a share of 10,000.
    assert!((numbers(&output, "within their own sigma:")[0] / 100.0 - rayleigh(1.0)).abs() < 0.02);
    assert!(numbers(&output, "Vector width:")[0] >= 1.0);

    let picture = output.lines().find_map(|line| line.strip_prefix("Picture: "));
    let picture = files::read_text(picture.expect("the picture's path is printed").as_ref())?;
    assert_eq!(picture.matches("<circle cx=").count(), 2 * 1500);
    assert!(picture.contains(">Uniform<") && picture.contains(">Gaussian<"));
    Ok(())
}

/// They order a call's arguments differently, so two draws in one list would show here.
#[test]
#[ignore = "needs both GCC and Clang"]
fn gcc_and_clang_print_the_same() -> Result<()> {
    let folder = scratch("demo_compilers")?;
    let output = |compiler| process::output(&mut command("engine", Some(compiler), &folder)?);
    assert_eq!(output("g++")?, output("clang++")?);
    Ok(())
}
