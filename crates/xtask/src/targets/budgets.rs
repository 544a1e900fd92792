//! What a build may cost. These are counts, the same on every run, and never timings.

use std::fmt;

use anyhow::{Context, Result};
use object::SectionKind::{Data, ReadOnlyData, ReadOnlyString, Text, UninitializedData};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection, SectionKind};

use super::readings::{reading, readings};

const FILL_STACK: u32 = 4096;
/// For any other call on a microcontroller: the deepest hold a weapon.
const FIRMWARE_STACK: u32 = 6656;
const SELF_TEST_STACK: u32 = 9728;
/// For loading or editing one, which holds a draft of its settings.
pub const TEXT_STACK: u32 = 15360;

/// Each `sct_self_test_*` function, and the KB of flash for a program of that alone on a Cortex-M0.
pub const SELF_TEST_PARTS: [(&str, u32); 5] =
    [("samplers", 64), ("emitters", 72), ("spreads", 64), ("sizing", 88), ("weapons", 168)];

const FLASH: &[SectionKind] = &[Text, ReadOnlyData, ReadOnlyString, Data];
const RAM: &[SectionKind] = &[Data, UninitializedData];

/// A microcontroller's limits.
#[derive(Clone, Copy)]
pub struct Budgets {
    /// For a Gaussian offset.
    instructions: Option<u32>,
    /// How many times our instructions plain libm must take.
    lead_over_libm: Option<f64>,
    /// For the whole example.
    flash: Option<u32>,
    draw_stack: Option<u32>,
    /// Whether the sizes in [`SELF_TEST_PARTS`] are this chip's.
    limits_self_test: bool,
}

impl Budgets {
    const NONE: Self = Self {
        instructions: None,
        lead_over_libm: None,
        flash: None,
        draw_stack: None,
        limits_self_test: false,
    };
    pub const CORTEX_M4F: Self =
        Self { instructions: Some(200), flash: Some(6144), draw_stack: Some(256), ..Self::NONE };
    pub const CORTEX_M0: Self =
        Self { lead_over_libm: Some(2.0), limits_self_test: true, ..Self::NONE };
    pub const RV32: Self = Self { lead_over_libm: Some(1.5), ..Self::NONE };

    /// The figures from the output of tests/targets/instructions.c.
    pub fn instructions(&self, output: &str) -> Result<Vec<Figure>> {
        let mut figures = Vec::new();
        for generator in ["keyed", "seeded"] {
            let ours = reading(output, &format!("offset {generator}"))?;
            let libm = reading(output, &format!("libm {generator}"))?;
            let what = format!("instructions for a Gaussian offset, {generator}");
            figures.push(Figure::at_most(what, ours, self.instructions));
            figures.push(Figure {
                what: format!("plain libm's {libm} over that"),
                value: f64::from(libm) / f64::from(ours),
                limit: self.lead_over_libm.map(Limit::AtLeast),
            });
        }
        figures.push(Figure::at_most(
            "instructions for the self-test",
            reading(output, "self-test")?,
            None,
        ));
        Ok(figures)
    }

    /// The figures from two linked programs and the static library.
    pub fn sizes(&self, example: &[u8], self_test: &[u8], archive: &[u8]) -> Result<[Figure; 3]> {
        let member = ArchiveFile::parse(archive)?.members().next().context("it is empty")??;
        let library = member.data(archive)?;
        Ok([
            Figure::at_most("flash for the example", size(example, FLASH)?, self.flash),
            Figure::at_most("flash for the self-test", size(self_test, FLASH)?, None),
            Figure::at_most("static RAM", size(example, RAM)? + size(library, RAM)?, Some(0)),
        ])
    }

    /// The size of tests/targets/self_test_part.c, linked for a row of [`SELF_TEST_PARTS`].
    pub fn self_test_part(&self, (part, kb): (&str, u32), program: &[u8]) -> Result<Figure> {
        let limit = self.limits_self_test.then_some(kb * 1024);
        Ok(Figure::at_most(
            format!("flash for the self-test of {part}"),
            size(program, FLASH)?,
            limit,
        ))
    }
}

