//! The netcode demo agrees with itself, and notices when it does not.

use anyhow::Result;
use xtask::process;

use crate::{demo, scratch};

#[test]
fn the_client_and_the_server_agree_only_with_rollback() -> Result<()> {
    let folder = scratch("netcode")?;
    let output = process::output(&mut demo::command("netcode", None, &folder)?)?;
    assert!(output.ends_with("Every hit is identical.\n"), "{output}");
    assert!(!output.contains("client   0,"), "a weapon never hit:\n{output}");

    let broken = process::attempt(demo::command("netcode", None, &folder)?.arg("--no-rollback"))?;
    assert!(!broken.status.success());
    assert!(String::from_utf8(broken.stderr)?.contains("disagree on the hits"));
    Ok(())
}
