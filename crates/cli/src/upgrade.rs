//! `scattershot upgrade`.

use std::path::PathBuf;

use scattershot_workbench::{Remark, upgrade};

use crate::report::counted;
use crate::sources::{Listed, Sources};
use crate::{Report, Task, save};

#[derive(Debug, clap::Args)]
pub struct Upgrade {
    /// Weapon files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Task for Upgrade {
    fn read(&self) -> Sources {
        Sources::read(&self.paths, &[])
    }

    fn run(&self, mut sources: Sources) -> Report {
        let mut reviews = sources.review(None);
        // The lines of a file's warnings are about to move.
        let warnings: Vec<_> = (reviews.iter_mut())
            .map(
                |review| {
                    if review.is_bad() { None } else { Some(std::mem::take(&mut review.remarks)) }
                },
            )
            .collect();
        let (mut report, mut upgraded, mut left) = (sources.report(&reviews), 0, 0);
        for (Listed { path, on_disk, .. }, warnings) in sources.listed.iter().zip(warnings) {
            let (Some(warnings), Some(old)) = (warnings, sources.arsenal.text(path)) else {
                continue;
            };
            let saved = upgrade(path, old).and_then(|new| {
                let saved =
                    new.as_ref().map_or(Ok(()), |new| save::replace(on_disk, old, &new.text));
                saved.map(|()| new).map_err(|error| {
                    Remark::error(path, format!("this is left as it was: {error}"))
                })
            });
            match saved {
                Ok(Some(new)) => {
                    upgraded += 1;
                    let space = ", for 3D. If the game is 2D, add \"dimensions\": 2, and delete `recoil_angles`";
                    report
                        .tell(format!("Upgraded {path}{}", if new.chose_3d { space } else { "" }));
                    for warning in warnings {
                        report.remark(&Remark { place: None, ..warning }, &sources.arsenal, &[]);
                    }
                }
                Ok(None) => left += 1,
                Err(remark) => report.remark(&remark, &sources.arsenal, &[path]),
            }
        }
        let [upgraded, left] = [upgraded, left].map(|count| counted(count, "file"));
        report.tell(format!(
            "{upgraded} upgraded, with the same shots. {left} already in version 2."
        ));
        report
    }

    fn watches(&self) -> bool {
        false
    }
}
