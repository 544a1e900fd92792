//! `scattershot check` on a folder of a thousand files, from the disk's cache.

use std::fs;
use std::time::Duration;

use clap::Parser;
use criterion::{Criterion, SamplingMode};
use scattershot_cli::Command;

const FILES: usize = 1000;

/// The largest example.
const RIFLE: &str = include_str!("../../examples/weapons/tactical-rifle.json");
/// The one with the most parents and modifiers.
const AK: &str = include_str!("../../examples/counter-strike/ak47.json");
const PARENTS: [(&str, &str); 3] = [
    ("rifle.json", include_str!("../../examples/counter-strike/rifle.json")),
    ("automatic.json", include_str!("../../examples/counter-strike/automatic.json")),
    ("gun.json", include_str!("../../examples/counter-strike/gun.json")),
];

pub fn bench(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("check");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .measurement_time(Duration::from_secs(6));
    let misspelt = RIFLE.replace("rewind_delay", "rewind_dealy");
    for (name, text, parents) in
        [("alone", RIFLE, &[][..]), ("with_parents", AK, &PARENTS), ("misspelt", &misspelt, &[])]
    {
        group.bench_function(name, |bencher| {
            let folder = tempfile::tempdir().expect("there is a folder for temporary files");
            let write =
                |name: &str, text| fs::write(folder.path().join(name), text).expect("it has room");
            (0..FILES).for_each(|number| write(&format!("{number}.json"), text));
            parents.iter().for_each(|&(name, text)| write(name, text));
            let words = ["scattershot".as_ref(), "check".as_ref(), folder.path().as_os_str()];
            let command = Command::parse_from(words);
            assert_eq!(command.report().has_failed, name == "misspelt");
            bencher.iter(|| command.report());
        });
    }
}
