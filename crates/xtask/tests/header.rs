//! The committed header against the ffi crate.

#[test]
fn header_is_up_to_date() -> anyhow::Result<()> {
    xtask::header::check()
}
