//! Everything that is built and run for one machine.

use anyhow::{Result, ensure};

use super::budgets::{self, Figure};
use super::catalogue::Machine;
use super::program::{Program, machine_folder};
use super::readings::readings;
use super::tools;
use crate::dist::{Dist, Library, Target};
use crate::{files, process, weapon_samples};

const EXAMPLE: &[&str] = &["examples/firmware/main.c"];
const SELF_TEST: &[&str] = &["tests/targets/stack.c", "tests/targets/self_test.c"];
const INSTRUCTIONS: &[&str] = &["tests/targets/instructions.c"];
const READER: &[&str] = &["tests/targets/reader.c"];
const BENCHMARK: &[&str] = &["benches/on_target/scattershot_bench.c", "tests/targets/benchmark.c"];
/// Each file of tests/targets/routes is a program, with the parts of the tour that it visits.
const ROUTES: &[(&str, &[&str])] = &[
    ("samplers", &["geometry", "samplers", "shooters", "sizing"]),
    ("emitters", &["emitters"]),
    ("targets", &["targets"]),
    ("weapons", &["recovery", "weapon_ends", "weapons"]),
    ("files", &[]),
];

pub enum Outcome {
    /// What is missing, and how to install it.
    Skipped(String),
    Failed(anyhow::Error),
    Ran(Results),
}

/// What a machine gave. It passed the self-test.
#[derive(Default)]
pub struct Results {
    /// At each level that ran, the tour's hash for each route.
    pub hashes: Vec<(String, Vec<u32>)>,
    /// What the firmware example printed.
    pub example: String,
    pub figures: Vec<Figure>,
    pub benchmark: Option<String>,
}

/// What the command line asks of every machine.
#[derive(Clone, Copy)]
pub struct Options {
    pub debug: bool,
    pub benchmark: bool,
}

/// Builds and runs everything, unless a tool is missing.
pub fn check(machine: &Machine, options: Options) -> Outcome {
    let no_core = || Target::find(machine.target).and_then(|target| target.check_core()).err();
    match tools::missing(machine.needs).or_else(|| Some(no_core()?.to_string())) {
        Some(reason) => Outcome::Skipped(reason),
        None => build_and_run(machine, options).map_or_else(Outcome::Failed, Outcome::Ran),
    }
}

fn build_and_run(machine: &Machine, options: Options) -> Result<Results> {
    let debug = machine.debug || options.debug;
    let library = build_library(machine, debug)?;
    let link = |name, sources| Program::link(machine, &library, name, sources);

    let example = link("example", EXAMPLE)?;
    let self_test = link("self_test", SELF_TEST)?;
    let mut output = self_test.run()?;
    for (route, parts) in ROUTES {
        output += &follow_route(machine, &library, route, parts)?;
    }
    let mut results =
        Results { hashes: hashes_by_level(&output), example: example.run()?, ..Results::default() };
    if debug {
        return Ok(results);
    }

    check_nothing_spare_is_linked(&library, &example)?;
    if let Some(budgets) = machine.budgets {
        results.figures = budgets.instructions(&link("instructions", INSTRUCTIONS)?.run()?)?;
        let [example, self_test, archive] =
            [&example.image, &self_test.image, &library.archive].map(|path| files::read(path));
        results.figures.extend(budgets.sizes(&example?, &self_test?, &archive?)?);
        results.figures.push(budgets::reader(&files::read(&link("reader", READER)?.image)?)?);
        results.figures.push(budgets::files_loaded(&output)?);
    }
    results.figures.extend(budgets::stack(&output, machine.budgets));
    if options.benchmark && (library.target.is_host || machine.budgets.is_some()) {
        results.benchmark = Some(link("benchmark", BENCHMARK)?.run()?);
    }
    Ok(results)
}

fn follow_route(
    machine: &Machine,
    library: &Library,
    route: &str,
    parts: &[&str],
) -> Result<String> {
    let names = ["stack".to_owned(), "tour".to_owned(), format!("routes/{route}")].into_iter();
    let names = names.chain(parts.iter().map(|part| format!("tour_{part}")));
    let mut paths: Vec<_> = names.map(|name| format!("tests/targets/{name}.c")).collect();
    if route == "files" {
        let texts = machine_folder(machine).join("weapon_files.c");
        files::write(&texts, weapon_samples::as_c()?)?;
        // It paints a little more of the stack than its larger budget.
        let paint = format!("-DFIRMWARE_WORDS={}", budgets::TEXT_STACK / 4 + 48);
        paths.extend([texts.display().to_string(), paint]);
    }
    let sources: Vec<_> = paths.iter().map(String::as_str).collect();
    Program::link(machine, library, &format!("tour_{route}"), &sources)?.run()
}

fn hashes_by_level(output: &str) -> Vec<(String, Vec<u32>)> {
    let mut levels = Vec::<(String, Vec<u32>)>::new();
    for (level, hash) in readings(output, "hash") {
        match levels.iter_mut().find(|(name, _)| name == level) {
            Some((_, hashes)) => hashes.push(hash),
            None => levels.push((level.to_owned(), vec![hash])),
        }
    }
    levels
}

fn build_library(machine: &Machine, debug: bool) -> Result<Library> {
    let folder = machine_folder(machine);
    files::create_dir(&folder)?;
    for mut command in machine.preparation.iter().filter_map(|step| tools::command(step, &folder)) {
        process::output(&mut command)?;
    }
    let variable = |&(name, value): &(&str, _)| (name.into(), tools::expand(value, &folder).into());
    let dist = Dist {
        target: machine.target.map(String::from),
        target_features: machine.features.map(String::from),
        debug,
        static_only: !machine.builds_shared,
        environment: machine.environment.iter().map(variable).collect(),
        ..Dist::default()
    };
    dist.build()
}

fn check_nothing_spare_is_linked(library: &Library, example: &Program<'_>) -> Result<()> {
    let unwanted = library.symbols.panic_and_formatting();
    ensure!(unwanted.is_empty(), "it holds panic or formatting code: {unwanted:#?}");
    // rustc gives MinGW one section for all functions. With more, GNU ld still keeps them all.
    if library.target.is_windows() && !library.target.is_msvc() {
        return Ok(());
    }
    ensure!(example.has("sct_spread_shot")?, "the example has no symbols to check");
    ensure!(!example.has("sct_fill_")?, "the example links functions that it does not use");
    Ok(())
}
