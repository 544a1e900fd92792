//! Everything that is built and run for one machine.

use anyhow::{Result, ensure};

use super::budgets::{self, Budgets, Figure};
use super::catalogue::Machine;
use super::program::{Program, compile_object, machine_folder};
use super::readings::readings;
use super::tools;
use crate::dist::{Dist, Library, Target};
use crate::{catalogue, files, process};

const EXAMPLE: &[&str] = &["examples/firmware/main.c"];
const EXAMPLE_WITH_SELF_TEST: &[&str] = &["examples/firmware/main.c", "-DTURRET_SELF_TEST"];
const SELF_TEST: &[&str] = &["tests/targets/stack.c", "tests/targets/self_test.c"];
const INSTRUCTIONS: &[&str] = &["tests/targets/instructions.c"];
const READER: &[&str] = &["tests/targets/reader.c"];
const BENCHMARK: &[&str] = &["benches/on_target/scattershot_bench.c", "tests/targets/benchmark.c"];
const TOUR: &[&str] = &["tests/targets/stack.c", "tests/targets/tour.c", "-DSMALL_VALUES"];

pub enum Outcome {
    /// What is missing, and how to install it.
    Skipped(String),
    Failed(anyhow::Error),
    Ran(Results),
}

/// What a machine gave. It passed the self-test.
#[derive(Default)]
pub struct Results {
    /// At each level that ran, the tour's hash.
    pub hashes: Vec<(String, u32)>,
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
    let roomy = with_more_memory(machine);
    let self_test = Program::link(&roomy, &library, "self_test", SELF_TEST)?;
    let output = self_test.run()? + &take_tour(machine, &library)?;
    let mut results =
        Results { hashes: hashes_by_level(&output), example: example.run()?, ..Results::default() };
    if debug {
        return Ok(results);
    }

    check_nothing_spare_is_linked(&library, &example)?;
    if let Some(budgets) = machine.budgets {
        let counter = Program::link(&roomy, &library, "instructions", INSTRUCTIONS)?;
        results.figures = budgets.instructions(&counter.run()?)?;
        let [example, self_test, archive] =
            [&example.image, &self_test.image, &library.archive].map(|path| files::read(path));
        results.figures.extend(budgets.sizes(&example?, &self_test?, &archive?)?);
        results.figures.extend(run_self_test_parts(machine, &library, budgets)?);
        let tested = link("example_with_self_test", EXAMPLE_WITH_SELF_TEST)?.run()?;
        ensure!(tested == results.example, "the self-test changes what the example prints");
        results.figures.push(budgets::reader(&files::read(&link("reader", READER)?.image)?)?);
        results.figures.push(budgets::files_loaded(&output)?);
    }
    results.figures.extend(budgets::stack(&output, machine.budgets));
    if options.benchmark && (library.target.is_host || machine.budgets.is_some()) {
        results.benchmark = Some(link("benchmark", BENCHMARK)?.run()?);
    }
    Ok(results)
}

/// For programs that hold most of the library, which is more than a Cortex-M0's flash.
fn with_more_memory(machine: &Machine) -> Machine {
    let linker = if machine.budgets.is_some() { machine.tour_linker } else { machine.linker };
    Machine { linker, ..*machine }
}

/// Each part is a program of its own, so that its size shows what the linker dropped.
fn run_self_test_parts(
    machine: &Machine,
    library: &Library,
    budgets: Budgets,
) -> Result<Vec<Figure>> {
    let run = |row @ (part, _)| {
        let sources = ["tests/targets/self_test_part.c", &format!("-DPART=sct_self_test_{part}")];
        let program = Program::link(machine, library, &format!("self_test_{part}"), &sources)?;
        program.run()?;
        budgets.self_test_part(row, &files::read(&program.image)?)
    };
    budgets::SELF_TEST_PARTS.into_iter().map(run).collect()
}

/// A microcontroller takes it in parts, which share all but their lists of rows.
fn take_tour(machine: &Machine, library: &Library) -> Result<String> {
    let paths: Vec<_> =
        catalogue::for_good_calls()?.iter().map(|it| it.display().to_string()).collect();
    let mut sources: Vec<_> =
        paths.iter().map(String::as_str).chain(TOUR.iter().copied()).collect();
    if machine.budgets.is_none() {
        return Program::link(machine, library, "tour", &sources)?.run();
    }
    let machine = &with_more_memory(machine);
    // It paints a little more of the stack than the largest budget.
    let paint = format!("-DFIRMWARE_WORDS={}", budgets::TEXT_STACK / 4 + 48);
    sources.retain(|source| !source.ends_with("lists.c"));
    sources.push(&paint);
    let shared = compile_object(machine, library, "tour", &sources)?.display().to_string();
    let run_part = |part: &String| {
        let sources = [&shared, "tests/catalogue/lists.c", &format!("-DROWS=\"calls/{part}.h\"")];
        Program::link(machine, library, &format!("tour_{part}"), &sources)?.run()
    };
    catalogue::parts()?.iter().map(run_part).collect()
}

/// The hashes of the tour's parts add up to that of the whole.
fn hashes_by_level(output: &str) -> Vec<(String, u32)> {
    let mut levels = Vec::<(String, u32)>::new();
    for (level, hash) in readings(output, "hash") {
        match levels.iter_mut().find(|(name, _)| name == level) {
            Some((_, sum)) => *sum = sum.wrapping_add(hash),
            None => levels.push((level.to_owned(), hash)),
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
