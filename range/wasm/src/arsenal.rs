//! The files of a folder, as the `scattershot` command sees them. The other half is
//! script/disk/files.js.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hasher;

use scattershot::Error;
use scattershot::weapon::MAX_FILE_BYTES;
use scattershot_workbench::{Arsenal, Course, Figures, Severity, USUAL_RPM};

use crate::page;

const MAX_PATH_BYTES: usize = 4096;
const MAX_DISTANCES: usize = 100;

/// Writes a mark of the bytes of `file`, by which to tell later whether they have changed.
pub fn fingerprint() -> Result<(), Error> {
    #[expect(deprecated, reason = "its successor needs std, and may change between releases")]
    let mut hasher = core::hash::SipHasher::new();
    hasher.write(page::bytes("file", &mut vec![0; MAX_FILE_BYTES + 1]));
    page::write_text("fingerprint", format_args!("{:016x}", hasher.finish()));
    Ok(())
}

/// Writes the path of each file's parent, whether or not that is here. It is empty for none.
pub fn name_parents() -> Result<(), Error> {
    for (path, text) in files() {
        page::write_text("parents", Arsenal::default().add(&path, text).unwrap_or_default());
    }
    Ok(())
}

/// Writes each file's name and what it is, and then all that `scattershot check` would say.
pub fn review() -> Result<(), Error> {
    let (paths, arsenal) = arsenal();
    let mut remarks = Vec::new();
    for path in &paths {
        let review = arsenal.review(path, None);
        let kind = match review.is_part {
            _ if review.is_bad() => "bad",
            true => "part",
            false => "weapon",
        };
        page::write_text("names", &review.name);
        page::write_text("kinds", kind);
        remarks.extend(review.remarks);
    }
    // A fault in a parent is found once for each child.
    remarks.sort();
    remarks.dedup();
    for remark in remarks {
        page::write_text("paths", &remark.path);
        page::write_text("messages", &remark.message);
        page::write("places", remark.place.unwrap_or_default());
        page::write("is_error", [remark.severity == Severity::Error]);
    }
    Ok(())
}

/// Writes how `scattershot table` fires unless it is told otherwise.
pub fn describe_course() -> Result<(), Error> {
    let course = Course::default();
    page::write("shots", [course.shots]);
    page::write("width_cm", [course.radius * 200.0]);
    page::write("rpm", [USUAL_RPM]);
    course.distances.iter().for_each(|&distance| page::write("distances", [distance]));
    Ok(())
}

/// Writes the first file's rows of that table: all, or only that of the input `stance`.
pub fn measure_stances() -> Result<(), Error> {
    let (paths, arsenal) = arsenal();
    let weapon = arsenal.load(&paths[0]).expect("its review found a weapon");
    let course = Course {
        shots: page::number("shots") as u32,
        radius: page::number("width_cm") / 200.0,
        distances: page::list("distances", &mut [0.0; MAX_DISTANCES]).into(),
        ..Course::default()
    };
    let only = page::array("stance").map(|[index]| index as usize);
    page::write("has_rate", [weapon.has_rate()]);
    for (index, stance) in weapon.stances(&course).into_iter().enumerate() {
        if only.is_none_or(|only| only == index) {
            let (input, value) = stance.course.inputs.first().cloned().unwrap_or_default();
            page::write_text("stances", &stance.name);
            page::write_text("inputs", input);
            page::write_text("values", value);
            write_figures(&weapon.figures(&stance.course)?);
        }
    }
    Ok(())
}

fn write_figures(figures: &Figures) {
    let Figures { rpm, pellets, first_crosshair, last_crosshair, climb, drift, .. } = *figures;
    page::write("figures", [rpm, pellets as f64, first_crosshair, last_crosshair, climb, drift]);
    for &chance in figures.first_chances.iter().chain(&figures.spray_chances) {
        page::write("chances", [chance]);
    }
}

fn arsenal() -> (Vec<String>, Arsenal) {
    let (mut paths, mut arsenal) = (Vec::new(), Arsenal::default());
    for (path, text) in files() {
        arsenal.add(&path, text);
        paths.push(path);
    }
    (paths, arsenal)
}

/// The table `paths`, with their `lengths` of `bytes`, which need not be UTF-8.
fn files() -> Vec<(String, Vec<u8>)> {
    let mut lengths = vec![0.0; page::rows("paths")];
    let lengths = page::list("lengths", &mut lengths);
    let mut bytes = vec![0; lengths.iter().sum::<f64>() as usize];
    let mut rest = page::bytes("bytes", &mut bytes);
    let mut room = [0; MAX_PATH_BYTES];
    let file = |(row, &length): (usize, &f64)| {
        let path = String::from_utf8_lossy(page::cell("paths", [row, 0], &mut room)).into();
        (path, rest.split_off(..length as usize).unwrap_or_default().into())
    };
    lengths.iter().enumerate().map(file).collect()
}
