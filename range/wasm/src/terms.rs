//! An amount, from one of a file's units to another.

use scattershot::Error;
use scattershot::internal::{ANGLES, LENGTHS};

use crate::page;

#[derive(Clone, Copy)]
enum Term {
    /// The radians in one.
    Angle(f64),
    /// The library's own number for one: of a length at a distance, a percentage or a bare number.
    Linear(f64),
}

impl Term {
    fn from_page(unit: &str, at: &str, at_unit: &str) -> Self {
        if let Some(angle) = named(ANGLES, unit) {
            return Self::Angle(angle(1.0).radians().into());
        }
        Self::Linear(match (named(LENGTHS, unit), named(LENGTHS, at_unit)) {
            (Some(across), Some(along)) => across / (along * page::number(at)),
            _ if page::chose(unit, "%") => 0.01,
            _ => 1.0,
        })
    }
}

fn named<T: Copy>(units: &[(&[&str], T)], input: &str) -> Option<T> {
    units.iter().find(|(spellings, _)| page::chose(input, spellings[0])).map(|unit| unit.1)
}

/// Writes `amount` in another term. With `rescale`, it also grows as a spread must to get from the
/// first scale to the second, and with `reangle` as one of angles must. With `sides` of 2, the amount spans both sides of the aim.
pub fn convert() -> Result<(), Error> {
    let from = Term::from_page("from_unit", "from_at", "from_at_unit");
    let to = Term::from_page("to_unit", "to_at", "to_at_unit");
    let [sides] = page::array("sides").unwrap_or([1.0]);
    let amount = page::number("amount") / sides;
    let growth = |name| page::array(name).map(|[now, wanted]| wanted / now);
    let (rescale, reangle) = (growth("rescale"), growth("reangle"));
    let converted = match (from, to, rescale) {
        // These may be past a quarter turn, as the direction of a kick is.
        (Term::Angle(from), Term::Angle(to), None) => amount * reangle.unwrap_or(1.0) * from / to,
        _ => {
            let offset = match from {
                Term::Angle(radians) => libm::tan(amount * radians),
                Term::Linear(one) => amount * one,
            };
            let offset = reangle.map_or(offset, |growth| libm::tan(libm::atan(offset) * growth));
            let offset = offset * rescale.unwrap_or(1.0);
            match to {
                Term::Angle(radians) => libm::atan(offset) / radians,
                Term::Linear(one) => offset / one,
            }
        }
    };
    page::write("amount", [converted * sides]);
    Ok(())
}
