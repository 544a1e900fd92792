//! Between the C structs of settings and the core's.

use crate::plumbing::buffer::Extent;
use crate::plumbing::marked::Marked;
use crate::plumbing::opaque::{Opaque, built, view};
use crate::status::{Failure, SCT_ERROR_ZERO};
use crate::weapon::settings::{
    SCT_MAX_KICKS, SCT_MAX_PELLETS, sct_pellets, sct_weapon_settings, sct_weapon2_settings,
};
use core::{ptr, slice};
use scattershot::internal::{Fault, Setting, Sink};
use scattershot::weapon::{Pattern, Pellets, Scatter, SettingError, Settings};
use scattershot::{Cause, Fan, Spread};

/// Why settings were refused. All but the first are mistakes that only C can make.
pub enum Refusal {
    Setting(SettingError),
    NullPointer,
    UnreadableList(Setting, Failure),
    UncountedList(Setting),
    FailedSpread(Setting),
    UnbuiltModifiers,
    NotFromDefault(&'static str),
}

impl Refusal {
    pub fn failure(&self) -> Failure {
        match *self {
            Self::Setting(error) => error.into(),
            Self::NullPointer => Failure::NULL_POINTER,
            Self::UnreadableList(_, failure) => failure,
            Self::UncountedList(_) => Failure(SCT_ERROR_ZERO),
            Self::FailedSpread(_) | Self::UnbuiltModifiers => Failure::NOT_BUILT,
            Self::NotFromDefault(_) => Failure::NOT_FROM_DEFAULT,
        }
    }

    pub fn explain(&self, to: Sink<'_>) {
        let (name, fault) = match self {
            Self::Setting(error) => return error.explain(to),
            Self::NullPointer => ("settings", "` is NULL"),
            Self::UnreadableList(list, _) => {
                (list.path(), "` is NULL or misaligned, but its count is not 0")
            }
            Self::UncountedList(list) => {
                (list.path(), "` is set, but its count is 0: set that, or make the list NULL")
            }
            Self::FailedSpread(spread) => {
                (spread.path(), "` is the value of a call that failed: test that call's result")
            }
            Self::UnbuiltModifiers => ("modifiers_of", "` is a weapon that was never built"),
            Self::NotFromDefault(group) => (
                *group,
                "` must start from sct_weapon_settings_default() or its 2D twin, not from zeros",
            ),
        };
        ["`", name, fault].into_iter().for_each(to);
    }
}

/// A C struct of settings.
pub trait CSettings: Copy {
    type Scatter: Scatter + 'static;

    /// Whether it points to a weapon for them.
    fn has_modifiers(&self) -> bool;

    /// # Safety
    ///
    /// Each list is NULL, or as long as its count says. They and any weapon that it points to stay
    /// put throughout `'a`.
    unsafe fn to_core<'a>(&self) -> Result<Settings<'a, Self::Scatter>, Refusal>;
}

impl From<Pellets> for sct_pellets {
    fn from(Pellets { count, pattern, centre, keep_size, .. }: Pellets) -> Self {
        Self { count, pattern: pattern as u32, centre: centre.into(), keep_size: keep_size.into() }
    }
}

impl TryFrom<sct_pellets> for Pellets {
    type Error = Refusal;

