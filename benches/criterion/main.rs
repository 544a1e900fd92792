//! Criterion benchmarks of the Rust API. `cargo bench --bench samplers -- fill/` runs some of them.
//!
//! They track changes to this library. `cargo xtask bench` compares it with others.

mod answers;
mod check;
mod classic;
mod even;
mod fills;
mod scene;
mod singles;
mod whole_shots;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    // Each iteration is so short that a fraction of criterion's usual time holds plenty.
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .nresamples(10_000)
        .configure_from_args();
    whole_shots::bench(&mut criterion);
    singles::bench(&mut criterion);
    fills::bench(&mut criterion);
    even::bench(&mut criterion);
    answers::bench(&mut criterion);
    classic::bench(&mut criterion);
    check::bench(&mut criterion);
    criterion.final_summary();
}
