//! `scattershot check`.

use std::path::PathBuf;

use scattershot_workbench::Review;

use crate::report::counted;
use crate::sources::Sources;
use crate::{Report, Task, typed};

#[derive(Debug, clap::Args)]
pub struct Check {
    /// Weapon files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Fail for a warning too
    #[arg(long)]
    strict: bool,
    /// Lay an attachment over each weapon. It may be repeated.
    #[arg(long = "with", value_name = "FILE")]
    attachments: Vec<PathBuf>,
    /// The rate at which the game fires weapons that have none, such as 600 or "100 ms"
    #[arg(long, value_parser = typed::rate)]
    rate: Option<f32>,
    /// Check again on each save
    #[arg(long)]
    watch: bool,
}

impl Task for Check {
    fn read(&self) -> Sources {
        Sources::read(&self.paths, &self.attachments)
    }

    fn run(&self, mut sources: Sources) -> Report {
        let reviews = sources.review(self.rate);
        let mut report = sources.report(&reviews);
        let all = counted(reviews.len() + sources.unread(), "file");
        let is_doubted = |review: &&Review| !review.is_bad() && !review.remarks.is_empty();
        let doubted = reviews.iter().filter(is_doubted).count();
        let bad = reviews.iter().filter(|review| review.is_bad()).count() + sources.unread();
        report.has_failed |= self.strict && doubted > 0;
        if bad + doubted > 0 {
            report.say(format!("Checked {all}: {bad} with errors, {doubted} with warnings."));
        } else if self.watch {
            report.tell(format!("Checked {all}: all is well."));
        }
        report
    }

    fn watches(&self) -> bool {
        self.watch
    }
}
