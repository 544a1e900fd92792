//! Values on the command line. They are read as a file's are, with the same units.

use std::path::PathBuf;

use scattershot::internal::{Phrase, RATE_LIMITS};

/// What any length may be, in metres.
const LENGTHS: [f64; 2] = [1e-4, 1e6];

/// An input's name, and its value unless it is to have its full one.
pub type Input = (String, Option<f32>);

/// In shots a minute.
pub fn rate(text: &str) -> Result<f32, String> {
    let [slowest, fastest] = RATE_LIMITS;
    let rpm = with_or_without_unit(text, |phrase| phrase.rate().map(f64::from));
    (rpm.map(|rpm| rpm as f32).filter(|rpm| (slowest..=fastest).contains(rpm))).ok_or_else(|| {
        wanted(
            text,
            &format!("a rate from {slowest} to {fastest} rpm, or a time such as \"100 ms\""),
        )
    })
}

/// In metres, which a bare number is.
pub fn length(text: &str) -> Result<f64, String> {
    let [shortest, longest] = LENGTHS;
    let metres = with_or_without_unit(text, Phrase::metres);
    (metres.filter(|metres| (shortest..=longest).contains(metres))).ok_or_else(|| {
        wanted(text, "a length from 0.1 mm to 1000 km, such as 25, \"12 cm\" or \"100 yd\"")
    })
}

pub fn input(text: &str) -> Result<Input, String> {
    let Some((name, value)) = text.split_once('=') else { return Ok((text.trim().into(), None)) };
    let number = with_or_without_unit(value, |phrase| phrase.percentage().map(f64::from));
    let number = number.ok_or_else(|| wanted(value, "a name, or NAME=NUMBER"))?;
    Ok((name.trim().into(), Some(number as f32)))
}

/// `--svg rifle.json` is an easy slip, and would cost a weapon.
pub fn output(text: &str) -> Result<PathBuf, String> {
    match text.to_lowercase().ends_with(".json") {
        true => Err("this names the file to write, which must not be a .json".into()),
        false => Ok(text.into()),
    }
}

fn with_or_without_unit<'t>(
    text: &'t str,
    read: impl FnOnce(&mut Phrase<'t>) -> Option<f64>,
) -> Option<f64> {
    Phrase::whole(text.as_bytes(), Phrase::amount).or_else(|| Phrase::whole(text.as_bytes(), read))
}

fn wanted(text: &str, form: &str) -> String {
    let hint = "; a comma is no part of a number, so write a decimal point, or repeat the option";
    format!("it must be {form}{}", if text.contains(',') { hint } else { "" })
}
