//! Saved bytes: a header, a value's words and a checksum, each a little-endian `u64`.

use crate::rng::absorb;
use crate::{Cause, Error, Keyed, Seeded};

/// Room for any saved generator or weapon state. It may grow in a later version.
pub const MAX_SAVED_BYTES: usize = 272;

const MAGIC: [u8; 4] = *b"SCTS";

/// One version of one kind of record. Each kind counts its own versions. Every one is read.
#[derive(Clone, Copy)]
pub struct Format {
    kind: u16,
    version: u16,
}

impl Format {
    const KEYED_1: Self = Self { kind: 1, version: 1 };
    const SEEDED_1: Self = Self { kind: 2, version: 1 };
    pub const WEAPON_STATE_1: Self = Self { kind: 3, version: 1 };
    pub const WEAPON_STATE_2: Self = Self { kind: 3, version: 2 };
    pub const WEAPON_STATE_3: Self = Self { kind: 3, version: 3 };

    const ALL: &[Self] = &[
        Self::KEYED_1,
        Self::SEEDED_1,
        Self::WEAPON_STATE_1,
        Self::WEAPON_STATE_2,
        Self::WEAPON_STATE_3,
    ];

    /// Whether `bytes` have its header.
    pub fn starts(self, bytes: &[u8]) -> bool {
        bytes.first_chunk().map(|&header| u64::from_le_bytes(header)) == Some(self.header())
    }

    const fn header(self) -> u64 {
        (self.kind as u64) << 48 | (self.version as u64) << 32 | u32::from_le_bytes(MAGIC) as u64
    }

    /// Whether it is past the last version of its kind that is known here. Every kind starts at 1.
    fn is_newer(self) -> bool {
        let covers = |known: &Self| known.kind == self.kind && known.version >= self.version;
        self.version > 1 && !Self::ALL.iter().any(covers)
    }
}

/// Each step is one to one, so any damage within one word is certain to show.
fn checksum(format: Format, words: &[u64]) -> u64 {
    words.iter().copied().fold(absorb(0, format.header()), absorb)
}

const fn refusal(cause: Cause) -> Error {
    Error::new("bytes", cause)
}

pub fn write(format: Format, words: &[u64], bytes: &mut [u8]) -> Result<usize, Error> {
    let chunks = bytes.as_chunks_mut().0;
    let chunks = chunks.get_mut(..words.len() + 2).ok_or(refusal(Cause::TooShort))?;
    let record =
        [format.header()].into_iter().chain(words.iter().copied()).chain([checksum(format, words)]);
    chunks.iter_mut().zip(record).for_each(|(chunk, word)| *chunk = word.to_le_bytes());
    Ok(size_of_val(chunks))
}

/// The version is read before the checksum, since a newer format may put that elsewhere.
pub fn read(format: Format, bytes: &[u8], words: &mut [u64]) -> Result<(), Error> {
    let mut chunks = bytes.as_chunks().0.iter();
    let mut next =
        || chunks.next().map(|&chunk| u64::from_le_bytes(chunk)).ok_or(refusal(Cause::TooShort));

    let found = next()?;
    let (kind, version) = ((found >> 48) as u16, (found >> 32) as u16);
    if (found as u32).to_le_bytes() != MAGIC || version == 0 {
        return Err(refusal(Cause::Damaged));
    } else if (Format { kind, version }).is_newer() {
        return Err(refusal(Cause::Newer));
    } else if found != format.header() {
        return Err(refusal(Cause::WrongKind));
    }
    for word in &mut *words {
        *word = next()?;
    }
    if next()? == checksum(format, words) { Ok(()) } else { Err(refusal(Cause::Damaged)) }
}

impl Keyed {
    /// Writes 24 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`] will do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(Format::KEYED_1, &[self.state()], bytes)
    }

    /// The stream that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut state = [0];
        read(Format::KEYED_1, bytes, &mut state).map(|()| Self::from_state(state[0]))
    }
}

impl Seeded {
    /// Writes 48 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`] will do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(Format::SEEDED_1, &self.state(), bytes)
    }

    /// The generator that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut state = [0; 4];
        read(Format::SEEDED_1, bytes, &mut state)?;
        Self::from_state(state).ok_or(refusal(Cause::Damaged))
    }
}
