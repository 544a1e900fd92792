//! Modifiers: what gives each its weight. `change` has what they do.

use super::change::Change;
use super::names::Name;
use super::store::{Shelf, Store};
use crate::math::memory::records;
use crate::rng::absorb;

/// The most modifiers of a weapon.
pub const MAX_MODIFIERS: usize = 32;
/// The largest size of an input.
pub const MAX_INPUT: f32 = 1e9;
/// The most times that a modifier's changes count.
pub const MAX_STACKS: f32 = 1000.0;
/// The longest blend.
pub const MAX_BLEND_US: u32 = 60_000_000;
/// A state keeps a tag in this many bits.
pub const TAG_BITS: u32 = 14;

/// How much each modifier counts, by its index.
pub type Weights = [f32; MAX_MODIFIERS];

/// Some keys on their shelf. With none, the curve is not used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Curve {
    start: u16,
    count: u16,
}

impl Curve {
    #[inline(always)]
    pub fn is_used(self) -> bool {
        self.count != 0
    }

    #[inline(always)]
    pub fn keys(self, shelf: &[[f32; 2]]) -> &[[f32; 2]] {
        let start = usize::from(self.start);
        shelf.get(start..start + usize::from(self.count)).unwrap_or_default()
    }
}

/// A set of modifiers is a bit for the index of each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Modifier {
    /// What a state knows it by. It follows from the name, so inputs outlast a reload that adds or
    /// removes other modifiers. Tags rise from each modifier to the next, from 1.
    pub tag: u16,
    pub name: Name,
    pub blend_us: u32,
    pub input: Curve,
    pub by_shots: Curve,
    /// The one whose input it takes in place of its own, if any.
    pub reads: u32,
    pub when: u32,
    pub unless: u32,
    /// A bit for each of its keys that the text being read has given.
    pub given: u32,
}

records!(Modifier = 32);

impl Modifier {
    /// Whether the game gives it an input.
    #[inline(always)]
    pub fn takes_input(&self) -> bool {
        self.reads == 0 && (self.input.is_used() || (!self.by_shots.is_used() && self.when == 0))
    }

    /// The index of the modifier whose input it follows, given its own.
    #[inline(always)]
    pub fn source(&self, index: usize) -> Option<usize> {
        match self.reads {
            0 => self.takes_input().then_some(index),
            reads => Some(reads.trailing_zeros() as usize),
        }
    }
}

/// The indices in a set of modifiers.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize % MAX_MODIFIERS)?;
        set &= set - 1;
        Some(index)
    })
}

impl Store {
    /// In an order that follows from their names, so that no result depends on a file's.
    #[inline(always)]
    pub fn modifiers(&self) -> &[Modifier] {
        let all = self.all(Shelf::Modifiers);
        all.get(..MAX_MODIFIERS).unwrap_or(all)
    }

    /// Each with its index, in the order of their names.
    pub fn modifiers_by_name(&self) -> impl Iterator<Item = (usize, &Modifier)> {
        let all = self.modifiers();
        let rank = move |it: &Modifier| {
            all.iter().filter(|other| self.name(other.name) < self.name(it.name)).count()
        };
        (0..all.len())
            .filter_map(move |place| all.iter().enumerate().find(|it| rank(it.1) == place))
    }

    pub fn modifier_mut(&mut self, index: usize) -> Option<&mut Modifier> {
        self.all_mut(Shelf::Modifiers).get_mut(index)
    }

    #[inline(always)]
    pub fn keys(&self) -> &[[f32; 2]] {
        self.all(Shelf::Keys)
    }

    pub fn find_modifier(&self, name: &[u8]) -> Option<usize> {
        self.find(self.modifiers().iter().map(|modifier| modifier.name), name)
    }

    /// Adds an empty one, and gives its index. `None` if there is no room.
    pub fn add_modifier(&mut self, name: &[u8]) -> Option<usize> {
        let is_before = |it: &&Modifier| rank(self.name(it.name)) < rank(name);
        let index = self.modifiers().iter().filter(is_before).count();
        let name = self.add_name(name)?;
        self.insert(Shelf::Modifiers, index, Modifier { name, ..Modifier::default() })?;

        let later = u32::MAX.unbounded_shl(index as u32);
        let mut tag = 0;
        for place in 0..self.modifiers().len() {
            let (wanted, _) = rank(self.name(self.modifiers().get(place)?.name));
            tag = wanted.max(tag + 1);
            let modifier = self.modifier_mut(place)?;
            modifier.tag = tag;
            for set in [&mut modifier.reads, &mut modifier.when, &mut modifier.unless] {
                *set = *set & !later | (*set & later) << 1;
            }
        }
        for change in self.all_mut::<Change>(Shelf::Changes) {
            change.owner += u8::from((index..MAX_MODIFIERS).contains(&change.owner.into()));
        }
        Some(index)
    }

    /// Gives a modifier new keys for one of its curves. `None` if there is no room.
    pub fn set_curve(
        &mut self,
        index: usize,
        curve: fn(&mut Modifier) -> &mut Curve,
        keys: &[[f32; 2]],
    ) -> Option<()> {
        let Curve { start, count } = core::mem::take(curve(self.modifier_mut(index)?));
        self.remove::<[f32; 2]>(Shelf::Keys, start.into()..usize::from(start) + usize::from(count));
        for Modifier { input, by_shots, .. } in self.all_mut(Shelf::Modifiers) {
            for later in [input, by_shots].into_iter().filter(|it| it.start > start) {
                later.start = later.start.saturating_sub(count);
            }
        }
        let new = Curve { start: self.keys().len() as u16, count: keys.len() as u16 };
        keys.iter().try_for_each(|&key| self.push(Shelf::Keys, key))?;
        *curve(self.modifier_mut(index)?) = new;
        Some(())
    }
}

/// The tag that a name has unless another has taken it, then the name. Saved states depend on it.
fn rank(name: &[u8]) -> (u16, &[u8]) {
    const CHOICES: u32 = (1 << TAG_BITS) - MAX_MODIFIERS as u32;
    let hash = name.iter().map(|&byte| u64::from(byte)).fold(0, absorb);
    (1 + (hash as u32 % CHOICES) as u16, name)
}
