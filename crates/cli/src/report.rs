//! What a command has to say. Remarks have a compiler's form, so that editors can follow them.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use scattershot_workbench::{Arsenal, Remark, Severity};
use unicode_width::UnicodeWidthStr;

use crate::suggest::suggestion;

/// A long line is cut to this many characters on each side of the fault.
const REACH: usize = 60;
/// The most children that a note names.
const MOST_NAMED: usize = 3;

/// It is gathered first and printed last, so a closed pipe cannot cut the work short.
#[derive(Debug, Default)]
pub struct Report {
    /// For standard output.
    pub results: String,
    /// For standard error.
    pub messages: String,
    /// Whether the exit status is 1.
    pub has_failed: bool,
}

#[derive(PartialEq)]
pub enum Printed {
    Whole,
    /// The reader has had all that it wants, as `head` does.
    Closed,
    Failed,
}

impl Report {
    /// Shows a remark with its line. `about` are the files that were asked for, and led to it.
    pub(crate) fn remark(&mut self, remark: &Remark, arsenal: &Arsenal, about: &[&str]) {
        let Remark { path, place, severity, message } = remark;
        let is_error = *severity == Severity::Error;
        self.has_failed |= is_error;
        let at = place.map_or(String::new(), |[line, column]| format!(":{line}:{column}"));
        self.say(format!("{path}{at}: {}: {message}", if is_error { "error" } else { "warning" }));
        if let (Some(place), Some(text)) = (*place, arsenal.text(path)) {
            self.show_line(text, place);
        }
        if let Some(help) = about.first().and_then(|weapon| suggestion(remark, arsenal, weapon)) {
            self.say(format!("      = help: {help}"));
        }
        let others: Vec<_> = about.iter().copied().filter(|other| other != path).collect();
        if !others.is_empty() {
            let (named, rest) = others.split_at(others.len().min(MOST_NAMED));
            let more =
                if rest.is_empty() { "".into() } else { format!(" and {} more", rest.len()) };
            self.say(format!("      = note: met in loading {}{more}", named.join(", ")));
        }
    }

    /// An error that has no line.
    pub(crate) fn fail(&mut self, path: &str, message: impl ToString) {
        self.remark(&Remark::error(path, message), &Arsenal::default(), &[]);
    }

    /// Adds a line to the messages.
    pub(crate) fn say(&mut self, line: impl Display) {
        self.messages += &(printable(&line.to_string()) + "\n");
    }

    /// Adds a line to the results.
    pub(crate) fn tell(&mut self, line: impl Display) {
        self.results += &(printable(&line.to_string()) + "\n");
    }

    fn show_line(&mut self, text: &[u8], [line, column]: [u32; 2]) {
        let text = String::from_utf8_lossy(text);
        let Some(text) = text.trim_start_matches('\u{feff}').lines().nth(line as usize - 1) else {
            return;
        };
        let before = column as usize - 1;
        let skipped = before.saturating_sub(REACH);
        let mut rest = text.chars().skip(skipped);
        let mut take =
            |count| printable(&String::from_iter(rest.by_ref().take(count)).replace('\t', "  "));
        let start = format!("{}{}", if skipped > 0 { "..." } else { "" }, take(before - skipped));
        let end = format!("{}{}", take(REACH), if take(1).is_empty() { "" } else { "..." });
        self.say(format!("{line:5} | {start}{end}"));
        self.say(format!("{:1$} | {2:3$}^", "", line.to_string().len().max(5), "", start.width()));
    }

    pub(crate) fn print(&self) -> Printed {
        // There is nowhere to say that this failed.
        _ = io::stderr().write_all(self.messages.as_bytes());
        let mut out = io::stdout();
        match out.write_all(self.results.as_bytes()).and_then(|()| out.flush()) {
            Ok(()) => Printed::Whole,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Printed::Closed,
            Err(error) => {
                _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
                Printed::Failed
            }
        }
    }
}

/// With nothing in it that a terminal would act on, or that XML forbids.
pub fn printable(text: &str) -> String {
    let is_unsafe = |it: char| {
        it.is_control()
            || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unsafe, "?")
}

/// `1 file`, or `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
