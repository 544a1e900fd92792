//! `cargo xtask targets`: the same bits on every target, and firmware within its budgets.

mod budgets;
mod catalogue;
mod check;
mod program;
mod readings;
mod report;
mod tools;

use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

use self::catalogue::{HOST, MACHINES, Machine};
use self::check::{Options, Outcome, check};
use crate::cli::{Arguments, Command};
use crate::files;

pub(crate) const COMMAND: Command = Command {
    name: "targets",
    summary: "Build, link and run for other processors, and compare the results with this one's",
    usage: "[OPTIONS] [NAME...]

  NAME        A target to run beside the host (default: all but emscripten)
  --list      Print the names
  --no-skips  Fail if a target is skipped for want of a tool
  --debug     Use debug builds, which have no budgets
  --bench     Also run benches/on_target, on the host and the microcontrollers",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let (list, no_skips) = (arguments.contains("--list"), arguments.contains("--no-skips"));
    let options =
        Options { debug: arguments.contains("--debug"), benchmark: arguments.contains("--bench") };
    ensure!(!(options.debug && options.benchmark), "--bench times only optimised builds");
    let names: Vec<_> = arguments.finish().iter().map(|name| name.display().to_string()).collect();
    let machines = choose(&names, list)?;
    if list {
        for machine in machines {
            println!("{:16}{}", machine.name, machine.target.unwrap_or("this machine"));
        }
        return Ok(());
    }

    let _lock = files::lock(&program::folder())?;
    let report = report::of(&check_all(&machines, options));
    print!("{}", report.text);
    ensure!(report.failed.is_empty(), "these failed: {}", report.failed.join(", "));
    if !report.skipped.is_empty() {
        let skipped = format!("these were skipped: {}", report.skipped.join(", "));
        ensure!(!no_skips, skipped);
        eprintln!("warning: {skipped}. On Debian, .ci/install installs every tool.");
    }
    Ok(())
}

/// The host comes first, named or not.
fn choose(names: &[String], is_for_listing: bool) -> Result<Vec<&'static Machine>> {
    let known: Vec<_> = MACHINES.iter().map(|machine| machine.name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        ensure!(!name.starts_with('-'), "unexpected argument `{name}`; see --help");
        bail!("there is no target `{name}`. The targets are: {}", known.join(", "));
    }
    let is_chosen = |machine: &&Machine| match names {
        [] => is_for_listing || !machine.only_by_name,
        _ => machine.name == HOST.name || names.iter().any(|name| name == machine.name),
    };
    Ok(MACHINES.iter().filter(is_chosen).collect())
}

/// One machine on each core, since a build is mostly one long run of the compiler.
fn check_all<'a>(machines: &[&'a Machine], options: Options) -> Vec<(&'a Machine, Outcome)> {
    let mut outcomes: Vec<_> = machines.iter().map(|&machine| (machine, None)).collect();
    let queue = Mutex::new(outcomes.iter_mut());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((machine, outcome)) = next() {
                    let start = Instant::now();
                    *outcome = Some(check(machine, options));
                    eprintln!("{} took {} s", machine.name, start.elapsed().as_secs());
                }
            });
        }
    });
    outcomes.into_iter().filter_map(|(machine, outcome)| Some((machine, outcome?))).collect()
}
