//! The hash of a weapon's tuning: every setting, in the order of the ids.

use super::Settings;
use super::field::Field;
use super::offset::tidied;
use super::table::Setting;
use super::tunable::{Either, Space, Tunable};
use crate::rng::absorb;
use crate::spread::{AxisLaw, Shape};

/// No setting has this id.
const TURNING_MARK: u32 = u32::MAX;

/// `settings` have been checked and tidied. The hash is never zero, which marks a zero-filled
/// weapon or shot.
#[inline(never)]
pub fn hash<S: Tunable>(settings: &mut Settings<'_, S>) -> u64 {
    let (mut hasher, pellets) = (Hasher::default(), settings.pellets);
    for setting in (1..).map_while(Setting::with_id) {
        if !setting.is_in_version_1() {
            // A weapon that does not use a setting keeps the hash that it had without it.
            if setting.is_default(settings) {
                continue;
            }
            hasher.integers(&[setting as u32]);
        }
        match setting.field(settings) {
            Field::Number(value, _) => hasher.floats(&[*value]),
            Field::Whole(value, _) => hasher.integers(&[*value]),
            Field::Flag(value) => hasher.integers(&[(*value).into()]),
            Field::Pattern(value) => hasher.integers(&[*value as u32]),
            Field::Scatter(value) => hasher.scatter(value.either()),
            // An offset for each pellet, which is zero for one that the table does not place.
            Field::Offsets(table, _) if setting == Setting::PelletTable => {
                for pellet in 0..pellets.count as usize {
                    let entry = table.get(pellet.wrapping_sub(pellets.centre.into()));
                    hasher.floats(&tidied::<S>(entry.copied().unwrap_or_default()));
                }
            }
            Field::Offsets(list, _) => {
                hasher.integers(&[list.len() as u32]);
                list.iter().for_each(|&offset| hasher.floats(&tidied::<S>(offset)));
            }
            Field::Curve(curve, _) => {
                hasher.integers(&[curve.count]);
                hasher.floats(curve.keys().as_flattened());
            }
        }
    }
    // Version 0.1 gave these weapons other shots, so its peers must not agree with ours.
    if settings.recoil.turns() {
        hasher.integers(&[TURNING_MARK]);
    }
    hasher.0.max(1)
}

/// It takes numbers, never memory, so that byte order and layout cannot matter.
#[derive(Default)]
struct Hasher(u64);

impl Hasher {
    #[inline(never)]
    fn integers(&mut self, values: &[u32]) {
        self.0 = values.iter().map(|&value| u64::from(value)).fold(self.0, absorb);
    }

    fn floats(&mut self, values: &[f32]) {
        values.iter().for_each(|value| self.integers(&[value.to_bits()]));
    }

    /// With no size the shape changes nothing, so it is left out.
    fn scatter(&mut self, scatter: Either<'_>) {
        match scatter {
            Either::Spread(spread) => {
                self.integers(&[Space::Three as u32]);
                self.floats(&spread.scale);
                if spread.scale != [0.0; 2] {
                    self.shape(spread.profile.shape());
                }
            }
            Either::Fan(fan) => {
                self.integers(&[Space::Two as u32, fan.scale.to_bits()]);
                if fan.scale != 0.0 {
                    self.integers(&[fan.kind, fan.cap.max_sigmas.to_bits()]);
                }
            }
        }
    }

    fn shape(&mut self, shape: Shape<'_>) {
        match shape {
            Shape::Gaussian => self.integers(&[0]),
            Shape::Capped(cap) => self.integers(&[1, cap.max_sigmas.to_bits()]),
            Shape::Power { exponent } => self.integers(&[2, exponent.to_bits()]),
            Shape::Curve { segments, radii } => {
                self.integers(&[3, segments]);
                self.floats(radii.get(..=segments as usize).unwrap_or(radii));
            }
            Shape::Square(AxisLaw::Uniform) => self.integers(&[4]),
            Shape::Square(AxisLaw::Triangular) => self.integers(&[5]),
        }
    }
}
