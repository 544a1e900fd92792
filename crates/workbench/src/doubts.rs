//! What loads in any version, and is probably a slip. Naming the setting under `allow` says that it
//! is meant.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::internal::{Json, Setting, Source, Unit, Value, change_of, value_of};
use scattershot::weapon::{Lineage, Pattern, Scatter, Weapon};

use crate::Remark;
use crate::version_1::amount_of;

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
    let case = Case { sources: lineage.sources(), weapon, interval_us };
    let mut warnings = Vec::new();
    for &setting in Setting::ALL {
        let stated = case.sources.iter().find_map(|it| Some((it, value_of(it.file, setting)?)));
        let own = &case.sources[0];
        let of_value = case.doubt(setting, stated.map(|it| it.1)).map(|why| {
            let (source, piece) = stated.unwrap_or((own, own.file));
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
    weapon: &'a Weapon<S>,
    interval_us: Option<f64>,
}

impl<'a, S: Scatter> Case<'a, S> {
    /// What follows the setting's name in a warning. `stated` is its value in the nearest file.
    fn doubt(&self, setting: Setting, stated: Option<Json<'_>>) -> Option<String> {
        let bare = stated.and_then(amount_of);
        let is_us = setting.unit() == Unit::Microseconds;
        let why = match setting {
            _ if is_us
                && bare
                    .is_some_and(|us| us == self.number(setting) && (10.0..1e3).contains(&us)) =>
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
                if stated.is_some_and(|it| !it.is_null()) && !self.is_in_use(setting) =>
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
        let own = &self.sources[0];
        let piece = owners(own).find_map(|owner| change_of(owner, setting))?;
        let scatters =
            self.is_in_use(Setting::PelletSpread) || self.is_raised(Setting::PelletSpread);
        let pellets = self.weapon.settings().pellets;
        let why = match setting {
            Setting::PelletCount
                if pellets.count == 1 && pellets.pattern != Pattern::Table && !scatters =>
            {
                "is changed, but with no `pellet_spread` the pellets share one ray"
            }
            _ if !self.is_raised(setting) && !self.takes_factors(setting) => {
                "is multiplied, but it is 0 or off on this weapon, so nothing changes"
            }
            _ => return None,
        };
        Some((own, piece, why.into()))
    }

    fn number(&self, setting: Setting) -> f64 {
        self.weapon.get_number(setting.path()).unwrap_or_default()
    }

    fn is_in_use(&self, setting: Setting) -> bool {
        !setting.is_default(&mut self.weapon.settings())
    }

    fn rests_between_shots(&self) -> bool {
        let rest_us = self.number(Setting::RecoverDelay) + self.number(Setting::RecoverTime);
        let is_changed =
            |&setting: &Setting| self.owners().any(|it| change_of(it, setting).is_some());
        self.interval_us.is_some_and(|interval_us| interval_us >= rest_us)
            && ![Setting::RewindHalfLife, Setting::RewindSpeed].iter().any(|&it| self.is_in_use(it))
            && ![Setting::Rate, Setting::RecoverDelay, Setting::RecoverTime].iter().any(is_changed)
    }

    /// The library knows which others a factor reaches, as that on `kicks` does their noise.
    fn takes_factors(&self, setting: Setting) -> bool {
        let name = format!("times.{}", setting.path());
        let changes =
            |factor| self.weapon.edited([(&name, factor)]).map_or(true, |it| it != *self.weapon);
        changes("0.5")
            || changes("2")
            || setting == Setting::Kicks && self.is_raised(Setting::KickNoise)
    }

    /// Whether any `set` or `plus` is for it, or for one of its axes.
    fn is_raised(&self, setting: Setting) -> bool {
        let changes = self.owners().flat_map(|it| ["set", "plus"].map(|kind| it.member(kind)));
        let mut keys = changes.flatten().flat_map(Value::members).map(|(key, _)| key.words());
        keys.any(|key| key.as_slice().starts_with(setting.path_without_unit().as_bytes()))
    }

    fn is_allowed(&self, setting: Setting) -> bool {
        let mut names =
            self.sources.iter().filter_map(|it| it.file.member("allow")).flat_map(Value::items);
        names.any(|name| Setting::named(name.words().as_slice()) == Ok(setting))
    }

    fn owners(&self) -> impl Iterator<Item = Json<'a>> {
        self.sources.iter().flat_map(owners)
    }
}

/// The objects that may hold changes: the file itself, and each of its modifiers.
fn owners<'t>(source: &Source<'t>) -> impl Iterator<Item = Json<'t>> + use<'t> {
    let modifiers = source.file.member("modifiers").into_iter().flat_map(Value::members);
    [source.file].into_iter().chain(modifiers.map(|(_, modifier)| modifier))
}
