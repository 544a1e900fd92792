//! Between the C structs of settings and the core's.

use crate::plumbing::buffer::Extent;
use crate::plumbing::opaque::{Opaque, unwrap};
use crate::status::{Failure, SCT_ERROR_NEWER};
use crate::weapon::settings::{
    SCT_MAX_KICKS, SCT_MAX_PELLETS, sct_bloom, sct_heat_curve, sct_heat_key, sct_pellets,
    sct_recoil, sct_weapon_settings, sct_weapon2_settings,
};
use core::{ptr, slice};
use scattershot::internal::{Fault, Setting, Sink};
use scattershot::weapon::{
    Bloom, HeatCurve, Pattern, Pellets, Recoil, Scatter, SettingError, Settings,
};
use scattershot::{Cause, Fan, Spread};

/// Why settings were refused. All but the first are mistakes that only C can make.
pub enum Refusal {
    Setting(SettingError),
    NullPointer,
    ReservedInUse,
    UnreadableList(Setting, Failure),
}

impl Refusal {
    pub fn failure(&self) -> Failure {
        match *self {
            Self::Setting(error) => error.into(),
            Self::NullPointer => Failure::NULL_POINTER,
            Self::ReservedInUse => Failure(SCT_ERROR_NEWER),
            Self::UnreadableList(_, failure) => failure,
        }
    }

    pub fn explain(&self, to: Sink<'_>) {
        match self {
            Self::Setting(error) => error.explain(to),
            Self::NullPointer => to("`settings` is NULL"),
            Self::ReservedInUse => to(
                "`reserved_` is not zero: the settings are from a newer header, or did not start \
                 from the default",
            ),
            Self::UnreadableList(list, _) => {
                let rest = "` is NULL or misaligned, but its count is not 0";
                ["`", list.path(), rest].into_iter().for_each(to);
            }
        }
    }
}

/// A C struct of settings.
pub trait CSettings: Copy {
    type Scatter: Scatter + 'static;

    /// # Safety
    ///
    /// Each list is NULL, or as long as its count says, and stays put throughout `'a`.
    unsafe fn to_core<'a>(&self) -> Result<Settings<'a, Self::Scatter>, Refusal>;
}

/// Conversions both ways between structs whose fields have the same names and types.
macro_rules! same_fields {
    ($c:ident, $core:ident: $($field:ident),+) => {
        impl From<$core> for $c {
            fn from(core: $core) -> Self {
                Self { $($field: core.$field),+ }
            }
        }

        impl From<$c> for $core {
            fn from(c: $c) -> Self {
                let mut core = Self::default();
                $(core.$field = c.$field;)+
                core
            }
        }
    };
}

same_fields!(sct_recoil, Recoil: repeat_last, limit, recover_delay_us, recover_us);
same_fields!(sct_bloom, Bloom: min_scale, max_scale, heat_per_shot, cool_delay_us, cool_us,
    exact_after_us, exact_max_multiplier);

impl From<HeatCurve> for sct_heat_curve {
    fn from(curve: HeatCurve) -> Self {
        let (count, keys) = curve.into_parts();
        Self { count, keys: keys.map(|[heat, value]| sct_heat_key { heat, value }) }
    }
}

impl From<sct_heat_curve> for HeatCurve {
    fn from(curve: sct_heat_curve) -> Self {
        Self::from_parts(curve.count, curve.keys.map(|key| [key.heat, key.value]))
    }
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

/// What the two settings structs share: their default, and their form in the core. `sct_bloom` and
/// `sct_recoil` have no spare room, so their later fields stand apart.
macro_rules! settings {
    ($c:ident, $scatter:ty, $table:ident, $kicks:ident) => {
        settings!($c, $scatter, $table, $kicks, apart:
            bloom_scale_curve = bloom.scale_curve,
            bloom_heat_per_shot_curve = bloom.heat_per_shot_curve,
            bloom_cooling_curve = bloom.cooling_curve,
            bloom_cool_half_life_us = bloom.cool_half_life_us,
            bloom_shot_term = bloom.shot_term,
            bloom_term_half_life_us = bloom.term_half_life_us,
            recoil_rise_half_life_us = recoil.rise_half_life_us,
            recoil_recover_half_life_us = recoil.recover_half_life_us,
            recoil_recover_speed = recoil.recover_speed,
            recoil_length_limit = recoil.length_limit,
            recoil_rewind_delay_us = recoil.rewind_delay_us,
            recoil_rewind_half_life_us = recoil.rewind_half_life_us,
            recoil_rewind_speed = recoil.rewind_speed,
        );
    };
    ($c:ident, $scatter:ty, $table:ident, $kicks:ident, apart: $($flat:ident = $group:ident.$field:ident,)+) => {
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
                    bloom: core.bloom.into(),
                    recoil: core.recoil.into(),
                    $($flat: core.$group.$field.into(),)+
                    reserved_: [0; _],
                }
            }
        }

        impl CSettings for $c {
            type Scatter = $scatter;

            #[inline]
            unsafe fn to_core<'a>(&self) -> Result<Settings<'a, $scatter>, Refusal> {
                if self.reserved_.iter().any(|&word| word != 0) {
                    return Err(Refusal::ReservedInUse);
                }
                let mut core = Settings::default();
                core.spread = scatter(&self.spread);
                core.pellet_spread = scatter(&self.pellet_spread);
                core.kick_noise = scatter(&self.kick_noise);
                core.pellets = self.pellets.try_into()?;
                core.bloom = self.bloom.into();
                core.recoil = self.recoil.into();
                $(core.$group.$field = self.$flat.into();)+
                // SAFETY: the caller vouches for both lists, whose elements mirror the offsets.
                unsafe {
                    core.kicks = list(Setting::Kicks, self.$kicks, self.kick_count, SCT_MAX_KICKS)?;
                    if core.pellets.pattern == Pattern::Table {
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

fn first_of<T, C>(list: &[T]) -> *const C {
    list.first().map_or(ptr::null(), |_| list.as_ptr().cast())
}

fn scatter<O: Opaque<Core: Scatter>>(opaque: &O) -> O::Core {
    // SAFETY: it comes from a reference.
    unsafe { unwrap(opaque) }.unwrap_or_default()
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
        return Ok(&[]);
    } else if count > max {
        return Err(too_large(setting, Fault::TooLong { length: count, max }));
    }
    Extent::of(first, count, 0).map_err(|failure| Refusal::UnreadableList(setting, failure))?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(first.cast(), count) })
}