/// The size of tests/targets/reader.c, once linked.
pub fn reader(program: &[u8]) -> Result<Figure> {
    Ok(Figure::at_most("flash for loading a file", size(program, FLASH)?, None))
}

/// How many files the tour loaded. A machine with no room for them fails.
pub fn files_loaded(output: &str) -> Result<Figure> {
    let what = "weapon files loaded";
    Ok(Figure::at_most(what, reading(output, what)?, None))
}

/// The deepest calls in the programs' output, over all levels. Nothing, where they are not measured.
pub fn stack(output: &str, budgets: Option<Budgets>) -> Vec<Figure> {
    let limits = [
        ("a draw", budgets.and_then(|budgets| budgets.draw_stack)),
        ("a fill", Some(FILL_STACK)),
        ("firing", None),
        ("a weapon's text", budgets.and(Some(TEXT_STACK))),
        ("any other call", budgets.and(Some(FIRMWARE_STACK))),
        ("the self-test", budgets.and(Some(SELF_TEST_STACK))),
    ];
    let deepest = |(kind, limit)| {
        let label = format!("stack for {kind}");
        let (call, bytes) = readings(output, &label).max_by_key(|&(_, bytes)| bytes)?;
        let function = (!call.is_empty()).then(|| format!(" ({call})"));
        (bytes > 0)
            .then(|| Figure::at_most(label.clone() + &function.unwrap_or_default(), bytes, limit))
    };
    limits.into_iter().filter_map(deepest).collect()
}

fn size(file: &[u8], kinds: &[SectionKind]) -> Result<u32> {
    let file = object::File::parse(file)?;
    let sections = file.sections().filter(|section| kinds.contains(&section.kind()));
    Ok(sections.map(|section| section.size()).sum::<u64>().try_into()?)
}

/// Something counted, and its limit if it has one.
pub struct Figure {
    pub what: String,
    pub value: f64,
    pub limit: Option<Limit>,
}

#[derive(Clone, Copy)]
pub enum Limit {
    AtMost(f64),
    AtLeast(f64),
}

impl Figure {
    fn at_most(what: impl Into<String>, value: u32, limit: Option<u32>) -> Self {
        let limit = limit.map(|limit| Limit::AtMost(limit.into()));
        Self { what: what.into(), value: value.into(), limit }
    }

    pub fn is_met(&self) -> bool {
        self.limit.is_none_or(|limit| match limit {
            Limit::AtMost(limit) => self.value <= limit,
            Limit::AtLeast(limit) => self.value >= limit,
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(limit) => write!(f, "at most {limit}"),
            Self::AtLeast(limit) => write!(f, "at least {limit}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn met(figures: &[Figure]) -> Vec<bool> {
        figures.iter().map(Figure::is_met).collect()
    }

    #[test]
    fn one_instruction_over_misses_a_budget() -> Result<()> {
        let output =
            " c8 offset keyed\n 190 libm keyed\n c9 offset seeded\n 191 libm seeded\n 1 self-test";
        assert_eq!(
            met(&Budgets::CORTEX_M4F.instructions(output)?),
            [true, true, false, true, true]
        );
        assert_eq!(met(&Budgets::CORTEX_M0.instructions(output)?), [true, true, true, false, true]);
        assert!(Budgets::RV32.instructions(" c8 offset keyed\n").is_err());
        Ok(())
    }

    #[test]
    fn the_deepest_level_decides_the_stack() {
        let tour = " 1001 stack for a fill wide\n 10 stack for a fill narrow\n";
        let figures = stack(tour, None);
        assert_eq!(met(&figures), [false]);
        assert_eq!(figures[0].what, "stack for a fill (wide)");
    }
}
