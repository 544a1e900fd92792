//! Writes the keyed generator's words to standard output, for a test battery such as dieharder.
//!
//! `words stream` follows one stream. `words events` takes the first word of consecutive events.

use scattershot::Keyed;
use scattershot::rand_core::Rng;
use std::io::{Write, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("stream") => {
            let mut rng = Keyed::new(0, 0, 0);
            write_until_closed(|_| rng.next_u64())
        }
        Some("events") => write_until_closed(|event| Keyed::new(0, 0, event).next_u64()),
        _ => {
            eprintln!("usage: words stream|events");
            ExitCode::FAILURE
        }
    }
}

fn write_until_closed(mut word_at: impl FnMut(u64) -> u64) -> ExitCode {
    let mut words = (0..).map(|index| word_at(index).to_le_bytes());
    let mut block = [[0; 8]; 8192];
    loop {
        block.iter_mut().zip(&mut words).for_each(|(slot, word)| *slot = word);
        if stdout().write_all(block.as_flattened()).is_err() {
            return ExitCode::SUCCESS;
        }
    }
}
