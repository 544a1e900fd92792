//! Between the C structs of settings and the core's.

use crate::plumbing::buffer::Extent;
use crate::plumbing::opaque::{Opaque, unwrap};
use crate::status::{Failure, SCT_ERROR_NEWER};
use crate::weapon::settings::{
    SCT_MAX_KICKS, SCT_MAX_PELLETS, sct_bloom, sct_pellets, sct_recoil, sct_weapon_settings,
    sct_weapon2_settings,
};
use core::{ptr, slice};
use scattershot::internal::{Fault, Setting, Sink};
use scattershot::weapon::{Bloom, Pattern, Pellets, Recoil, Scatter, SettingError, Settings};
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
            Self::Setting(error) => scattershot::Error::from(error).into(),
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
                let core = Settings::<$scatter>::default();
                Self {
                    spread: core.spread.into(),
                    pellet_spread: core.pellet_spread.into(),
                    $table: ptr::null(),
                    pellet_table_count: 0,
                    $kicks: ptr::null(),
                    kick_count: 0,
                    kick_noise: core.kick_noise.into(),
                    pellets: core.pellets.into(),
                    bloom: core.bloom.into(),
                    recoil: core.recoil.into(),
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
