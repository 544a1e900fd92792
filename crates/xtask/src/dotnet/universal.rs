//! Joining macOS libraries into one, as `lipo` would. Only a Mac comes with that tool.

use anyhow::{Context, Result};
use object::LittleEndian;
use object::macho::{FAT_MAGIC, MachHeader64};
use object::read::macho::MachHeader;

/// Each library starts on a page, which on Apple's processors is 2^14 bytes.
const PAGE_BITS: u32 = 14;

/// A table of the libraries, which are for different processors, and then each of them unchanged.
pub fn join(libraries: &[&[u8]]) -> Result<Vec<u8>> {
    let mut table = vec![FAT_MAGIC, libraries.len().try_into()?];
    // Room for the table.
    let mut joined = vec![0; 1 << PAGE_BITS];
    for &library in libraries {
        let header = MachHeader64::parse(library, 0).context("it is not a library for macOS")?;
        joined.resize(joined.len().next_multiple_of(1 << PAGE_BITS), 0);
        table.extend([header.cputype(LittleEndian), header.cpusubtype(LittleEndian)]);
        table.extend([joined.len().try_into()?, library.len().try_into()?, PAGE_BITS]);
        joined.extend(library);
    }
    let table: Vec<_> = table.into_iter().flat_map(u32::to_be_bytes).collect();
    joined[..table.len()].copy_from_slice(&table);
    Ok(joined)
}
