//! Every number that the tuning range shows. The page's script only lays them out and draws.
//!
//! A call reads its inputs from the page by name, writes its results back by name, and keeps
//! nothing. The inputs have the names and units of a link's keys.

#![no_std]
#![allow(clippy::result_large_err, reason = "it is the library's own error")]

extern crate alloc;

mod arsenal;
mod bloom;
mod describe;
mod directions;
mod falloff;
mod files;
mod firing;
mod force;
mod inherit;
mod lists;
mod memo;
mod methods;
mod moment;
mod page;
mod points;
mod shot_hits;
mod spray;
mod stance;
mod tally;
mod target;
mod terms;
mod text;
mod timeline;
mod tuning;
mod units;
mod upgrade;
mod version_1;
mod words;

macro_rules! export {
    ($($name:ident => $call:path,)+) => {$(
        // SAFETY: The module is linked with nothing else that has these names.
        #[unsafe(no_mangle)]
        extern "C" fn $name() {
            if let Err(error) = $call() {
                page::Refusal::from(error).tell();
            }
        }
    )+};
}

export! {
    describe_format => describe::format,
    describe_weapon => describe::weapon,
    describe_parents => inherit::describe,
    describe_firing => describe::firing,
    measure_spread => describe::spread,
    write_version_1_file => version_1::write_file,
    upgrade_file => upgrade::write_file,
    outline_file => text::outline,
    edit_file => text::edit,
    read_amounts => words::read_amounts,
    read_unit => words::read_unit,
    convert_amount => terms::convert,
    plot_list => lists::plot,
    move_entry => lists::move_entry,
    lay_out_table => lists::lay_out_table,
    lay_out_curve => lists::lay_out_curve,
    measure_timeline => timeline::measure,
    plot_timeline => timeline::plot,
    measure_bloom => bloom::measure,
    fire_group => firing::fire_group,
    fire_shot => firing::fire_shot,
    send_event => firing::send_event,
    read_next_shot => firing::read_next_shot,
    plot_falloff => falloff::plot,
    find_even_odds => falloff::find_even_odds,
    fingerprint => arsenal::fingerprint,
    name_parents => arsenal::name_parents,
    review_files => arsenal::review,
    describe_course => arsenal::describe_course,
    measure_stances => arsenal::measure_stances,
    sample_directions => directions::sample,
    measure_direction_luck => directions::measure_luck,
    run_directions => directions::run,
    measure_points => points::measure,
}

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
