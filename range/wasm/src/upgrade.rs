//! A file of version 1, as one of version 2.

use alloc::string::String;
use alloc::vec;

use scattershot::weapon::{MAX_FILE_BYTES, WeaponFile};
use scattershot_workbench::{Remark, upgrade};

use crate::files;
use crate::page::{self, Refusal};

/// Writes the `file` that has the same shots.
pub fn write_file() -> Result<(), Refusal> {
    let upgraded = files::with_files(|all| {
        let text = all[0].1;
        if let Ok(done) = upgraded(text) {
            return Ok(Ok(done));
        }
        // A file that suits both spaces may have to say which it is for.
        let room = &mut vec![0; MAX_FILE_BYTES];
        let in_3d = <WeaponFile>::new(text)?.edited([("dimensions", "3")], room)?;
        Ok(upgraded(in_3d.as_bytes()))
    })?;
    upgraded.map(|text| page::write_text("file", text)).map_err(|remark| {
        page::write_text("refusal", remark.message);
        Refusal::File
    })
}

fn upgraded(text: &[u8]) -> Result<String, Remark> {
    let upgrade = upgrade("weapon.json", text)?;
    Ok(upgrade.map_or_else(|| String::from_utf8_lossy(text).into(), |it| it.text))
}
