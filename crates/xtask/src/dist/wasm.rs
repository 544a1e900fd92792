//! Making a WebAssembly object fit older toolchains.
//!
//! LLVM 20 gave names to parts of two features. Emscripten passes every name in an object on to its
//! optimiser, which before version 4 refuses those two. Beside the whole feature they add nothing.

use anyhow::{Context, Result};

const HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: u8 = 0;
const FEATURES: &[u8] = b"target_features";

/// Each part, and the feature that includes it.
const PARTS: [(&[u8], &[u8]); 2] =
    [(b"bulk-memory-opt", b"bulk-memory"), (b"call-indirect-overlong", b"reference-types")];

/// The object without those names. Any other kind of object is unchanged.
pub fn without_redundant_features(object: Vec<u8>) -> Result<Vec<u8>> {
    let Some(sections) = object.strip_prefix(HEADER) else { return Ok(object) };
    rewrite_sections(sections).context("cannot read the WebAssembly object")
}

fn rewrite_sections(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut object = HEADER.to_vec();
    while !rest.is_empty() {
        let start = rest;
        let (kind, mut body) = take_entry(&mut rest)?;
        if kind == CUSTOM_SECTION && take_bytes(&mut body)? == FEATURES {
            let body = [with_length(FEATURES), rewrite_features(body)?].concat();
            object.extend(entry(kind, &body));
        } else {
            object.extend(&start[..start.len() - rest.len()]);
        }
    }
    Some(object)
}

fn rewrite_features(mut list: &[u8]) -> Option<Vec<u8>> {
    let count = take_number(&mut list)?;
    let features = (0..count).map(|_| take_entry(&mut list)).collect::<Option<Vec<_>>>()?;
    let is_redundant = |sign, name| {
        PARTS.iter().any(|&(part, whole)| part == name && features.contains(&(sign, whole)))
    };
    let kept = features.iter().filter(|&&(sign, name)| !is_redundant(sign, name));
    let entries: Vec<_> = kept.map(|&(sign, name)| entry(sign, name)).collect();
    Some([number(entries.len()), entries.concat()].concat())
}

/// Sections and features both are a byte, a length, and that many bytes.
fn take_entry<'a>(rest: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    Some((*rest.split_off_first()?, take_bytes(rest)?))
}

fn take_bytes<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(rest)?;
    rest.split_off(..length)
}

/// LEB128: seven bits a byte, lowest first.
fn take_number(rest: &mut &[u8]) -> Option<usize> {
    let last = rest.iter().position(|byte| byte & 0x80 == 0)?;
    Some(
        rest.split_off(..=last)?.iter().rfold(0, |high, byte| high << 7 | usize::from(byte & 0x7f)),
    )
}

fn entry(first: u8, bytes: &[u8]) -> Vec<u8> {
    [vec![first], with_length(bytes)].concat()
}

fn with_length(bytes: &[u8]) -> Vec<u8> {
    [&number(bytes.len()), bytes].concat()
}

fn number(value: usize) -> Vec<u8> {
    let low = (value & 0x7f) as u8;
    if value < 0x80 { vec![low] } else { [vec![low | 0x80], number(value >> 7)].concat() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_goes_only_beside_its_whole_feature() -> Result<()> {
        let code = [&[10, 0x82, 0x81, 0][..], &[7; 130]].concat();
        let object = |features: &[u8]| [HEADER, &code, features].concat();
        let before = object(
            b"\0\x47\x0ftarget_features\x03+\x0bbulk-memory+\x0fbulk-memory-opt\
              +\x16call-indirect-overlong",
        );
        let after =
            object(b"\0\x36\x0ftarget_features\x02+\x0bbulk-memory+\x16call-indirect-overlong");
        assert!(without_redundant_features(before[..before.len() - 1].to_vec()).is_err());
        assert_eq!(without_redundant_features(before)?, after);
        Ok(())
    }
}
