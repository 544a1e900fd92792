//! The demo of an AI behind cover and a mortar's footprint.

use anyhow::Result;
use xtask::process;

use crate::demo::{command, numbers};
use crate::scratch;

#[test]
fn the_ai_waits_for_its_chance_and_the_footprint_is_wide() -> Result<()> {
    let output = process::output(&mut command("cover", None, &scratch("cover")?)?)?;
    let ticks = output.lines().filter(|line| line.contains(" ms  "));
    let ticks: Vec<_> = ticks.map(|line| (numbers(line, "")[1], line.contains("fires"))).collect();
    assert!(ticks.iter().all(|&(chance, fires)| fires == (chance >= 45.0)), "{output}");
    assert!(ticks.iter().filter(|(_, fires)| *fires).count() >= 2, "{output}");
    assert!(ticks.windows(2).all(|pair| !(pair[0].1 && pair[1].1)), "{output}");
    // Once it stands, the two errors come to 10 mrad. This is four standard errors of 256 trials.
    assert!(!ticks[2].1 && (ticks[3].0 - 48.5).abs() < 7.0, "{output}");

    let [nearest, farthest, half_width] = numbers(&output, "footprint:")[..] else {
        panic!("no footprint in:\n{output}");
    };
    // One of the outer 21 shells is within 10 degrees of any heading, and so at least 16.9 m out.
    for reach in [100.0 - nearest, farthest - 100.0, half_width] {
        assert!((16.9..18.0).contains(&reach), "{output}");
    }
    assert_eq!(numbers(&output, "the spread times the range:"), [0.73]);
    Ok(())
}
