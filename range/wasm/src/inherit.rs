//! What a file takes from those that it extends.

use scattershot::internal::Piece;
use scattershot::internal::{Setting, Source, Unit, Value, Verbatim, value_of};
use scattershot::weapon::{FileError, MAX_LINEAGE, Weapon};

use crate::files::{self, File};
use crate::page::{self, Refusal};

/// Writes the `chain` of the parents' rows, the nearest first. Then, for each setting, the row of
/// the one that it comes from, or -1, and its JSON. The child itself need not load.
pub fn describe() -> Result<(), Refusal> {
    files::with_files(|all| {
        let (mut rows, mut parents, mut count) = ([0; MAX_LINEAGE], [all[0]; MAX_LINEAGE], 0);
        for index in files::lineage(all)?.indices().skip(1) {
            (rows[count], parents[count]) = (index as i32 - 1, all[index]);
            page::write("chain", [rows[count]]);
            count += 1;
        }
        write_settings(&rows, &parents[..count])
    })
}

fn write_settings(rows: &[i32], parents: &[File<'_>]) -> Result<(), FileError> {
    let mut sources = [Source::default(); MAX_LINEAGE];
    for (source, (_, text)) in sources.iter_mut().zip(parents) {
        *source = Source::new(None, text)?;
    }
    // They need not make a weapon without their child. One with an event is written with units.
    let below = parents.first().and_then(|_| files::unfinished(parents).ok());
    let below: Option<Weapon> = below.map(|it| it.edited([("events.any", "{}")]).unwrap_or(it));

    for &setting in Setting::ALL {
        let is_dropped = below.as_ref().is_some_and(|it| setting.is_default(&mut it.settings()));
        let mut all = rows.iter().zip(&sources[..parents.len()]).filter(|_| !is_dropped);
        let giver =
            all.find(|(_, it)| value_of(it.file, setting).is_some() || works_out(it, setting));
        page::write("rows", [giver.map_or(-1, |(&row, _)| row)]);
        match (giver, below.as_ref().and_then(|it| it.get(setting.path()).ok())) {
            (Some((_, source)), Some(value)) if works_out(source, setting) => {
                page::write_text("jsons", value);
            }
            _ => {
                let written = giver.and_then(|(_, source)| value_of(source.file, setting));
                page::write_pieces("jsons", |to| {
                    written.iter().for_each(|it| Verbatim(it.0).write(to))
                });
            }
        }
    }
    Ok(())
}

/// Whether a file gives a setting in a way that a child cannot copy: by a change, by a table that
/// implies it, or in bare numbers.
fn works_out(source: &Source<'_>, setting: Setting) -> bool {
    let has = |setting| value_of(source.file, setting).is_some();
    let leader = match setting {
        Setting::KickNoise => Setting::Kicks,
        _ if setting.is_bloom_size() => Setting::Spread,
        _ => setting,
    };
    let kinds = ["set", "times", "plus"].into_iter().filter_map(|kind| source.file.member(kind));
    let is_changed = kinds.flat_map(Value::members).any(|(key, _)| {
        let key = key.words();
        let ([path @ .., b'.', b'x' | b'y'] | path) = key.as_slice();
        Setting::named(path).is_ok_and(|it| it == setting || it == leader)
    });
    let is_of_pellets = matches!(setting, Setting::PelletCount | Setting::PelletPattern);
    let is_offset = matches!(setting.unit(), Unit::Offset | Unit::OffsetPerSecond);
    is_changed
        || is_of_pellets && !has(setting) && has(Setting::PelletTable)
        || is_offset && has(setting) && source.is_version_1()
}
