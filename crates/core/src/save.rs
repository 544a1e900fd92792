//! Saved bytes: a header, a value's words and a checksum, each a little-endian `u64`.

use crate::rng::absorb;
use crate::{Cause, Error, Keyed, Seeded};

/// Room for any saved generator or weapon state, in this version and every later one.
pub const MAX_SAVED_BYTES: usize = 80;

const MAGIC: [u8; 4] = *b"SCTS";
const VERSION: u16 = 1;

#[derive(Clone, Copy)]
pub enum Kind {
    Keyed = 1,
    Seeded = 2,
    WeaponState = 3,
}

const fn header(kind: Kind) -> u64 {
    (kind as u64) << 48 | (VERSION as u64) << 32 | u32::from_le_bytes(MAGIC) as u64
}

/// Each step is one to one, so any damage within one word is certain to show.
fn checksum<const N: usize>(kind: Kind, words: [u64; N]) -> u64 {
    words.into_iter().fold(absorb(0, header(kind)), absorb)
}

const fn refusal(cause: Cause) -> Error {
    Error::new("bytes", cause)
}

pub fn write<const N: usize>(
    kind: Kind,
    words: [u64; N],
    bytes: &mut [u8],
) -> Result<usize, Error> {
    const { assert!((N + 2) * 8 <= MAX_SAVED_BYTES) };
    let chunks = bytes.as_chunks_mut().0.get_mut(..N + 2).ok_or(refusal(Cause::TooShort))?;
    let record = [header(kind)].into_iter().chain(words).chain([checksum(kind, words)]);
    chunks.iter_mut().zip(record).for_each(|(chunk, word)| *chunk = word.to_le_bytes());
    Ok(size_of_val(chunks))
}

/// The version is read before the checksum, since a newer format may put that elsewhere.
pub fn read<const N: usize>(kind: Kind, bytes: &[u8]) -> Result<[u64; N], Error> {
    let mut chunks = bytes.as_chunks().0.iter();
    let mut next =
        || chunks.next().map(|&chunk| u64::from_le_bytes(chunk)).ok_or(refusal(Cause::TooShort));

    let found = next()?;
    let version = (found >> 32) as u16;
    if (found as u32).to_le_bytes() != MAGIC || version == 0 {
        return Err(refusal(Cause::Damaged));
    } else if version > VERSION {
        return Err(refusal(Cause::Newer));
    } else if found != header(kind) {
        return Err(refusal(Cause::WrongKind));
    }
    let mut words = [0; N];
    for word in &mut words {
        *word = next()?;
    }
    if next()? == checksum(kind, words) { Ok(words) } else { Err(refusal(Cause::Damaged)) }
}

impl Keyed {
    /// Writes 24 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`] will do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(Kind::Keyed, [self.state()], bytes)
    }

    /// The stream that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        read(Kind::Keyed, bytes).map(|[state]| Self::from_state(state))
    }
}

impl Seeded {
    /// Writes 48 bytes that are the same on every target, and returns their number.
    ///
    /// # Errors
    ///
    /// `bytes` is too short, and is left alone. [`MAX_SAVED_BYTES`] will do.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        write(Kind::Seeded, self.state(), bytes)
    }

    /// The generator that [`save`](Self::save) wrote at the start of `bytes`.
    ///
    /// # Errors
    ///
    /// The data is short, damaged, from a newer version or of another kind.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_state(read(Kind::Seeded, bytes)?).ok_or(refusal(Cause::Damaged))
    }
}
