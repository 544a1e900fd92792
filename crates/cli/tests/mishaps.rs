//! Bad command lines, odd files and failing outputs. None may panic, whose status is 101.

use std::io;

use crate::Folder;

const GUN: &str = r#"{"version": 2, "spread": "80% within 1 deg",
    "modifiers": {"crouch": {"times": {"spread": 0.5}}, "speed": {"input": [[0, 0], [5, 1]]}}}"#;

#[test]
fn a_bad_command_line_gets_a_message_and_changes_nothing() {
    let folder = Folder::with(&[("a.json", GUN), ("empty/notes.txt", "")]);
    for (words, status, message) in [
        ("", 2, "Usage: scattershot"),
        ("chek a.json", 2, "similar subcommand exists: 'check'"),
        ("check", 2, "<FILE>"),
        ("spray a.json --shots 0", 2, "1..=1000"),
        ("spray a.json --rate 0", 2, "from 0.1 to 60000 rpm"),
        ("spray a.json -d 10,25", 2, "repeat the option"),
        ("spray a.json -d NaN", 2, "a length"),
        ("spray a.json --radius 1e999", 2, "a length"),
        ("spray a.json -i speed=4,5", 2, "decimal point"),
        ("spray --svg a.json a.json", 2, "must not be a .json"),
        ("table a.json -o a.JSON", 2, "must not be a .json"),
        ("spray a.json -i prone", 1, "no input `prone`, only `crouch`, `speed`"),
        ("table a.json --event land", 1, "no event `land`, nor any other"),
        ("spray a.json -i crouch=2", 1, "`crouch` is 2, but must be from 0 to 1"),
        ("table a.json -i speed=1e30", 1, "must be from -1000000000 to 1000000000"),
        ("spray a.json --svg nowhere/a.svg", 1, "nowhere/a.svg: error: this cannot be written"),
        ("spray a.json --with none.json", 1, "none.json: error: there is no such file"),
        ("spray .", 1, "this is a folder"),
        ("check empty", 1, "empty: error: this folder has no .json"),
    ] {
        folder.run(words).says(status, &[message]);
    }
    assert_eq!(folder.read("a.json"), GUN);
}

#[test]
fn odd_files_get_a_message_from_every_command() {
    let utf16: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long_line = format!(r#"{{"notes": "{}", "x": 1}}"#, "é".repeat(200_000));
    let odd: [(&[u8], &str); 7] = [
        (b"", "the text is empty"),
        (&utf16, "save the text as UTF-8"),
        (b"{\"name\": \"caf\xe9\"}", "a.json:1:14: error"),
        (&[b' '; 2 << 20], "the limit of 1 MB"),
        (&[b'['; 9999], "over 16 deep"),
        (b"{\"\x1b[2J\": 1}", "| {\"?[2J\": 1}"),
        (long_line.as_bytes(), "| ...éé"),
    ];
    let folder = Folder::with(&[]);
    for (text, message) in odd {
        folder.write("a.json", text);
        for command in ["check", "spray", "table", "upgrade"] {
            let outcome = folder.run(&format!("{command} a.json"));
            let messages = &outcome.says(1, &[message]).messages;
            assert!(messages.len() < 1000 && !messages.contains('\x1b'), "{messages}");
        }
        assert_eq!(std::fs::read(folder.path("a.json")).unwrap(), text);
    }
}

#[test]
fn extreme_weapons_have_finite_figures() {
    let folder = Folder::with(&[
        ("still.json", "{}"),
        (
            "wide.json",
            r#"{"spread": {"gaussian": {"sigma": 1e12}}, "kicks": [[3, 3]], "recoil": {"limit": 3}}"#,
        ),
        (
            "back.json",
            r#"{"version": 2, "rate": "0.1 rpm", "kicks": [[0, "170 deg"]], "recoil": {"stays": 1}}"#,
        ),
    ]);
    for name in ["still", "wide", "back"] {
        let outcome =
            folder.run(&format!("spray {name}.json --shots 1000 --svg a.svg -d 0.0001 -d 1e6"));
        let all = [
            &outcome.says(0, &[]).out,
            &folder.run("table .").says(0, &[]).out,
            &folder.read("a.svg"),
        ]
        .map(String::as_str)
        .concat();
        assert!(!all.contains("NaN") && !all.contains("inf"), "{all}");
    }
}

#[test]
fn a_closed_pipe_changes_no_verdict_and_ends_a_watch() {
    let folder = Folder::with(&[("a.json", GUN), ("old.json", "{}"), ("bad/a.json", "{")]);
    let cases = [
        ("--help", 0),
        ("spray a.json", 0),
        ("table a.json --csv", 0),
        ("check bad", 1),
        ("upgrade old.json", 0),
        ("check a.json --watch", 0),
        ("chek", 2),
    ];
    for (words, status) in cases {
        let closed = || io::pipe().unwrap().1;
        assert_eq!(
            folder.command(words).stdout(closed()).stderr(closed()).status().unwrap().code(),
            Some(status),
            "{words}"
        );
    }
    assert!(folder.read("old.json").contains("version"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_loop_of_folders_is_not() {
    let folder = Folder::with(&[("guns/a.json", GUN)]);
    let mut command = folder.command("table guns");
    command.stdout(std::fs::File::options().write(true).open("/dev/full").unwrap());
    crate::outcome(command).says(1, &["cannot write the output"]);
    std::os::unix::fs::symlink("..", folder.path("guns/up")).unwrap();
    folder.run("check .").is_quiet();
}
