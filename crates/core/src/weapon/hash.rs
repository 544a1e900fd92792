//! The hash of a weapon's tuning: every setting, in the order of the ids.

use super::field::Field;
use super::hasher::{Halves, Hasher};
use super::offset::tidied;
use super::table::Setting;
use super::{Scatter, Settings};

/// `settings` have been checked and tidied. `offset_of_each_pellet` is the table as a weapon keeps it.
/// `later_in_use` has a bit at the id of each setting in use that version 1 lacks.
pub fn hash<S: Scatter>(
    settings: &mut Settings<'_, S>,
    later_in_use: u64,
    offset_of_each_pellet: &[S::Output],
) -> Halves {
    let mut hasher = Hasher::default();
    for setting in (1..).map_while(Setting::with_id) {
        if !setting.is_in_version_1() {
            // A weapon that does not use a setting keeps the hash that it had without it.
            if later_in_use >> setting as u32 & 1 == 0 {
                continue;
            }
            hasher.integers([setting as u32]);
        }
        match setting.field(settings) {
            Field::Number(value, _) => hasher.floats([*value]),
            Field::Whole(value, _) => hasher.integers([*value]),
            Field::Flag(value) => hasher.integers([(*value).into()]),
            Field::Pattern(value) => hasher.integers([*value as u32]),
            Field::Scatter(value) => value.hash_into(&mut hasher),
            // Its length is the count of pellets, which comes just before it.
            Field::Offsets(..) if setting == Setting::PelletTable => {
                offsets::<S>(&mut hasher, offset_of_each_pellet);
            }
            Field::Offsets(list, _) => {
                hasher.integers([list.len() as u32]);
                offsets::<S>(&mut hasher, list);
            }
            Field::Curve(curve, _) => {
                hasher.integers([curve.count]);
                curve.keys().iter().for_each(|&key| hasher.floats(key));
            }
        }
    }
    hasher.finish()
}

fn offsets<S: Scatter>(hasher: &mut Hasher, list: &[S::Output]) {
    list.iter().for_each(|&offset| hasher.floats(tidied::<S>(offset)));
}
