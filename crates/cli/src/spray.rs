//! `scattershot spray`.

use std::path::PathBuf;
use std::slice;

use scattershot_workbench::{AnyWeapon, Course, SprayShot, USUAL_RPM};

use crate::firing::{self, Firing};
use crate::report::{counted, printable};
use crate::sheet::{Cell, Column, Sheet};
use crate::sources::Sources;
use crate::{Report, Task, picture, save, typed};

#[derive(Debug, clap::Args)]
pub struct Spray {
    /// A weapon file
    file: PathBuf,
    /// Also draw the holes, in this file
    #[arg(long, value_name = "FILE", value_parser = typed::output)]
    svg: Option<PathBuf>,
    #[command(flatten)]
    firing: Firing,
}

impl Task for Spray {
    fn read(&self) -> Sources {
        match self.file.is_dir() {
            true => Sources::default(),
            false => Sources::read(slice::from_ref(&self.file), &self.firing.attachments),
        }
    }

    fn run(&self, mut sources: Sources) -> Report {
        let reviews = sources.review(self.firing.rate);
        let mut report = sources.report(&reviews);
        let fired = match reviews.first().map(|review| (&review.name, &review.weapon)) {
            _ if report.has_failed => Ok(()),
            Some((name, Some(weapon))) => self.fire(name, weapon, &mut report),
            Some(_) => Err("this is only a part of other weapons: fire one of those".into()),
            None => Err("this is a folder: name one file, or use `scattershot table`".into()),
        };
        fired.unwrap_or_else(|why: String| report.fail(&self.file.to_string_lossy(), why));
        report
    }

    fn watches(&self) -> bool {
        self.firing.watch
    }
}

impl Spray {
    fn fire(&self, name: &str, weapon: &AnyWeapon, report: &mut Report) -> Result<(), String> {
        self.firing.check_names(&[weapon])?;
        let course = self.firing.course(weapon);
        let shots =
            weapon.spray(&course).map_err(|error| firing::refusal(error, weapon, &course))?;
        let is_2d = matches!(weapon, AnyWeapon::In2d(_));
        if let Some(file) = &self.svg {
            let title = [vec![name.to_owned()], firing::described(&course)].concat().join(", ");
            save::write_output(file, &picture::svg(&title, &shots, is_2d), report);
        }
        let introduction = introduction(name, weapon, &course, shots[0].pellets.len());
        self.firing.deliver(
            [&introduction, &self.firing.legend()],
            &self.sheet(&shots, is_2d),
            report,
        );
        Ok(())
    }

    fn sheet(&self, shots: &[SprayShot], is_2d: bool) -> Sheet {
        let pair = |name: &str, group| {
            let mut up = Column::number(&format!("{name}_up_deg"), group, "Up", 2);
            up.is_shown = !is_2d;
            vec![Column::number(&format!("{name}_right_deg"), group, "Right", 2), up]
        };
        let columns = [
            vec![
                Column::number("shot", "", "Shot", 0),
                Column::number("time_ms", "", "ms", 0),
                Column::number("heat_percent", "", "Heat %", 0),
            ],
            pair("recoil", "Recoil, deg"),
            pair("lands", "Lands, deg"),
            vec![Column::number("crosshair_deg", "Crosshair", "deg", 2)],
            self.firing.chance_columns("hit", "Hit chance, %"),
        ];
        let row = |(number, shot): (u32, &SprayShot)| {
            let sum = |axis: usize| shot.pellets.iter().map(|pellet| pellet[axis]).sum::<f64>();
            let lands = [0, 1].map(|axis| sum(axis) / shot.pellets.len() as f64);
            let start = [number.into(), shot.time_us as f64 / 1e3, f64::from(shot.heat) * 100.0];
            let chances = shot.hit_chances.iter().map(|&chance| f64::from(chance) * 100.0);
            let numbers = start.into_iter().chain(shot.recoil).chain(lands).chain([shot.crosshair]);
            numbers.chain(chances).map(Cell::Number).collect()
        };
        Sheet {
            columns: columns.into_iter().flatten().collect(),
            rows: (1..).zip(shots).map(row).collect(),
        }
    }
}

fn introduction(name: &str, weapon: &AnyWeapon, course: &Course, pellets: usize) -> String {
    let space = if matches!(weapon, AnyWeapon::In2d(_)) { "2D" } else { "3D" };
    let (name, pellets, hash) = (printable(name), counted(pellets, "pellet"), weapon.hash());
    let mut text = format!("{name}: {space}, with {pellets}. Its hash is {hash:016x}.\n");
    let inputs = weapon.inputs().iter().map(|it| it.name.to_string_lossy().into()).collect();
    let lists = [
        ("Its inputs", inputs),
        ("Its events", weapon.events()),
        ("Fired with", firing::described(course)),
    ];
    for (label, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
        text += &format!("{label}: {}\n", names.join(", "));
    }
    if !weapon.has_rate() && course.rpm.is_none() {
        text += &format!("It has no rate, so this is {USUAL_RPM} rpm.\n");
    }
    text + "\n"
}
