//! Judging each machine against the host, and the tables that say so.

use std::fmt::Write;

use super::catalogue::Machine;
use super::check::{Outcome, Results};

/// The text to print, and the names of the machines that did not pass.
#[derive(Default)]
pub struct Report {
    pub text: String,
    pub failed: Vec<&'static str>,
    pub skipped: Vec<&'static str>,
}

#[derive(Default)]
struct Sections {
    results: Vec<[String; 6]>,
    figures: Vec<[String; 5]>,
    notes: String,
}

/// The first outcome is the host's.
pub fn of(outcomes: &[(&Machine, Outcome)]) -> Report {
    let host = match outcomes.first() {
        Some((_, Outcome::Ran(results))) => Some(results),
        _ => None,
    };
    let (mut report, mut sections) = (Report::default(), Sections::default());
    for (machine, outcome) in outcomes {
        match outcome {
            Outcome::Skipped(reason) => {
                sections.explain(machine, "skipped", reason);
                report.skipped.push(machine.name);
            }
            Outcome::Failed(error) => {
                sections.explain(machine, "FAILED", &format!("{error:#}"));
                report.failed.push(machine.name);
            }
            Outcome::Ran(results) => {
                let agrees = sections.compare(machine, results, host);
                if !(sections.list_figures(machine, results) && agrees) {
                    report.failed.push(machine.name);
                }
            }
        }
    }
    report.text =
        table(["target", "runs on", "level", "self-test", "hash", "result"], &sections.results)
            + &table(
                ["target", "count (sizes in bytes)", "value", "budget", "result"],
                &sections.figures,
            )
            + &sections.notes;
    report
}

impl Sections {
    fn add(&mut self, machine: &Machine, [level, self_test, hash, result]: [&str; 4]) {
        let runner = machine.runner.first().and_then(|runner| runner.split(' ').next());
        let row = [machine.name, runner.unwrap_or("hardware"), level, self_test, hash, result];
        self.results.push(row.map(String::from));
    }

    fn explain(&mut self, machine: &Machine, result: &str, reason: &str) {
        self.add(machine, ["", "", "", result]);
        _ = writeln!(self.notes, "{} {result}: {reason}\n", machine.name);
    }

    /// Adds a row for each level, and says whether all gave the host's results.
    fn compare(&mut self, machine: &Machine, results: &Results, host: Option<&Results>) -> bool {
        let mut agrees = true;
        for &level in machine.levels {
            let hash = results.hashes.iter().find(|(name, _)| name == level).map(|found| &found.1);
            let Some(hash) = hash else {
                // Only these depend on the processor, and nothing can be installed to supply them.
                let on_host =
                    host.is_some_and(|host| host.hashes.iter().any(|(name, _)| name == level));
                let is_optional = level.starts_with("AVX") && !on_host;
                let result = if is_optional {
                    "not run: the processor lacks it"
                } else {
                    "FAILED: the build lacks it"
                };
                self.add(machine, [level, "", "", result]);
                agrees &= is_optional;
                continue;
            };
            let fault = match host {
                None => Some("FAILED: no host to compare with"),
                Some(host) if host.hashes.first().map(|first| &first.1) != Some(hash) => {
                    Some("FAILED: not the host's hash")
                }
                Some(host) if host.example != results.example => {
                    Some("FAILED: the example's output is not the host's")
                }
                Some(_) => None,
            };
            self.add(machine, [level, "ok", &format!("{hash:08x}"), fault.unwrap_or("passed")]);
            agrees &= fault.is_none();
        }
        agrees
    }

    /// Says whether every budget is met.
    fn list_figures(&mut self, machine: &Machine, results: &Results) -> bool {
        for figure in &results.figures {
            let result = figure.limit.map(|_| if figure.is_met() { "met" } else { "MISSED" });
            self.figures.push([
                machine.name.to_owned(),
                figure.what.clone(),
                ((figure.value * 100.0).floor() / 100.0).to_string(),
                figure.limit.map(|limit| limit.to_string()).unwrap_or_default(),
                result.unwrap_or_default().to_owned(),
            ]);
        }
        if let Some(benchmark) = &results.benchmark {
            let unit = if machine.budgets.is_some() { "instructions" } else { "nanoseconds" };
            _ = writeln!(self.notes, "{}, where ticks are {unit}:\n{benchmark}", machine.name);
        }
        results.figures.iter().all(|figure| figure.is_met())
    }
}

/// Aligned columns, then a blank line. Nothing, if there are no rows.
fn table<const N: usize>(heading: [&str; N], rows: &[[String; N]]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let heading = heading.map(String::from);
    let lines = || [&heading].into_iter().chain(rows);
    let width = |column: usize| lines().map(|line| line[column].len()).max().unwrap_or(0) + 2;
    let mut text = String::new();
    for line in lines() {
        let cells =
            line.iter().enumerate().map(|(column, cell)| format!("{cell:0$}", width(column)));
        _ = writeln!(text, "{}", cells.collect::<String>().trim_end());
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::HOST;
    use super::*;

    const FIRST: Machine = Machine { levels: &["scalar"], ..HOST };
    const OTHER: Machine = Machine { name: "other", levels: &["scalar", "SSE2", "AVX2"], ..HOST };

    fn ran(hashes: &[(&str, u32)], example: &str) -> Outcome {
        let hashes = hashes.iter().map(|&(level, hash)| (level.to_owned(), hash)).collect();
        Outcome::Ran(Results { hashes, example: example.to_owned(), ..Results::default() })
    }

    fn beside_host(other: Outcome) -> Report {
        of(&[(&FIRST, ran(&[("scalar", 7)], "shot")), (&OTHER, other)])
    }

    #[test]
    fn a_level_that_the_processor_lacks_is_neither_passed_nor_failed() {
        let report = beside_host(ran(&[("scalar", 7), ("SSE2", 7)], "shot"));
        assert!(report.failed.is_empty() && report.text.contains("not run"));
        assert_eq!(report.text.matches("passed").count(), 3);
    }

    #[test]
    fn any_difference_from_the_host_fails() {
        for other in [
            ran(&[("scalar", 7), ("SSE2", 8)], "shot"),
            ran(&[("scalar", 7), ("SSE2", 7)], "miss"),
            ran(&[("scalar", 7)], "shot"),
        ] {
            assert_eq!(beside_host(other).failed, ["other"]);
        }
    }

    #[test]
    fn nothing_passes_without_the_host() {
        let other = ran(&[("scalar", 7), ("SSE2", 7)], "shot");
        let report = of(&[(&FIRST, Outcome::Skipped("needs cc".into())), (&OTHER, other)]);
        assert_eq!((report.skipped, report.failed), (vec!["host"], vec!["other"]));
        assert!(!report.text.contains("passed"));
    }
}
