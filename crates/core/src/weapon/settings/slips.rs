//! Settings that build a weapon, but cannot be what was meant. Version 2 of the file refuses them,
//! unless it lists the setting under `allow`.

use super::Settings;
use super::field::Field;
use super::pellets::Pattern;
use super::store::Store;
use super::table::Setting;
use super::tunable::Tunable;

/// The setting at fault, and what follows its name in the message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// What `allow` would list.
    pub setting: Setting,
    /// Why it cannot be meant, and what to do.
    pub why: &'static str,
}

/// The slip of one setting, if it has one. `store` has the modifiers and the events.
#[inline(never)]
pub fn slip<S: Tunable>(
    setting: Setting,
    settings: &mut Settings<'_, S>,
    store: &Store,
) -> Option<Slip> {
    let is_in_vain = is_changed_in_vain(setting, settings, store);
    let is_tuned = !setting.is_default(settings);
    let Settings { pellets, bloom, recoil, .. } = &*settings;
    let pellets_scatter =
        !settings.pellet_spread.size().is_zero() || store.may_raise(Setting::PelletSpread);
    let has_one_pellet = pellets.count == 1 && !store.may_raise(Setting::PelletCount);
    let why = match setting {
        _ if is_in_vain => {
            "is changed by a modifier, but another setting does its job on this weapon: change that"
        }
        Setting::PelletCount
            if is_tuned && !pellets_scatter && pellets.pattern != Pattern::Table =>
        {
            "is above 1, but with no `pellet_spread` or `pellet_table` the pellets share one ray"
        }
        Setting::CentrePellet if pellets.centre && pellets_scatter && has_one_pellet => {
            "puts the only pellet on the centre, so `pellet_spread` does nothing: raise \
             `pellets.count`"
        }
        Setting::MaxScale if bloom.max_scale > bloom.min_scale && !may_heat(settings, store) => {
            NO_HEAT
        }
        Setting::ScaleCurve | Setting::MaxSize if is_tuned && !may_heat(settings, store) => NO_HEAT,
        Setting::MaxSize if is_tuned && !leaves_room(settings, store) => {
            "is no larger than `spread`, so there is no bloom: it is the whole size at full bloom"
        }
        Setting::CoolingCurve if bloom.cooling_curve.at(1.0) == Some(0.0) && !may_cool(store) => {
            "is 0 at full heat, so the gun would stay hot for ever"
        }
        Setting::RewindDelay if is_tuned && !recoil.rewinds() && !may_rewind(store) => {
            "does nothing without `recoil.rewind_half_life` or `recoil.rewind_speed`"
        }
        Setting::RecoverTime if is_tuned && !recoil.fades() && recoil.rewinds() => {
            "does nothing, since the recoil and the list of kicks both have rates of their own"
        }
        _ => return None,
    };
    Some(Slip { setting, why })
}

const NO_HEAT: &str = "gives no bloom, since nothing adds any: give `bloom.heat_per_shot`, \
    `bloom.size_per_shot` or an event";

fn may_heat<S: Tunable>(settings: &Settings<'_, S>, store: &Store) -> bool {
    const SOURCES: [Setting; 4] =
        [Setting::HeatPerShot, Setting::HeatPerShotCurve, Setting::SizePerShot, Setting::Floor];
    let bloom = &settings.bloom;
    [bloom.heat_per_shot, bloom.size_per_shot, bloom.floor] != [0.0; 3]
        || bloom.heat_per_shot_curve.keys().iter().any(|&[_, heat]| heat != 0.0)
        || SOURCES.into_iter().any(|source| store.may_raise(source))
        || store.events().iter().any(|it| it.heat > 0.0 || it.min_heat > 0.0 || it.size > 0.0)
}

fn leaves_room<S: Tunable>(settings: &Settings<'_, S>, store: &Store) -> bool {
    let most = store.gauge(Setting::Spread).scale(settings.bloom.max_size, S::SPACE);
    most > settings.spread.size().longer() || store.may_raise(Setting::MaxSize)
}

fn may_cool(store: &Store) -> bool {
    store.may_raise(Setting::CoolingCurve) || store.events().iter().any(|event| event.heat < 0.0)
}

fn may_rewind(store: &Store) -> bool {
    store.may_raise(Setting::RewindHalfLife) || store.may_raise(Setting::RewindSpeed)
}

/// A parent's modifier may change both a setting and its replacement, to suit any child.
fn is_changed_in_vain<S: Tunable>(
    setting: Setting,
    settings: &mut Settings<'_, S>,
    store: &Store,
) -> bool {
    let is_changed = |setting| store.changes_to(setting).next().is_some();
    let rivals = || setting.rivals();
    let is_curve = matches!(setting.field(settings), Field::Curve(..));
    let is_out_of_force = is_curve && setting.is_default(settings)
        || rivals().any(|it| it.replaces().contains(&setting) && !it.is_default(settings));
    is_changed(setting) && is_out_of_force && !rivals().any(is_changed)
}
