//! Every number that the tuning range shows. The page's script only lays them out and draws.
//!
//! A call reads its inputs from the page by name, writes its results back by name, and keeps
//! nothing. The inputs have the names and units of a link's keys.

#![no_std]

mod bloom;
mod directions;
mod falloff;
mod firing;
mod methods;
mod page;
mod points;
mod shot_hits;
mod size;
mod tally;
mod target;
mod tuning;
mod units;

macro_rules! export {
    ($($name:ident => $call:path,)+) => {$(
        // SAFETY: The module is linked with nothing else that has these names.
        #[unsafe(no_mangle)]
        extern "C" fn $name() {
            if let Err(error) = $call() {
                page::refuse(error);
            }
        }
    )+};
}

export! {
    describe_weapon => tuning::describe,
    convert_size => size::convert,
    measure_bloom => bloom::measure,
    fire_group => firing::fire_group,
    fire_shot => firing::fire_shot,
    read_next_shot => firing::read_next_shot,
    plot_falloff => falloff::plot,
    find_even_odds => falloff::find_even_odds,
    sample_directions => directions::sample,
    measure_direction_luck => directions::measure_luck,
    run_directions => directions::run,
    measure_points => points::measure,
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
