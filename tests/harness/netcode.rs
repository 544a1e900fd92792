//! The netcode demo agrees with itself, and notices when it does not.

use anyhow::Result;
use xtask::cc::Program;
use xtask::process;

use crate::demo::{self, numbers};
use crate::{library, products, scratch};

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
    for label in ["Frames:", "Snapshots:", "Lies about time:"] {
        assert!(matches!(figures(label)[..], [count, 0.0] if count > 0.0), "{output}");
    }

    // The files give a rim of 2 degrees x 0.9. A run adds 2, and the scope leaves a tenth.
    let [running, raising, aiming, firing, spraying] =
        ["0 ", "800 ", "1000 ", "1200 ", "1800 "].map(figures);
    let pixels = |degrees: f64| {
        let share_of_rim = (-2.0 * (1.0 - 0.95 * (1.0 - (-4.5_f64).exp())).ln()).sqrt() / 3.0;
        degrees.to_radians().tan() * share_of_rim * 540.0 / 30_f64.to_radians().tan()
    };
    assert!((running[2] / pixels(3.8) - 1.0).abs() < 0.01, "{output}");
    assert!((aiming[2] / pixels(0.18) - 1.0).abs() < 0.03, "{output}");
    assert_eq!([running[1], raising[1], aiming[1]], [0.0, 0.5, 1.0], "{output}");
    // The camera rises from where it was, though a quarter of the kick is in the aim at once.
    assert!(firing[3].abs() < 1e-4 && spraying[3] > 0.03, "{output}");

    for (flag, complaint) in
        [("--no-rollback", "disagree on the bullets"), ("--trust-times", "lie about the time")]
    {
        let broken = process::attempt(demo::command("netcode", None, &folder)?.arg(flag))?;
        assert!(!broken.status.success());
        assert!(String::from_utf8(broken.stderr)?.contains(complaint));
    }
    Ok(())
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn fused_multiplies_change_none_of_ten_thousand_shots() -> Result<()> {
    let output = |compiler: &str, flags: &str| {
        let program = Program {
            compiler: Some(compiler.into()),
            flags: flags.split(' ').map(String::from).collect(),
            ..xtask::demo::program("netcode")?
        };
        let folder = products(&format!("netcode{}", flags.replace([' ', '='], "")));
        let executable = program.build_cached(library(), &folder)?;
        process::output(xtask::demo::launch(&executable, &folder).arg("--long"))
    };
    let plain = output("g++", "-O1")?;
    assert_eq!(numbers(&plain.replace(',', ""), "Shots:")[0], 10_000.0, "{plain}");
    // Arm always has FMA, and an old x86 cannot run it.
    #[cfg(target_arch = "x86_64")]
    let needs_flag = is_x86_feature_detected!("fma");
    #[cfg(not(target_arch = "x86_64"))]
    let needs_flag = false;
    let fused = format!("-O2 {}-ffp-contract=fast", if needs_flag { "-mfma " } else { "" });
    for compiler in ["g++", "clang++"] {
        assert_eq!(output(compiler, &fused)?, plain, "{compiler} {fused}");
    }
    Ok(())
}
