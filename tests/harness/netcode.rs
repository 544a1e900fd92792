//! The netcode demo agrees with itself, and notices when it does not.

use anyhow::Result;
use xtask::cc::Program;
use xtask::{demo, process};

use crate::{library, scratch};

#[test]
fn the_client_and_the_server_agree_only_with_rollback() -> Result<()> {
    let folder = scratch("netcode")?;
    let executable = demo::program("netcode")?.build(library(), &folder.join("netcode"))?;

    let output = process::output(&mut demo::launch(&executable, &folder))?;
    assert!(output.ends_with("Every hit is identical.\n"), "{output}");
    assert!(!output.contains("client   0,"), "a weapon never hit:\n{output}");

    let broken = process::attempt(demo::launch(&executable, &folder).arg("--no-rollback"))?;
    assert!(!broken.status.success());
    assert!(String::from_utf8(broken.stderr)?.contains("disagree on the hits"));
    Ok(())
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn gcc_and_clang_print_the_same() -> Result<()> {
    let folder = scratch("netcode_compilers")?;
    let output = |compiler: &str| {
        let program = Program { compiler: Some(compiler.into()), ..demo::program("netcode")? };
        let executable = program.build(library(), &folder.join(compiler))?;
        process::output(&mut demo::launch(&executable, &folder))
    };
    assert_eq!(output("g++")?, output("clang++")?);
    Ok(())
}
