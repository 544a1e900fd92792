//! What a file of version 1 may say, and one of version 2 may not.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::internal::{Draft, Entry, Json, PROFILES, Phrase, SPREAD_KEYS, Setting, Slip};
use scattershot::internal::{Source, Unit, Value, value_of};
use scattershot::weapon::{Scatter, Weapon};

use crate::Remark;

/// An offset or a speed with no unit.
pub struct BareNumber<'t> {
    pub setting: Setting,
    pub piece: Json<'t>,
    pub amount: f64,
}

/// Those that are not 0, which needs no unit.
pub fn bare_numbers(file: Json<'_>) -> Vec<BareNumber<'_>> {
    let mut found = Vec::new();
    for &setting in Setting::ALL {
        if matches!(setting.unit(), Unit::Offset | Unit::OffsetPerSecond)
            && let Some(value) = value_of(file, setting)
        {
            each_bare(value, &mut |piece, amount| {
                found.push(BareNumber { setting, piece, amount })
            });
        }
    }
    found
}

fn each_bare<'t>(value: Json<'t>, show: &mut dyn FnMut(Json<'t>, f64)) {
    if let Some(amount) = amount_of(value).filter(|&amount| amount != 0.0) {
        show(value, amount);
    }
    let own_sizes = SPREAD_KEYS.iter().flat_map(|&[size, _, _, _, x, y, ..]| [size, x, y]);
    let ways_in = own_sizes.chain(*PROFILES).chain(["size"]);
    for Entry { key, value, .. } in Entry::all_in(value) {
        let key = key.map(Value::words);
        if key.is_none_or(|key| ways_in.clone().any(|way| way.as_bytes() == key.as_slice())) {
            each_bare(value, show);
        }
    }
}

/// A number with no unit, in quotes or not.
pub fn amount_of(value: Json<'_>) -> Option<f64> {
    value.parsed_number().or_else(|| Phrase::whole(value.words().as_slice(), Phrase::amount))
}

/// Each setting that the file gives, with the one that takes its place.
pub fn replaced<S: Scatter>(file: Json<'_>, weapon: &Weapon<S>) -> Vec<[Setting; 2]> {
    let mut settings = weapon.settings();
    let stated = Setting::ALL.iter().copied().filter(|&it| value_of(file, it).is_some());
    let with_rival = |setting: Setting| {
        let replaces =
            |it: &Setting| it.replaces().contains(&setting) && !it.is_default(&mut settings);
        Some([setting, setting.rivals().find(replaces)?])
    };
    stated.filter_map(with_rival).collect()
}

pub fn slips<S: Scatter>(file: Json<'_>, _: &Weapon<S>) -> Vec<Slip> {
    let mut slips = Vec::new();
    Draft::<S>::each_old_slip(file, &mut |slip| slips.push(slip));
    slips
}

/// All that an upgrade would have to mend or allow.
pub fn warnings<S: Scatter>(source: &Source<'_>, weapon: &Weapon<S>) -> Vec<Remark> {
    let at = |setting: Setting, why: &str| {
        let message = format!("`{}` {why}", setting.path_without_unit());
        Remark::warning(source, value_of(source.file, setting).unwrap_or(source.file), &message)
    };
    let mut warnings =
        Vec::from_iter(slips(source.file, weapon).iter().map(|it| at(it.setting, it.why)));
    for [setting, rival] in replaced(source.file, weapon) {
        let why = format!("is ignored, since `{}` takes its place", rival.path_without_unit());
        warnings.push(at(setting, &why));
    }
    let mut numbers = bare_numbers(source.file);
    numbers.retain(BareNumber::is_suspect);
    // One is enough for a list that is all in the wrong unit.
    numbers.dedup_by_key(|number| number.setting);
    warnings.extend(numbers.iter().map(|it| Remark::warning(source, it.piece, &it.doubt::<S>())));
    warnings
}

impl BareNumber<'_> {
    /// Whether it is so large that degrees were probably meant.
    fn is_suspect(&self) -> bool {
        let usual_most = match self.setting {
            Setting::RecoverSpeed => 4.0,
            // The default is 1.
            Setting::RecoilLimit | Setting::LengthLimit => 1.0,
            _ => 0.25,
        };
        self.amount.abs() > usual_most
    }

    fn doubt<S: Scatter>(&self) -> String {
        let (path, amount) = (self.setting.path(), self.amount as f32);
        let is_speed = self.setting.unit() == Unit::OffsetPerSecond;
        let is_tangent = !is_speed && S::SPACE as u32 == 3;
        let degrees = if is_tangent { libm::atan(self.amount) } else { self.amount }.to_degrees();
        let unit = if is_speed { "deg/s" } else { "deg" };
        format!(
            "`{path}` has {amount} with no unit, which is {degrees:.0} {unit}. If you meant degrees, \
             write \"{amount} {unit}\""
        )
    }
}
