//! The `scattershot` command, as a library so that a benchmark can call it. The workbench has the
//! verdicts and the figures: this finds the files, and prints.

mod check;
mod firing;
mod picture;
mod report;
mod save;
mod sheet;
mod sources;
mod spray;
mod suggest;
mod table;
mod typed;
mod upgrade;
mod watch;

use clap::Parser;

use crate::report::Printed;
pub use crate::report::Report;
use crate::sources::Sources;

/// Check, try, compare and upgrade weapon files
#[derive(Debug, Parser)]
#[command(name = "scattershot", version, after_help = AFTER_HELP)]
pub enum Command {
    /// Find what is wrong with files, or is probably a slip. It is quiet if all is well.
    Check(check::Check),
    /// Fire one weapon, and print each shot
    Spray(spray::Spray),
    /// Compare weapons, with a row for each stance
    Table(table::Table),
    /// Rewrite files of version 1 as version 2, in place, with the same shots
    Upgrade(upgrade::Upgrade),
}

const AFTER_HELP: &str = "\
Examples:
  scattershot check weapons --watch
  scattershot spray weapons/rifle.json --input crouch --svg rifle.svg
  scattershot table weapons --csv --output arsenal.csv

The exit status is 0 if all is well, 1 for a bad file, and 2 for a bad command line.";

/// What each command has in common.
trait Task {
    /// Reads the files that it is for.
    fn read(&self) -> Sources;
    fn run(&self, sources: Sources) -> Report;
    fn watches(&self) -> bool;
}

impl Command {
    /// Does the work and prints it. Gives whether all was well.
    pub fn run(&self) -> bool {
        if self.task().watches() {
            return watch::watch(self.task());
        }
        let report = self.report();
        report.print() != Printed::Failed && !report.has_failed
    }

    /// Does the work once.
    pub fn report(&self) -> Report {
        self.task().run(self.task().read())
    }

    fn task(&self) -> &dyn Task {
        match self {
            Self::Check(task) => task,
            Self::Spray(task) => task,
            Self::Table(task) => task,
            Self::Upgrade(task) => task,
        }
    }
}
