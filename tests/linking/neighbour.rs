//! Another team's Rust library, which allocates, formats, panics and unwinds.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: u32) -> u32 {
    let digits = || {
        assert!(number != 0);
        number.to_string().len() as u32
    };
    std::panic::catch_unwind(digits).unwrap_or(0)
}
