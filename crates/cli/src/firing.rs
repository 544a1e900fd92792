//! The options that `spray` and `table` share.

use std::path::PathBuf;

use clap::value_parser;
use scattershot::Error;
use scattershot::internal::MAX_INPUT;
use scattershot_workbench::{AnyWeapon, Course, full_value};

use crate::sheet::{Column, Sheet};
use crate::typed::{self, Input};
use crate::{Report, save};

#[derive(Debug, clap::Args)]
pub struct Firing {
    /// Give an input, such as `crouch` or `speed=4.5`. It may be repeated.
    #[arg(short, long = "input", value_name = "NAME[=N]", value_parser = typed::input)]
    inputs: Vec<Input>,
    /// Send an event, such as `land`, just before the first shot. It may be repeated.
    #[arg(long = "event", value_name = "NAME")]
    events: Vec<String>,
    /// Lay an attachment over the weapon. It may be repeated.
    #[arg(long = "with", value_name = "FILE")]
    pub attachments: Vec<PathBuf>,
    /// The length of a spray, up to 1000
    #[arg(long, value_name = "N", default_value_t = Course::default().shots, value_parser = value_parser!(u32).range(1..=1000))]
    pub shots: u32,
    /// Fire at this rate, such as 600 or "100 ms" [default: the file's, or else 600]
    #[arg(long, value_parser = typed::rate)]
    pub rate: Option<f32>,
    /// Where the target stands, such as 25 or "100 yd". It may be repeated.
    #[arg(short, long = "distance", value_name = "LENGTH", value_parser = typed::length, default_values_t = Course::default().distances)]
    distances: Vec<f64>,
    /// The radius of the round target, such as 0.12 or "12 cm"
    #[arg(long, value_name = "LENGTH", value_parser = typed::length, default_value_t = Course::default().radius)]
    radius: f64,
    /// The match's seed
    #[arg(long, value_name = "N", default_value_t = Course::default().seed)]
    seed: u64,
    /// Print CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Write to a file, and not to the screen. A .csv gets CSV.
    #[arg(short, long, value_name = "FILE", value_parser = typed::output)]
    output: Option<PathBuf>,
    /// Run again on each save
    #[arg(long)]
    pub watch: bool,
}

impl Firing {
    /// With those of the inputs and the events that the weapon has.
    pub fn course(&self, weapon: &AnyWeapon) -> Course {
        let (known, mut events) = (weapon.inputs(), self.events.clone());
        let valued = |(name, value): &Input| {
            let input = known.iter().find(|it| it.name.to_bytes() == name.as_bytes())?;
            Some((name.clone(), value.unwrap_or(full_value(input))))
        };
        events.retain(|name| weapon.events().contains(name));
        let inputs = self.inputs.iter().filter_map(valued).collect();
        let Self { shots, rate: rpm, seed, radius, .. } = *self;
        Course { inputs, events, shots, rpm, seed, radius, distances: self.distances.clone() }
    }

    /// Refuses an input or an event that none of the weapons has.
    pub fn check_names(&self, weapons: &[&AnyWeapon]) -> Result<(), String> {
        let inputs = weapons.iter().flat_map(|weapon| weapon.inputs());
        let inputs = inputs.map(|input| input.name.to_string_lossy().into());
        check_among("input", self.inputs.iter().map(|input| &input.0), inputs.collect())?;
        check_among(
            "event",
            self.events.iter(),
            weapons.iter().flat_map(|it| it.events()).collect(),
        )
    }

    /// One for each distance.
    pub fn chance_columns(&self, name: &str, group: &'static str) -> Vec<Column> {
        let column = |&metres: &f64| {
            let metres = metres as f32;
            Column::number(&format!("{name}_percent_{metres}m"), group, &format!("{metres} m"), 0)
        };
        self.distances.iter().map(column).collect()
    }

    /// What a hit is, for under the figures.
    pub fn legend(&self) -> String {
        let radius_cm = (self.radius * 100.0) as f32;
        format!(
            "A crosshair is the half angle that holds 95% of the pellets. A hit is one pellet within {radius_cm} cm\nof the aim, if the player cancels the recoil."
        )
    }

    /// Puts the sheet where it is wanted. CSV has nothing but the sheet.
    pub fn deliver(&self, [before, after]: [&str; 2], sheet: &Sheet, report: &mut Report) {
        let ending = self.output.as_ref().and_then(|file| file.extension());
        let is_csv = self.csv || ending.is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        let text =
            if is_csv { sheet.csv() } else { format!("{before}{}\n{after}\n", sheet.text()) };
        match &self.output {
            Some(file) => save::write_output(file, &text, report),
            None => report.results += &text,
        }
    }
}

fn check_among<'a>(
    kind: &str,
    mut names: impl Iterator<Item = &'a String>,
    mut known: Vec<String>,
) -> Result<(), String> {
    let Some(name) = names.find(|name| !known.contains(name)) else { return Ok(()) };
    known.sort();
    known.dedup();
    let choice = match known.is_empty() {
        true => format!("nor any other {kind}"),
        false => format!("only `{}`", known.join("`, `")),
    };
    Err(format!("there is no {kind} `{name}`, {choice}"))
}

/// Why a weapon did not take its course.
pub fn refusal(error: Error, weapon: &AnyWeapon, course: &Course) -> String {
    let inputs = weapon.inputs();
    let has_curve =
        |name: &str| inputs.iter().any(|it| it.has_curve && it.name.to_bytes() == name.as_bytes());
    let range = |name: &str| if has_curve(name) { -MAX_INPUT..=MAX_INPUT } else { 0.0..=1.0 };
    match course.inputs.iter().find(|(name, value)| !range(name).contains(value)) {
        Some((name, value)) => {
            let (min, max) = range(name).into_inner();
            format!("the input `{name}` is {value}, but must be from {min} to {max}")
        }
        None => format!("it cannot be fired: {error}"),
    }
}

/// The inputs and the events, as they would be typed.
pub fn described(course: &Course) -> Vec<String> {
    let inputs = course.inputs.iter().map(|(name, value)| format!("{name}={value}"));
    inputs.chain(course.events.iter().cloned()).collect()
}
