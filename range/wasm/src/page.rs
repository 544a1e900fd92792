//! Named values, to and from the page. The other half is script/library.js.

use core::fmt::{self, Display, Write};

use scattershot::Error;
use scattershot::internal::Sink;
use scattershot::weapon::{FileError, MAX_FILE_BYTES};

/// Room for a path, a key or a unit.
pub const MAX_WORDS: usize = 1024;

// Each pointer is followed by its length.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn read_numbers(name: *const u8, _: usize, room: *mut f64, _: usize) -> usize;
    fn is_choice(name: *const u8, _: usize, choice: *const u8, _: usize) -> bool;
    fn write_numbers(name: *const u8, _: usize, values: *const f64, _: usize);
    fn read_bytes(name: *const u8, _: usize, room: *mut u8, _: usize) -> usize;
    fn count_rows(name: *const u8, _: usize) -> usize;
    fn read_cell(name: *const u8, _: usize, place: &[usize; 2], room: *mut u8, _: usize) -> usize;
    fn start_text(name: *const u8, _: usize);
    fn extend_text(piece: *const u8, _: usize);
    fn refuse(argument: *const u8, _: usize);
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

/// Adds to the texts called `name`.
pub fn write_text(name: &str, text: impl Display) {
    struct Pieces<'s>(Sink<'s>);
    impl Write for Pieces<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0(piece);
            Ok(())
        }
    }
    write_pieces(name, |to| write!(Pieces(to), "{text}").expect("the page takes any text"));
}

/// The same, from a function that hands over its pieces.
pub fn write_pieces(name: &str, write: impl FnOnce(Sink<'_>)) {
    // SAFETY: The page only reads the name.
    unsafe { start_text(name.as_ptr(), name.len()) };
    // SAFETY: The page only reads the piece.
    write(&mut |piece| unsafe { extend_text(piece.as_ptr(), piece.len()) });
}

/// Reads as much of a text as fits into `room`, and gives the part that it filled.
pub fn bytes<'a>(name: &str, room: &'a mut [u8]) -> &'a [u8] {
    // SAFETY: The page reads the name, and writes no more bytes than there is room for.
    let count = unsafe { read_bytes(name.as_ptr(), name.len(), room.as_mut_ptr(), room.len()) };
    &room[..count]
}

/// How many rows a table has.
pub fn rows(name: &str) -> usize {
    // SAFETY: The page only reads the name.
    unsafe { count_rows(name.as_ptr(), name.len()) }
}

/// The same as [`bytes`], for the text at a row and a column of a table.
pub fn cell<'a>(name: &str, place: [usize; 2], room: &'a mut [u8]) -> &'a [u8] {
    // SAFETY: The page reads the name and the place, and writes no more than there is room for.
    let count =
        unsafe { read_cell(name.as_ptr(), name.len(), &place, room.as_mut_ptr(), room.len()) };
    &room[..count]
}

/// A number in a table, which the page has checked.
pub fn number_in(name: &str, place: [usize; 2]) -> f64 {
    let room = &mut [0; MAX_WORDS];
    let text = str::from_utf8(cell(name, place, room)).unwrap_or_default();
    text.trim().parse().unwrap_or_default()
}

/// What `read` makes of one or two texts, each of which may be as long as a file.
pub fn with_texts<T, const N: usize>(
    names: [&str; N],
    read: impl FnOnce([&[u8]; N]) -> Result<T, FileError>,
) -> Result<T, Refusal> {
    /// With a byte to spare, so that the library sees when a file is too long.
    static mut ROOMS: [[u8; MAX_FILE_BYTES + 1]; 2] = [[0; _]; _];
    let rooms = &raw mut ROOMS;
    // SAFETY: There is one thread, and no `read` calls this function.
    let mut rooms = unsafe { &mut *rooms }.iter_mut();
    let texts = names.map(|name| bytes(name, rooms.next().expect("there is a room for each")));
    Ok(read(texts)?)
}

/// Why a call failed.
pub enum Refusal {
    Argument(Error),
    /// Its message, with and without its place, is in the texts called `refusal`.
    File,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Argument(error)
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        write_text("refusal", error.message());
        write_text("refusal", error.detail());
        Self::File
    }
}

impl Refusal {
    /// Fails the call.
    pub fn tell(self) {
        let argument = match self {
            Self::Argument(error) => {
                write_text("refusal", error.cause().message().to_str().unwrap_or_default());
                error.argument()
            }
            Self::File => "file",
        };
        // SAFETY: The page only reads the string.
        unsafe { refuse(argument.as_ptr(), argument.len()) }
    }
}
