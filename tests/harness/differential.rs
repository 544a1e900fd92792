//! A short run of the program in tests/differential, against hashes recorded from the release.

use anyhow::Result;
use xtask::catalogue;
use xtask::compat::driver::Driver;
use xtask::compat::record;

use crate::programs;

#[test]
fn every_released_function_gives_the_releases_results() -> Result<()> {
    record::check(&Driver(programs::build(&catalogue::differential()?, "differential")?))
}
