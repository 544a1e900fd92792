//! Messages without `core::fmt`, which would bring its panic paths into the C library.

use core::fmt;

/// Takes a message piece by piece.
pub type Sink<'a> = &'a mut dyn FnMut(&str);

/// A piece of a message.
pub trait Piece {
    /// Hands its text over.
    fn write(self, to: Sink<'_>);
}

impl Piece for &str {
    fn write(self, to: Sink<'_>) {
        to(self);
    }
}

impl Piece for u32 {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        to(itoa::Buffer::new().format(self));
    }
}

impl Piece for usize {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        to(itoa::Buffer::new().format(self));
    }
}

/// The fewest digits that read back as the same float, in any locale.
#[inline(never)]
fn digits(number: impl zmij::Float, to: Sink<'_>) {
    let mut buffer = zmij::Buffer::new();
    let digits = buffer.format(number);
    to(digits.strip_suffix(".0").unwrap_or(digits));
}

impl Piece for f32 {
    fn write(self, to: Sink<'_>) {
        digits(self, to);
    }
}

impl Piece for f64 {
    fn write(self, to: Sink<'_>) {
        digits(self, to);
    }
}

/// In brackets, as JSON has it.
impl<T: Piece + Copy> Piece for &[T] {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        to("[");
        for (index, &item) in self.iter().enumerate() {
            to(if index == 0 { "" } else { ", " });
            item.write(to);
        }
        to("]");
    }
}

impl<T: Piece + Copy> Piece for [T; 2] {
    fn write(self, to: Sink<'_>) {
        self.as_slice().write(to);
    }
}

/// Writes each [`Piece`] to a [`Sink`].
macro_rules! say {
    ($to:expr, $($piece:expr),+) => {{
        $($crate::text::Piece::write($piece, $to);)+
    }};
}
pub(crate) use say;

/// Implements `Display` from a function that writes to a [`Sink`].
pub fn display(f: &mut fmt::Formatter<'_>, write: impl FnOnce(Sink<'_>)) -> fmt::Result {
    let mut result = Ok(());
    write(&mut |piece| result = result.and_then(|()| f.write_str(piece)));
    result
}

/// A function that writes to a [`Sink`], as something to print.
pub struct Shown<F>(pub F);

impl<F: Fn(Sink<'_>)> fmt::Display for Shown<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(f, &self.0)
    }
}
