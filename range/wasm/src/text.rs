//! A file's text, part by part. The other half is script/file/text.js.

use scattershot::internal::{Action, Edit, Entry, Json, New, Path, Piece, Place, Said};
use scattershot::internal::{Verbatim, object_in, write_edited};

use crate::page::{self, Refusal};

/// Writes a row for each value within the file: its JSON, its key or else its index, and the number
/// of the value that holds it. The file is 0, and the rows count from 1.
pub fn outline() -> Result<(), Refusal> {
    page::with_texts(["file"], |[text]| {
        write_rows(object_in(text)?, &mut 0);
        Ok(())
    })
}

fn write_rows(holder: Json<'_>, rows: &mut u32) {
    let own_row = *rows;
    for Entry { index, key, value } in Entry::all_in(holder) {
        page::write_pieces("jsons", |to| Verbatim(value.0).write(to));
        page::write_pieces("keys", |to| key.into_iter().for_each(|key| Said(key).write(to)));
        page::write("indices", [if key.is_some() { -1.0 } else { index as f64 }]);
        page::write("holders", [own_row]);
        *rows += 1;
        write_rows(value, rows);
    }
}

/// Writes the file with one edit. It need not load, since some changes take several.
pub fn edit() -> Result<(), Refusal> {
    let (mut path, mut old_key) = ([0; page::MAX_WORDS], [0; page::MAX_WORDS]);
    let renames = page::chose("action", "rename");
    let other_key = renames.then(|| page::bytes("old_key", &mut old_key));
    let place = Place { path: Path::new(page::bytes("path", &mut path)), other_key };
    page::with_texts(["file", "json"], |[text, json]| {
        let (file, new) = (
            object_in(text)?,
            match page::chose("form", "lines") {
                true => New::Lines(json),
                false => New::Json(Json(json)),
            },
        );
        let actions = [
            ("set", Action::Set(new)),
            ("insert", Action::Insert(new)),
            ("remove", Action::Remove),
        ];
        let chosen = actions.into_iter().find(|(name, _)| page::chose("action", name));
        let edit = Edit { place, action: chosen.map_or(Action::Keep, |it| it.1), renames };
        page::write_pieces("file", |to| write_edited(text, file, &|show| show(edit), to));
        Ok(())
    })
}
