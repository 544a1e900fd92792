//! Which settings are in force. Each reason follows "No effect", and has its names in backquotes.

use core::fmt::{self, Display, Formatter};

use scattershot::internal::Setting::{self, *};
use scattershot::weapon::{Pattern, Settings};

/// Why no value of a setting would change a shot.
pub enum Idle {
    /// This one does its job.
    Replaced(Setting),
    /// It waits for another, so the two may be given in either order.
    Waiting(&'static str),
}

impl Display for Idle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Replaced(rival) => write!(f, "while `{}` takes its place", rival.path()),
            Self::Waiting(why) => f.write_str(why),
        }
    }
}

/// `in_vain` are those whose only changes are factors on nothing.
pub fn why_idle(setting: Setting, settings: Settings<'_>, in_vain: &[Setting]) -> Option<Idle> {
    let Settings { bloom, modifiers, pellets, kicks, .. } = settings;
    let is_set = |it: &Setting| !it.is_default(&mut { settings });
    let is_changed = |it: &Setting| modifiers.change(*it) && !in_vain.contains(it);
    let has = |any: &[Setting]| any.iter().any(|it| is_set(it) || is_changed(it));
    let blooms = bloom.max_scale != bloom.min_scale
        || has(&[ScaleCurve, MaxSize])
        || modifiers.change(MinScale)
        || modifiers.change(MaxScale);
    let recoils = has(&[Kicks, KickNoise]) || modifiers.have_kick();
    let rewinds = has(&[RewindHalfLife, RewindSpeed]);
    let counts_shots = kicks.len() > 1 || has(&[FlipChance, RepeatLast]) || modifiers.count_shots();
    let times_spray =
        matches!(setting, RecoverDelay | RecoverTime | RewindDelay | RewindHalfLife | RewindSpeed);

    let rival = match setting {
        RecoverTime if rewinds || !counts_shots => {
            [RecoverHalfLife, RecoverSpeed].into_iter().find(is_set)
        }
        RecoilLimit => Some(LimitX).filter(|_| is_set(&LimitX) && is_set(&LimitY)),
        _ => setting.rivals().find(|it| it.replaces().contains(&setting) && is_set(it)),
    };
    if let Some(rival) = rival {
        return Some(Idle::Replaced(rival));
    }
    Some(Idle::Waiting(match setting {
        SizePerShot | CoolSpeed | Floor if !has(&[MaxSize]) => "without `bloom.max_size`",
        HeatPerShot | HeatPerShotCurve | CoolDelay | CoolTime | CoolHalfLife | CoolingCurve
            if !blooms =>
        {
            "until `bloom.max_scale` or `bloom.max_size` gives it room to bloom"
        }
        ExactMaxMultiplier if !has(&[ExactAfter]) => "without `bloom.exact_after`",
        CentrePellet | KeepSize if !has(&[PelletSpread]) && pellets.pattern != Pattern::Table => {
            "without `pellet_spread` or `pellet_table`"
        }
        _ if setting.head().starts_with("recoil")
            && !recoils
            && !(times_spray && modifiers.count_shots()) =>
        {
            "without `kicks` or `kick_noise`"
        }
        RewindDelay if !rewinds => "without `recoil.rewind_half_life` or `recoil.rewind_speed`",
        RepeatLast if kicks.is_empty() => "without `kicks`",
        _ => return None,
    }))
}
