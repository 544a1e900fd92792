//! A weapon's numbers, as its shots use them and its modifiers change them.

use super::Settings;
use super::bloom::Bloom;
use super::curve::HeatCurve;
use super::dial::{Dial, Holds};
use super::effect::{Amounts, Effect};
use super::modifier::Weights;
use super::offset::Offset;
use super::recoil::Recoil;
use super::store::Store;
use super::table::Setting;
use super::tunable::{Space, Tunable};
use crate::math::memory::{Record, records};

/// It has a field at each setting's path. Plain
/// numbers, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Tuning {
    pub spread: Sizing,
    pub pellet_spread: Sizing,
    pub pellet_table: Sizing,
    pub kicks: Sizing,
    pub kick_noise: Sizing,
    pub rate: f32,
    pub recoil_angles: u32,
    pub pellets: PelletNumbers,
    pub bloom: Bloom,
    pub recoil: Recoil,
}

/// What modifiers have made of a spread or a list, which are too large to copy for each shot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sizing {
    /// A spread's scale before bloom, or what a list's entries are multiplied by.
    pub gain: Offset,
    /// What is added last.
    pub shift: Offset,
    /// The product of its `times`, which also scales what goes with it.
    pub factor: Offset,
}

impl Sizing {
    const fn of(gain: Offset) -> Self {
        Self { gain, shift: Offset::ZERO, factor: Offset::ONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct PelletNumbers {
    pub count: u32,
    pub pattern: u32,
    pub centre: u32,
    pub keep_size: u32,
}

records!(Tuning = 660, Sizing = 24, HeatCurve = 132);

impl Tuning {
    #[inline(always)]
    pub fn of<S: Tunable>(settings: &Settings<'_, S>) -> Self {
        let Settings { rate, recoil_angles, pellets, bloom, recoil, .. } = *settings;
        Self {
            spread: Sizing::of(settings.spread.size()),
            pellet_spread: Sizing::of(settings.pellet_spread.size()),
            pellet_table: Sizing::of(Offset::ONE),
            kicks: Sizing::of(Offset::ONE),
            kick_noise: Sizing::of(settings.kick_noise.size()),
            rate,
            recoil_angles: recoil_angles.into(),
            pellets: PelletNumbers {
                count: pellets.count,
                pattern: pellets.pattern as u32,
                centre: pellets.centre.into(),
                keep_size: pellets.keep_size.into(),
            },
            bloom,
            recoil,
        }
    }

    /// Makes each change, at the weight of its modifier. It ends with `None` when none is left.
    #[inline(always)]
    pub fn modify(&mut self, store: &Store, weights: &Weights, space: Space) -> Option<()> {
        let mut changes = store.changes();
        loop {
            let (id, limit) = (changes.first()?.setting, self.recoil.limit);
            let dial = Dial::of(id)?;
            let changes = &mut changes;
            match dial.holds {
                Holds::Scatter => {
                    let it: &mut Sizing = self.field(dial)?;
                    let effect = Effect::of_next(
                        changes,
                        id,
                        weights,
                        &Amounts::sizes(it.gain, store.gauge_of(id), space),
                    );
                    let (gain, factor) = (effect.moved(it.gain) * effect.factor, effect.factor);
                    *it = Sizing { gain, shift: effect.plus, factor };
                }
                Holds::Offsets => {
                    let effect @ Effect { kept, factor, .. } =
                        Effect::of_next(changes, id, weights, &Amounts::PLAIN);
                    let shift = effect.set * factor + effect.plus;
                    *self.field(dial)? = Sizing { gain: kept * factor, shift, factor };
                }
                Holds::Number => Effect::of_next(changes, id, weights, &Amounts::PLAIN).on_number(
                    id,
                    dial,
                    self.field(dial)?,
                    limit,
                ),
                Holds::Whole => Effect::of_next(changes, id, weights, &Amounts::PLAIN)
                    .on_whole(dial, self.field(dial)?),
                Holds::Curve => Effect::of_next(changes, id, weights, &Amounts::PLAIN)
                    .on_curve(dial, self.field(dial)?),
                Holds::Fixed => return None,
            }
        }
    }

    /// Whether a setting that is a number or a curve is the same in both.
    pub fn agrees_on(&mut self, setting: Setting, other: &mut Self) -> bool {
        match setting.dial() {
            dial if dial.holds == Holds::Curve => {
                self.field::<HeatCurve>(dial) == other.field(dial)
            }
            dial => self.field::<u32>(dial) == other.field(dial),
        }
    }

    #[inline(always)]
    fn field<T: Record>(&mut self, dial: &Dial) -> Option<&mut T> {
        T::all_in_mut(self.words_mut().get_mut(dial.word.into()..)?).first_mut()
    }
}
