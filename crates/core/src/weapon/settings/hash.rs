//! The hash of a weapon's tuning: every setting, in the order of the ids.

use super::Settings;
use super::change::Change;
use super::event::Event;
use super::field::Field;
use super::gauge::Gauge;
use super::offset::{Offset, tidied};
use super::store::Store;
use super::table::Setting;
use super::tunable::{Either, Space, Tunable};
use crate::rng::absorb;
use crate::spread::{AxisLaw, Shape};

// No setting has these ids.
const TURNING_MARK: u32 = u32::MAX;
const GROWS_MARK: u32 = u32::MAX - 1;
const MODIFIER_MARK: u32 = u32::MAX - 2;
const CHANGE_MARK: u32 = u32::MAX - 3;
const EVENT_MARK: u32 = u32::MAX - 4;

/// `settings` have been checked and tidied. The hash is never zero, which marks a zero-filled
/// weapon or shot.
#[inline(never)]
pub fn hash<S: Tunable>(settings: &mut Settings<'_, S>) -> u64 {
    let (mut hasher, pellets) = (Hasher::default(), settings.pellets);
    for setting in (1..).map_while(Setting::with_id) {
        if !setting.is_always_hashed() {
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
            Field::Curve(curve, _) => hasher.keys(curve.keys()),
        }
    }
    // Version 0.1 gave these weapons other shots, so its peers must not agree with ours.
    if settings.recoil.turns() {
        hasher.integers(&[TURNING_MARK]);
    }
    for spread in Setting::SPREADS {
        let gauge = settings.modifiers.0.map_or(Gauge::OWN, |store| store.gauge(spread));
        // Its terms matter only if it grows, and so does its profile if it has no size.
        if settings.grows(spread)
            && let Field::Scatter(scatter) = spread.field(settings)
        {
            hasher.integers(&[GROWS_MARK, spread as u32, gauge.is_full]);
            hasher.floats(&[gauge.scale_per_size]);
            hasher.scatter(scatter.sized(Offset::ONE).either());
        }
    }
    if let Some(store) = settings.modifiers.0 {
        hasher.modifiers_and_events(store);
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

    fn keys(&mut self, keys: &[[f32; 2]]) {
        self.integers(&[keys.len() as u32]);
        self.floats(keys.as_flattened());
    }

    fn name(&mut self, name: &[u8]) {
        name.iter().for_each(|&byte| self.integers(&[byte.into()]));
        self.integers(&[0]);
    }

    fn modifiers_and_events(&mut self, store: &Store) {
        for it in store.modifiers() {
            self.integers(&[MODIFIER_MARK, it.blend_us, it.reads, it.when, it.unless]);
            self.name(store.name(it.name));
            self.keys(it.input.keys(store.keys()));
            self.keys(it.by_shots.keys(store.keys()));
        }
        for &Change { setting, owner, kind, axes, value } in store.changes() {
            let place = u32::from_le_bytes([setting, owner, kind, axes]);
            self.integers(&[CHANGE_MARK, place, value.to_bits()]);
        }
        for &Event { name, heat, min_heat, size, kick, .. } in store.events() {
            self.integers(&[EVENT_MARK]);
            self.name(store.name(name));
            self.floats(&[heat, min_heat, size, kick.x, kick.y]);
        }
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
