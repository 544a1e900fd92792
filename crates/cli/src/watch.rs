//! `--watch`: running a command again on each save.

use std::thread;
use std::time::Duration;

use crate::Task;
use crate::report::Printed;

const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

/// Returns only if it can no longer print, with whether that is because its reader has gone.
///
/// It compares texts, since files' times are too coarse on some systems, and network drives send no
/// events.
pub fn watch(task: &dyn Task) -> bool {
    let (mut latest, mut shown) = (task.read(), None);
    loop {
        let now = task.read();
        // What has not stood for two looks may be half saved.
        if now == latest && shown.as_ref() != Some(&now) {
            let mut report = task.run(now.clone());
            report.tell("Watching for saves. Ctrl+C stops it.");
            report.tell("");
            match report.print() {
                Printed::Whole => shown = Some(now.clone()),
                ended => return ended == Printed::Closed,
            }
        }
        latest = now;
        thread::sleep(BETWEEN_LOOKS);
    }
}
