//! The format of saved bytes.

/// The manual's format, written out apart from the library's code.
pub fn record(version: u16, kind: u16, payload: &[u64]) -> Vec<u8> {
    let mut bytes = [&b"SCTS"[..], &version.to_le_bytes(), &kind.to_le_bytes()].concat();
    bytes.extend(payload.iter().flat_map(|word| word.to_le_bytes()));
    let checksum = bytes.as_chunks().0.iter().fold(0_u64, |sum, &chunk| {
        let z = sum.wrapping_add(u64::from_le_bytes(chunk)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    });
    bytes.extend(checksum.to_le_bytes());
    bytes
}
