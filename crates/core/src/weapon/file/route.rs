//! The names of files, as paths that need no file system.

use crate::text::{Piece, Sink};

/// A path from a folder. Two are equal if they have the same steps, once `.` and `..` are taken.
#[derive(Clone, Copy)]
pub struct Route<'n> {
    /// A file in the folder.
    from: &'n [u8],
    path: &'n [u8],
}

impl<'n> Route<'n> {
    /// From wherever the caller's names start.
    pub fn to(path: &'n [u8]) -> Self {
        Self { from: &[], path }
    }

    /// From the folder of the file `from`.
    pub fn beside(from: &'n [u8], path: &'n [u8]) -> Self {
        Self { from, path }
    }

    /// Any other would not hold on another machine.
    pub fn is_relative(path: &[u8]) -> bool {
        path.first().is_some_and(|first| !is_separator(first))
            && !path.iter().any(|byte| *byte == b':' || byte.is_ascii_control())
    }

    /// How many separators it starts with: 1 for the root, and 2 for a share on Windows.
    fn roots(self) -> usize {
        let start = if self.from.is_empty() { self.path } else { self.from };
        start.iter().take(2).take_while(|it| is_separator(it)).count()
    }

    /// Its steps from the last to the first, which needs no buffer.
    fn steps_back(self) -> impl Iterator<Item = &'n [u8]> {
        let mut steps =
            self.path.rsplit(is_separator).chain(self.from.rsplit(is_separator).skip(1));
        let mut ups = 0_usize;
        core::iter::from_fn(move || {
            for step in &mut steps {
                match step {
                    b"" | b"." => {}
                    b".." => ups += 1,
                    _ if ups > 0 => ups -= 1,
                    step => return Some(step),
                }
            }
            ups = ups.checked_sub(1)?;
            Some(b"..")
        })
    }
}

impl PartialEq for Route<'_> {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        self.roots() == other.roots() && self.steps_back().eq(other.steps_back())
    }
}

/// With `/` between its steps, which every system takes.
impl Piece for Route<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        (0..self.roots()).for_each(|_| to("/"));
        for back in (0..self.steps_back().count()).rev() {
            let step = self.steps_back().nth(back).unwrap_or_default();
            to(str::from_utf8(step).unwrap_or("?"));
            to(if back == 0 { "" } else { "/" });
        }
    }
}

fn is_separator(byte: &u8) -> bool {
    matches!(byte, b'/' | b'\\')
}
