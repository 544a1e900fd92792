//! The netcode demo agrees with itself, and notices when it does not.

use anyhow::Result;
use xtask::process;

use crate::demo::{self, numbers};
use crate::scratch;

#[test]
fn the_client_and_the_server_agree_only_with_rollback_and_checked_times() -> Result<()> {
    let folder = scratch("netcode")?;
    let output = process::output(&mut demo::command("netcode", None, &folder)?)?;
    assert!(output.ends_with("Every bullet is identical.\n"), "{output}");

    let figures = |label| numbers(&output.replace(',', ""), label);
    for label in ["Packets lost:", "Shots:", "Landings:", "Rollbacks:"] {
        let counts = figures(label);
        assert!(!counts.is_empty() && !counts.contains(&0.0), "nothing was shown:\n{output}");
    }
    for label in ["Changes of stance:", "Snapshots:", "Lies about time:"] {
        assert!(matches!(figures(label)[..], [count, 0.0] if count > 0.0), "{output}");
    }

    for (flag, complaint) in
        [("--no-rollback", "disagree on the bullets"), ("--trust-times", "lie about the time")]
    {
        let broken = process::attempt(demo::command("netcode", None, &folder)?.arg(flag))?;
        assert!(!broken.status.success());
        assert!(String::from_utf8(broken.stderr)?.contains(complaint));
    }
    Ok(())
}
