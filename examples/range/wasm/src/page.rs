//! Named values, to and from the page. The other half is script/library.js.

use scattershot::Error;

// Each pointer is followed by its length.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn read_numbers(name: *const u8, _: usize, room: *mut f64, _: usize) -> usize;
    fn is_choice(name: *const u8, _: usize, choice: *const u8, _: usize) -> bool;
    fn write_numbers(name: *const u8, _: usize, values: *const f64, _: usize);
    fn write_refusal(argument: *const u8, _: usize, message: *const u8, _: usize);
}

/// Reads a list into `room`, and gives the part that it filled.
pub fn list<'a>(name: &str, room: &'a mut [f64]) -> &'a [f64] {
    // SAFETY: The page reads the name, and writes no more numbers than there is room for.
    let count = unsafe { read_numbers(name.as_ptr(), name.len(), room.as_mut_ptr(), room.len()) };
    &room[..count]
}

/// A list of known length, unless the page has none yet.
pub fn array<const N: usize>(name: &str) -> Option<[f64; N]> {
    list(name, &mut [0.0; N]).try_into().ok()
}

/// A number that the page must give.
pub fn number(name: &str) -> f64 {
    array::<1>(name).expect("the page gives every number that a call reads")[0]
}

/// A number, rounded to the library's precision.
pub fn float(name: &str) -> f32 {
    number(name) as f32
}

/// Whether the setting `name` is `choice`.
pub fn chose(name: &str, choice: &str) -> bool {
    // SAFETY: The page only reads the two strings.
    unsafe { is_choice(name.as_ptr(), name.len(), choice.as_ptr(), choice.len()) }
}

/// Adds to the result called `name`. Every `f32` arrives exactly.
pub fn write<T: Into<f64>, const N: usize>(name: &str, values: [T; N]) {
    let values = values.map(Into::into);
    // SAFETY: The page only reads the name and the values.
    unsafe { write_numbers(name.as_ptr(), name.len(), values.as_ptr(), N) }
}

/// Fails the call.
pub fn refuse(error: Error) {
    let (argument, message) = (error.argument(), error.cause().message().to_bytes());
    // SAFETY: The page only reads the two strings.
    unsafe { write_refusal(argument.as_ptr(), argument.len(), message.as_ptr(), message.len()) }
}