    fn try_from(c: sct_pellets) -> Result<Self, Refusal> {
        let mut pellets = Self::default();
        pellets.count = c.count;
        pellets.centre = c.centre != 0;
        pellets.keep_size = c.keep_size != 0;
        let unknown = too_large(Setting::PelletPattern, Fault::Pattern { value: c.pattern });
        pellets.pattern = *Pattern::ALL.get(c.pattern as usize).ok_or(unknown)?;
        Ok(pellets)
    }
}

/// What the two settings structs share: their default, and their form in the core.
macro_rules! settings {
    ($c:ident, $scatter:ty, $table:ident, $kicks:ident) => {
        impl Default for $c {
            fn default() -> Self {
                Settings::default().into()
            }
        }

        impl From<Settings<'_, $scatter>> for $c {
            #[inline(always)]
            fn from(core: Settings<'_, $scatter>) -> Self {
                Self {
                    spread: core.spread.into(),
                    pellet_spread: core.pellet_spread.into(),
                    $table: first_of(core.pellet_table),
                    pellet_table_count: core.pellet_table.len(),
                    $kicks: first_of(core.kicks),
                    kick_count: core.kicks.len(),
                    kick_noise: core.kick_noise.into(),
                    pellets: core.pellets.into(),
                    bloom: Marked::new(core.bloom).into(),
                    recoil: Marked::new(core.recoil).into(),
                    rate: core.rate,
                    recoil_angles: core.recoil_angles.into(),
                    modifiers_of: ptr::null(),
                }
            }
        }

        impl CSettings for $c {
            type Scatter = $scatter;

            fn has_modifiers(&self) -> bool {
                !self.modifiers_of.is_null()
            }

            #[inline]
            unsafe fn to_core<'a>(&self) -> Result<Settings<'a, $scatter>, Refusal> {
                let mut core = Settings::default();
                core.bloom = group("bloom", &self.bloom)?;
                core.recoil = group("recoil", &self.recoil)?;
                core.spread = spread(Setting::Spread, &self.spread)?;
                core.pellet_spread = spread(Setting::PelletSpread, &self.pellet_spread)?;
                core.kick_noise = spread(Setting::KickNoise, &self.kick_noise)?;
                core.pellets = self.pellets.try_into()?;
                (core.rate, core.recoil_angles) = (self.rate, self.recoil_angles != 0);
                // SAFETY: the caller vouches for the weapon, and for both lists, whose elements
                // mirror the offsets.
                unsafe {
                    if !self.modifiers_of.is_null() {
                        let weapon = view(self.modifiers_of).or(Err(Refusal::UnbuiltModifiers))?;
                        core.modifiers = weapon.modifiers();
                    }
                    core.kicks = list(Setting::Kicks, self.$kicks, self.kick_count, SCT_MAX_KICKS)?;
                    if core.pellets.pattern != Pattern::Even {
                        let (first, count) = (self.$table, self.pellet_table_count);
                        core.pellet_table =
                            list(Setting::PelletTable, first, count, SCT_MAX_PELLETS)?;
                    }
                }
                Ok(core)
            }
        }
    };
}

settings!(sct_weapon_settings, Spread, pellet_table, kicks);
settings!(sct_weapon2_settings, Fan, pellet_table_rad, kicks_rad);

#[inline(always)]
fn group<T: Copy>(name: &'static str, c: &impl Opaque<Core = Marked<T>>) -> Result<T, Refusal> {
    built(c).and_then(Marked::value).copied().or(Err(Refusal::NotFromDefault(name)))
}

#[inline(always)]
fn spread<O: Opaque>(setting: Setting, c: &O) -> Result<O::Core, Refusal> {
    built(c).copied().or(Err(Refusal::FailedSpread(setting)))
}

fn first_of<T, C>(list: &[T]) -> *const C {
    list.first().map_or(ptr::null(), |_| list.as_ptr().cast())
}

fn too_large(setting: Setting, fault: Fault) -> Refusal {
    Refusal::Setting(SettingError::new(setting, Cause::TooLarge, fault))
}

/// More than `max` is a failure, and none is read.
///
/// # Safety
///
/// `first` is NULL, or points to `count` values that are valid as `T` and stay put throughout `'a`.
unsafe fn list<'a, C, T>(
    setting: Setting,
    first: *const C,
    count: usize,
    max: usize,
) -> Result<&'a [T], Refusal> {
    const { assert!(size_of::<C>() == size_of::<T>() && align_of::<C>() == align_of::<T>()) };
    if count == 0 {
        return if first.is_null() { Ok(&[]) } else { Err(Refusal::UncountedList(setting)) };
    } else if count > max {
        return Err(too_large(setting, Fault::TooLong { length: count, max }));
    }
    Extent::of(first, count, 0).map_err(|failure| Refusal::UnreadableList(setting, failure))?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(first.cast(), count) })
}
