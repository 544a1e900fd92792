//! `scattershot table`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use scattershot_workbench::{AnyWeapon, Figures, USUAL_RPM};

use crate::firing::{self, Firing};
use crate::report::counted;
use crate::sheet::{Cell, Column, Sheet};
use crate::sources::Sources;
use crate::{Report, Task};

#[derive(Debug, clap::Args)]
pub struct Table {
    /// Weapon files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    firing: Firing,
}

struct Entrant<'a> {
    name: &'a str,
    path: &'a str,
    weapon: &'a AnyWeapon,
}

impl Task for Table {
    fn read(&self) -> Sources {
        Sources::read(&self.paths, &self.firing.attachments)
    }

    fn run(&self, mut sources: Sources) -> Report {
        let mut reviews = sources.review(None);
        // Warnings are for `check`.
        reviews
            .iter_mut()
            .filter(|review| !review.is_bad())
            .for_each(|review| review.remarks.clear());
        let mut report = sources.report(&reviews);
        let has_whole_weapons = reviews.iter().any(|it| it.weapon.is_some() && !it.is_part);
        let entrants: Vec<_> = (sources.listed.iter().zip(&reviews))
            .filter(|(_, review)| !review.is_part || !has_whole_weapons)
            .filter_map(|(listed, review)| {
                Some(Entrant {
                    name: &review.name,
                    path: &listed.path,
                    weapon: review.weapon.as_ref()?,
                })
            })
            .collect();
        match self.firing.check_names(&Vec::from_iter(entrants.iter().map(|it| it.weapon))) {
            _ if entrants.is_empty() && report.has_failed => {}
            _ if entrants.is_empty() => {
                report.fail("scattershot", "these are only parts of other weapons")
            }
            Err(why) => report.fail("scattershot", why),
            Ok(()) => self.compare(&entrants, &mut report),
        }
        report
    }

    fn watches(&self) -> bool {
        self.firing.watch
    }
}

impl Table {
    fn compare(&self, entrants: &[Entrant<'_>], report: &mut Report) {
        let names = BTreeSet::from_iter(entrants.iter().map(|entrant| entrant.name));
        let mut sheet =
            Sheet { columns: self.columns(names.len() < entrants.len()), rows: Vec::new() };
        for &Entrant { name, path, weapon } in entrants {
            let course = self.firing.course(weapon);
            let rows = weapon.stances(&course).into_iter().map(|stance| {
                let labels = [name, path, &stance.name].map(|text| Cell::Text(text.into()));
                Ok(labels.into_iter().chain(cells(&weapon.figures(&stance.course)?)).collect())
            });
            match rows.collect::<Result<Vec<_>, _>>() {
                Ok(rows) => sheet.rows.extend(rows),
                Err(error) => report.fail(path, firing::refusal(error, weapon, &course)),
            }
        }
        let rateless = entrants.iter().filter(|entrant| !entrant.weapon.has_rate()).count();
        if rateless > 0 && self.firing.rate.is_none() {
            let weapons = counted(rateless, "weapon");
            report.say(format!(
                "note: {weapons} with no rate fired at {USUAL_RPM} rpm; --rate gives another"
            ));
        }
        let shots = self.firing.shots;
        let legend = format!(
            "A spray is {shots} shots. Its climb and its drift are the last shot's, on average.\n{}",
            self.firing.legend()
        );
        if !sheet.rows.is_empty() {
            self.firing.deliver(["", &legend], &sheet, report);
        }
    }

    /// The screen has room for the files only if the names do not tell the weapons apart.
    fn columns(&self, shows_files: bool) -> Vec<Column> {
        let mut columns = vec![
            Column::text("weapon", "Weapon"),
            Column::text("file", "File"),
            Column::text("stance", "Stance"),
            Column::number("rpm", "", "rpm", 0),
            Column::number("pellets", "", "Pellets", 0),
            Column::number("crosshair_deg", "Crosshair, deg", "First", 2),
            Column::number("last_crosshair_deg", "Crosshair, deg", "Last", 2),
            Column::number("climb_deg", "Recoil, deg", "Climb", 2),
            Column::number("drift_deg", "Recoil, deg", "Drift", 2),
        ];
        columns[1].is_shown = shows_files;
        columns.extend(self.firing.chance_columns("hit", "First shot hits, %"));
        columns.extend(self.firing.chance_columns("spray_hit", "Spray hits, %"));
        columns
    }
}

fn cells(figures: &Figures) -> Vec<Cell> {
    let Figures { rpm, pellets, first_crosshair, last_crosshair, climb, drift, .. } = *figures;
    let chances = figures.first_chances.iter().chain(&figures.spray_chances);
    let numbers = [rpm, pellets as f64, first_crosshair, last_crosshair, climb, drift];
    numbers.into_iter().chain(chances.map(|&it| f64::from(it) * 100.0)).map(Cell::Number).collect()
}
