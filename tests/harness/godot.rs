//! The add-on inside the real engine, in projects outside the checkout. `.ci/run godot` runs these.
//!
//! `GODOT` names the editor, unless it is `godot` on the `PATH`. `GODOT_TEMPLATE` names a release
//! export template, unless the editor has its own installed.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use xtask::cc::Program;
use xtask::{files, process, workspace};

use crate::project::Project;
use crate::{library, products};

/// A test that stops short still ends, since the engine quits after this many frames.
const HEADLESS: &str = "--headless --fixed-fps 60 --quit-after 5000";

/// The demo and the tests, as `cargo xtask godot` and the editor's first scan leave them.
struct Game(Project);

impl Game {
    fn new() -> Result<Self> {
        let game = Self::unopened()?;
        game.editor(&["--import"])?;
        Ok(game)
    }

    fn unopened() -> Result<Self> {
        let mut project = Project::new()?;
        for name in ["XDG_CACHE_HOME", "XDG_CONFIG_HOME"] {
            project.environment.push((name, project.path("home").into()));
        }
        xtask::godot::build(&project.path("game"), &[])?;
        files::copy_dir(&workspace::root().join("godot/tests"), &project.path("game/tests"))?;
        Ok(Self(project))
    }

    fn editor(&self, arguments: &[&str]) -> Result<String> {
        let godot = env::var_os("GODOT").unwrap_or_else(|| "godot".into());
        run(self.command(&godot).args(["--path", "game"]).args(arguments))
    }

    fn command(&self, program: &OsStr) -> Command {
        let mut command = self.0.command(program);
        command.args(HEADLESS.split(' '));
        command
    }

    fn suite(&self, name: &str) -> Result<String> {
        finished(self.editor(&["res://tests/run.tscn", "--", name])).context(name.to_owned())
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) -> Result<()> {
        let path = self.0.path("game").join(file);
        files::write(&path, change(files::read_text(&path)?))
    }

    fn bytes_of_cpp(&self) -> Result<String> {
        let twin = Program::new(workspace::root().join("godot/tests/twin.cpp"));
        let program = twin.build_cached(library(), &products("godot"))?;
        process::output(Command::new(program).current_dir(self.0.path("game")))
    }
}

/// What it prints, if its errors and warnings are just those that it announced.
fn run(command: &mut Command) -> Result<String> {
    let (output, errors) = process::both_outputs(command)?;
    check_complaints(&errors).with_context(|| errors.clone())?;
    Ok(output)
}

fn check_complaints(errors: &str) -> Result<()> {
    let mut expected = None;
    for line in errors.lines() {
        if let Some(words) = line.strip_prefix("EXPECT: ") {
            ensure!(expected.replace(words).is_none(), "nothing was said before `{line}`");
        } else if line.contains("ERROR:") || line.contains("WARNING:") {
            ensure!(expected.take().is_some_and(|words| line.contains(words)), "it said `{line}`");
        }
    }
    expected.map_or(Ok(()), |words| bail!("it never said `{words}`"))
}

fn finished(output: Result<String>) -> Result<String> {
    let output = output?;
    let count = output.lines().find_map(|line| line.strip_prefix("checks: "));
    ensure!(count.is_some_and(|count| count != "0"), "it did not finish:\n{output}");
    Ok(output)
}

fn assert_same_bytes(script: &str, cpp: &str) {
    let lines: Vec<_> = script.lines().filter(|line| line.starts_with("bytes ")).collect();
    for (index, (ours, theirs)) in lines.iter().zip(cpp.lines()).enumerate() {
        assert_eq!(*ours, theirs, "line {index}");
    }
    assert!(lines.len() == cpp.lines().count() && lines.len() > 600);
}

#[test]
fn only_complaints_that_were_announced_pass() {
    assert!(check_complaints("EXPECT: rate\nERROR: no rate\n  at: x").is_ok());
    for errors in ["SCRIPT ERROR: x", "EXPECT: a", "EXPECT: a\nERROR: b", "EXPECT: a\nEXPECT: a"] {
        assert!(check_complaints(errors).is_err(), "{errors}");
    }
}

#[test]
#[ignore = "needs Godot 4"]
fn a_script_fires_the_bits_of_cpp() -> Result<()> {
    let game = Game::unopened()?;
    let (ours, theirs) = (game.suite("twin")?, game.bytes_of_cpp()?);
    assert_same_bytes(&ours, &theirs);
    Ok(())
}

#[test]
#[ignore = "needs Godot 4"]
fn the_suites_pass() -> Result<()> {
    let game = Game::new()?;
    for name in ["gun", "random", "weapon", "refusals", "bad_arguments", "demo"] {
        game.suite(name)?;
    }
    assert!(game.editor(&["--script", "bench.gd"])?.contains("A weapon's shot"));
    Ok(())
}

#[test]
#[ignore = "needs Godot 4"]
fn a_designer_edits_a_weapon_in_the_editor() -> Result<()> {
    let game = Game::new()?;
    let plugin = "[editor_plugins]\nenabled=PackedStringArray(\"res://tests/plugin.cfg\")\n";
    game.edit("project.godot", |settings| settings + plugin)?;
    finished(game.editor(&["--editor"])).map(drop)
}

#[test]
#[ignore = "needs Godot 4, and its export template for Linux"]
fn an_exported_game_has_its_weapons() -> Result<()> {
    let game = Game::new()?;
    let presets = files::read_text(&game.0.path("game/tests/export_presets.cfg"))?;
    let presets = presets.replace("@TEMPLATE@", &env::var("GODOT_TEMPLATE").unwrap_or_default());
    files::write(&game.0.path("game/export_presets.cfg"), presets)?;
    game.edit("project.godot", |it| it.replace("res://range.tscn", "res://tests/run.tscn"))?;
    files::create_dir(&game.0.path("export"))?;
    game.editor(&["--export-release", "Game", "../export/game.x86_64"])?;
    let cpp = game.bytes_of_cpp()?;
    files::remove_dir(&game.0.path("game"))?;

    let program = game.0.path("export/game.x86_64");
    let play = |suite| finished(run(game.command(program.as_ref()).args(["--", suite])));
    assert_same_bytes(&play("twin")?, &cpp);
    ["gun", "refusals", "bad_arguments", "demo"].into_iter().try_for_each(|it| play(it).map(drop))
}

#[test]
#[ignore = "builds the add-on"]
fn a_project_that_is_there_gets_only_the_add_on() -> Result<()> {
    let project = Project::new()?;
    files::write(&project.path("project.godot"), "mine")?;
    xtask::godot::build(&project.path(""), &[])?;
    let mut others = files::walk(&project.path(""))?;
    others.retain(|path| !path.starts_with(project.path("addons/scattershot")));
    assert_eq!(others, [".godot/extension_list.cfg", "project.godot"].map(|it| project.path(it)));
    assert_eq!(files::read_text(&others[1])?, "mine");
    assert!(project.path("addons/scattershot/scattershot.gdextension").is_file());
    Ok(())
}
