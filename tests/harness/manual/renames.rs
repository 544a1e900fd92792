//! The names that the changelog tells a user to replace when upgrading.

use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::{Page, words};

/// Each old name with its new one, from the table under "Renamed" in the newest version's section.
pub fn in_changelog(changelog: &Page) -> Vec<[String; 2]> {
    let mut events = changelog.events();
    let (mut versions, mut heading, mut renames) = (0, String::new(), Vec::new());
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                versions += u32::from(level == HeadingLevel::H2);
                heading = words(&mut events);
            }
            Event::Start(Tag::TableRow) if versions == 1 && heading == "Renamed" => {
                renames.push([words(&mut events), words(&mut events)]);
            }
            _ => {}
        }
    }
    renames
}

#[test]
fn only_the_newest_versions_renames_count() {
    let table = |row: &str| format!("\n| Old | New |\n|---|---|\n| {row} |\n\n");
    let text = [
        "# Changelog\n## 0.3.0\n### Renamed",
        &table("`a_b` | `a.b`"),
        "### Sizes",
        &table("48 | 80"),
        "## 0.2.0\n### Renamed",
        &table("`c` | `d`"),
    ];
    let changelog = Page { path: "CHANGELOG.md".into(), text: text.concat() };
    assert_eq!(in_changelog(&changelog), [["a_b", "a.b"]]);
}
