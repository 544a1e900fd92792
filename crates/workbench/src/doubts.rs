//! What loads in any version, and is probably a slip. Naming the setting under `allow` says that it
//! is meant.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::internal::{Json, Setting, Source, Unit, Value, value_of};
use scattershot::weapon::{Lineage, Pattern, Scatter, Weapon};

use crate::version_1::amount_of;
use crate::{Changes, Remark};

/// A tick at 60 Hz.
const TICK_US: f64 = 1e6 / 60.0;

/// The weapon of a parent may lack what its children give. `rpm` is for one that has no rate.
pub fn about<S: Scatter>(
    lineage: &Lineage<'_>,
    weapon: &Weapon<S>,
    is_parent: bool,
    rpm: Option<f32>,
) -> Vec<Remark> {
    let rpm = Some(weapon.settings().rate).filter(|&own| own != 0.0).or(rpm);
    let interval_us = rpm.map(|rpm| 6e7 / f64::from(rpm));
    let sources = lineage.sources();
    let case = Case { sources, changes: Changes::of(sources), weapon, interval_us };
    let mut warnings = Vec::new();
    for &setting in Setting::ALL {
        let of_value = case.doubt(setting).map(|why| {
            let (source, piece) = case.stated(setting).unwrap_or((&sources[0], sources[0].file));
            (source, piece, why)
        });
        let of_change = (!is_parent).then(|| case.doubt_of_change(setting)).flatten();
        for (source, piece, why) in of_value.into_iter().chain(of_change) {
            if !case.is_allowed(setting) {
                let message = format!("`{}` {why}", setting.path_without_unit());
                warnings.push(Remark::warning(source, piece, &message));
            }
        }
    }
    warnings
}

struct Case<'a, S: Scatter> {
    /// The child first.
    sources: &'a [Source<'a>],
    changes: Changes<'a>,
    weapon: &'a Weapon<S>,
    interval_us: Option<f64>,
}

impl<'a, S: Scatter> Case<'a, S> {
    /// Its value in the nearest file. Each search reads the texts, so it is the last test to make.
    fn stated(&self, setting: Setting) -> Option<(&'a Source<'a>, Json<'a>)> {
        self.sources.iter().find_map(|it| Some((it, value_of(it.file, setting)?)))
    }

    /// What follows the setting's name in a warning.
    fn doubt(&self, setting: Setting) -> Option<String> {
        let stated = || self.stated(setting).map(|(_, value)| value);
        let is_us = setting.unit() == Unit::Microseconds;
        let why = match setting {
            _ if is_us
                && (10.0..1e3).contains(&self.number(setting))
                && stated().and_then(amount_of) == Some(self.number(setting)) =>
            {
                let us = self.number(setting);
                return Some(format!(
                    "is {us} microseconds. If you meant milliseconds, write \"{us} ms\""
                ));
            }
            Setting::CoolDelay | Setting::RecoverDelay | Setting::RewindDelay => {
                return self.doubt_of_delay(setting);
            }
            Setting::Kicks
                if self.weapon.settings().kicks.len() > 1 && self.rests_between_shots() =>
            {
                "has several, but the gun comes to rest between shots, so only the first is ever used"
            }
            Setting::FlipChance
                if !self.is_in_use(setting) && stated().is_some_and(|it| !it.is_null()) =>
            {
                "is 0, which turns it off, so kicks go where their list says. For a random side that \
                 hardly ever flips, give a small chance"
            }
            Setting::LimitY if S::SPACE as u32 == 2 && self.is_in_use(setting) => {
                "does nothing in 2D: give `recoil.limit`"
            }
            _ => return None,
        };
        Some(why.into())
    }

    fn doubt_of_delay(&self, delay: Setting) -> Option<String> {
        let waiting: &[Setting] = match delay {
            Setting::CoolDelay => {
                &[Setting::HeatPerShot, Setting::HeatPerShotCurve, Setting::SizePerShot]
            }
            Setting::RecoverDelay => &[Setting::Kicks, Setting::KickNoise],
            _ => &[Setting::RewindHalfLife, Setting::RewindSpeed],
        };
        let (delay_us, interval_us) = (self.number(delay), self.interval_us?);
        let is_close = (-1.0..TICK_US).contains(&(delay_us - interval_us));
        (is_close && waiting.iter().any(|&it| self.is_in_use(it))).then(|| {
            let [delay_ms, interval_ms] = [delay_us, interval_us].map(|us| libm::round(us / 1e3));
            format!(
                "is {delay_ms} ms, and shots are {interval_ms} ms apart, so one that waits for a tick \
                 lets the gun recover. For the same spray at any tick rate, give {} ms",
                interval_ms + 50.0
            )
        })
    }

    /// Only the weapon's own file is judged, since a parent's changes may be for another child.
    fn doubt_of_change(&self, setting: Setting) -> Option<(&'a Source<'a>, Json<'a>, String)> {
        let piece = self.changes.own(setting)?;
        let scatters =
            self.is_in_use(Setting::PelletSpread) || self.changes.raise(Setting::PelletSpread);
        let pellets = self.weapon.settings().pellets;
        let why = match setting {
            Setting::PelletCount
                if pellets.count == 1 && pellets.pattern != Pattern::Table && !scatters =>
            {
                "is changed, but with no `pellet_spread` the pellets share one ray"
            }
            _ if self.changes.multiply_in_vain(self.weapon, setting) => {
                "is multiplied, but it is 0 or off on this weapon, so nothing changes"
            }
            _ => return None,
        };
        Some((&self.sources[0], piece, why.into()))
    }

    fn number(&self, setting: Setting) -> f64 {
        self.weapon.get_number(setting.path()).unwrap_or_default()
    }

    fn is_in_use(&self, setting: Setting) -> bool {
        !setting.is_default(&mut self.weapon.settings())
    }

    fn rests_between_shots(&self) -> bool {
        let rest_us = self.number(Setting::RecoverDelay) + self.number(Setting::RecoverTime);
        let is_changed = |&setting: &Setting| self.changes.reach(setting);
        self.interval_us.is_some_and(|interval_us| interval_us >= rest_us)
            && ![Setting::RewindHalfLife, Setting::RewindSpeed].iter().any(|&it| self.is_in_use(it))
            && ![Setting::Rate, Setting::RecoverDelay, Setting::RecoverTime].iter().any(is_changed)
    }

    fn is_allowed(&self, setting: Setting) -> bool {
        let mut names =
            self.sources.iter().filter_map(|it| it.file.member("allow")).flat_map(Value::items);
        names.any(|name| Setting::named(name.words().as_slice()) == Ok(setting))
    }
}
