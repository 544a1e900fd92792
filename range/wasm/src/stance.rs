//! The inputs that the page gives a weapon. Those that it does not take are ignored.

use core::ffi::CStr;

use scattershot::Error;
use scattershot::weapon::{InputInfo, State, Weapon};

use crate::page;

/// A stance is taken this long before the first shot, which no blend outlasts.
pub const SETTLING_US: i64 = 60_000_000;

/// Each of the table of `inputs` that is not 0, in the order of their names.
pub fn held(weapon: &Weapon) -> impl Iterator<Item = (&CStr, f32)> {
    weapon.inputs().filter_map(|input| {
        let row =
            (0..page::rows("inputs")).find(|&row| is_named(input.name, "inputs", [row, 0]))?;
        let value = within(input, page::number_in("inputs", [row, 1]));
        (value != 0.0).then_some((input.name, value))
    })
}

/// At rest, in that stance, from time 0 on.
pub fn settled(weapon: &Weapon) -> Result<State, Error> {
    let mut state = State::default();
    for (name, value) in held(weapon) {
        weapon.set_input(&mut state, -SETTLING_US, name.to_bytes(), value)?;
    }
    Ok(state)
}

/// An edit may take away the curve that a value was meant for.
pub fn within(input: InputInfo<'_>, value: f64) -> f32 {
    (if input.has_curve { value } else { value.clamp(0.0, 1.0) }) as f32
}

/// Whether a cell of a table has this name.
pub fn is_named(name: &CStr, table: &str, place: [usize; 2]) -> bool {
    page::cell(table, place, &mut [0; page::MAX_WORDS]) == name.to_bytes()
}
