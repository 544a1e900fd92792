//! The numbers and units in a value's words, as the library's reader finds them.

use scattershot::Error;
use scattershot::internal::{ANGLES, AT, LENGTHS, PER, PERCENT, Phrase, RATES, SECOND, TIMES};

use crate::page::{self, Refusal};

struct Unit {
    /// The spelling that the library writes, in two parts for a speed.
    name: [&'static str; 2],
    kind: &'static str,
    /// In radians, microseconds, metres or shots a minute.
    size: f64,
}

fn unit(phrase: &mut Phrase<'_>) -> Option<Unit> {
    if per_second(phrase) {
        return Some(Unit { name: ["", "/s"], kind: "rate", size: 60.0 });
    }
    let rates = RATES.iter().map(|&(words, size)| (words, "rate", size));
    let angles = ANGLES.iter().map(|(words, one)| (*words, "angle", one(1.0).radians().into()));
    let times = TIMES.iter().map(|&(words, size)| (words, "time", size));
    let lengths = LENGTHS.iter().map(|&(words, size)| (words, "length", size));
    let mut all = angles.chain(times).chain(lengths).chain(rates).chain([(PERCENT, "share", 0.01)]);
    let (words, kind, size) = all.find(|(words, ..)| phrase.unit_spelled(words).is_some())?;
    if kind == "angle" && per_second(phrase) {
        return Some(Unit { name: [words[0], "/s"], kind: "speed", size });
    }
    Some(Unit { name: [words[0], ""], kind, size })
}

/// Takes those words, if they come next.
fn per_second(phrase: &mut Phrase<'_>) -> bool {
    let mut rest = *phrase;
    rest.any_of(PER).and_then(|()| rest.unit_spelled(SECOND)).map(|()| *phrase = rest).is_some()
}

/// Writes each number of `words`, with its unit, and where it starts and ends in the page's string.
pub fn read_amounts() -> Result<(), Refusal> {
    page::with_texts(["words"], |[words]| {
        Phrase::whole(words, write_amounts);
        Ok(())
    })
}

fn write_amounts(phrase: &mut Phrase<'_>) -> Option<()> {
    let left = |phrase: &Phrase<'_>| phrase.rest().encode_utf16().count() as u32;
    let length = left(phrase);
    loop {
        phrase.skip_spaces();
        let start = length - left(phrase);
        page::write("amounts", [phrase.amount()?]);
        page::write("spans", [start, length - left(phrase)]);
        let [name, per] = unit(phrase).map_or([""; 2], |unit| unit.name);
        page::write_text("units", format_args!("{name}{per}"));
        (phrase.any_of(AT).or_else(|| phrase.word("within")))
            .or_else(|| phrase.word("left").and_then(|()| phrase.word("after")))?;
    }
}

/// Writes the kind and the size of the unit that `words` spell, if they spell one.
pub fn read_unit() -> Result<(), Error> {
    if let Some(unit) = Phrase::whole(page::bytes("words", &mut [0; page::MAX_WORDS]), unit) {
        page::write_text("kind", unit.kind);
        page::write("size", [unit.size]);
    }
    Ok(())
}
