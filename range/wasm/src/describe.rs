//! What the editor needs to know of the file format, and of one weapon.

use alloc::vec::Vec;
use core::fmt::Display;

use scattershot::internal::{ANGLES, AT, Field, LENGTHS, PROFILES, SPREAD_KEYS, Setting};
use scattershot::weapon::{
    MAX_FILE_BYTES, MAX_MODIFIERS, Pattern, SettingInfo, SettingKind, Weapon,
};
use scattershot::{Error, Spread};
use scattershot_workbench::Changes;

use crate::firing::Shooter;
use crate::force::{self, Idle};
use crate::page::{self, Refusal};
use crate::tuning::Tuning;
use crate::{files, stance, units};

/// Writes the table of settings, a column at a time, and the words that a file may use.
pub fn format() -> Result<(), Error> {
    for (info, setting) in SettingInfo::all().zip(Setting::ALL) {
        page::write_text("names", setting.path());
        page::write_text("keys", setting.key_without_unit());
        page::write_text("helps", setting.help());
        page::write_text("units", info.unit.to_str().unwrap_or_default());
        page::write_text("kinds", format_args!("{:?}", info.kind));
        page::write("limits", [info.min, info.max, info.max_count as f64]);
        page::write("is_in_version_1", [setting.is_in_version_1()]);
        page::write("is_recoil_offset", [setting.is_recoil_offset()]);
        for other in setting.replaces() {
            page::write_text(setting.path(), other.path());
        }
    }
    Pattern::NAMES.iter().for_each(|name| page::write_text("patterns", name));
    for (profile, keys) in PROFILES.iter().zip(&SPREAD_KEYS) {
        page::write_text("profiles", profile);
        keys.iter().for_each(|key| page::write_text(profile, key));
    }
    ANGLES.iter().for_each(|(spellings, _)| page::write_text("angles", spellings[0]));
    LENGTHS.iter().for_each(|(spellings, _)| page::write_text("lengths", spellings[0]));
    AT.iter().for_each(|word| page::write_text("at", word));
    page::write("max_file_bytes", [MAX_FILE_BYTES as f64]);
    Ok(())
}

/// Checks a file. Writes any slip for which a game would refuse it, its hash, each plain setting
/// as a file would have it, what is in force, its inputs, its rate and its recoil.
pub fn weapon() -> Result<(), Refusal> {
    let (weapon, in_vain) = files::with_files(|all| {
        let weapon = files::unfinished(all)?;
        if let Err(slip) = <Weapon>::from_files(all[0].0, all.iter().copied()) {
            page::write_text("slip", slip.detail());
        }
        let lineage = files::lineage(all)?;
        let changes = Changes::of(lineage.sources());
        let is_in_vain = |it: &Setting| changes.multiply_in_vain(&weapon, *it);
        let in_vain = Vec::from_iter(Setting::ALL.iter().copied().filter(is_in_vain));
        Ok((weapon, in_vain))
    })?;
    page::write_text("hash", format_args!("{:016x}", weapon.hash()));
    let mut settings = weapon.settings();
    for (info, &setting) in SettingInfo::all().zip(Setting::ALL) {
        if !matches!(info.kind, SettingKind::Spread | SettingKind::Offsets | SettingKind::Curve) {
            page::write_text(setting.path(), weapon.get(setting.path())?);
        }
        let idle = force::why_idle(setting, settings, &in_vain);
        page::write("is_multiplied_in_vain", [in_vain.contains(&setting)]);
        page::write("is_replaced", [matches!(idle, Some(Idle::Replaced(_)))]);
        page::write_text("why_idle", idle.as_ref().map_or(&"" as &dyn Display, |it| it));
        page::write("is_default", [setting.is_default(&mut settings)]);
    }
    for input in weapon.inputs() {
        page::write_text("inputs", input.name.to_str().unwrap_or_default());
        page::write("input_ranges", [input.min, input.max, input.has_curve.into()]);
    }
    weapon.events().for_each(|name| page::write_text("events", name.to_str().unwrap_or_default()));
    let degrees = |size: f32| match settings.recoil_angles {
        true => f64::from(size).to_degrees(),
        false => units::degrees(size),
    };
    page::write("rate_rpm", [settings.rate]);
    page::write("flips", [settings.recoil.flip_chance != 0.0]);
    page::write("kicks", [settings.kicks.len() as f64]);
    let kick = settings.kicks.first().copied().unwrap_or_default();
    page::write("first_kick_deg", kick.to_array().map(degrees));
    page::write("shake_deg", [degrees(size(&settings.kick_noise))]);
    Ok(())
}

/// Writes the most pellets that a shot of a spray has, the inputs that are `held` with their values,
/// and the most weight that each of the table of `modifiers` has. For a file with no rate, it also
/// writes the time between two shots.
pub fn firing() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    let (mut shooter, mut pellets) = (Shooter::rested(&tuning, 0)?, 1);
    let weights = &mut [0.0_f32; MAX_MODIFIERS][..page::rows("modifiers").min(MAX_MODIFIERS)];
    for index in 0..tuning.spray_shots {
        let (moment, shot) = shooter.fire_in_group(index)?;
        pellets = pellets.max(shot.pellet_count());
        for (row, weight) in weights.iter_mut().enumerate() {
            let room = &mut [0; page::MAX_WORDS];
            *weight = weight.max(moment.weight(page::cell("modifiers", [row, 0], room))?);
        }
    }
    weights.iter().for_each(|&weight| page::write("weights", [weight]));
    for (name, value) in stance::held(&tuning.weapon) {
        page::write_text("held", name.to_str().unwrap_or_default());
        page::write("held", [value]);
    }
    page::write("settling_us", [stance::SETTLING_US as f64]);
    page::write("pellets", [pellets as f64]);
    tuning.interval_us.into_iter().for_each(|us| page::write("interval_us", [us]));
    Ok(())
}

/// Writes the scales of the spread called `setting`: on each axis, on the longer, and their ratio.
pub fn spread() -> Result<(), Refusal> {
    let weapon = files::alone()?;
    if let Field::Scatter(spread) = chosen_setting().field(&mut weapon.settings()) {
        let scale = spread.scale();
        page::write("scales", [scale.x, scale.y]);
        page::write("size", [size(spread)]);
        page::write("aspect", [if scale.x == scale.y { 1.0 } else { scale.x / scale.y }]);
    }
    Ok(())
}

/// The one that the input `setting` names.
pub fn chosen_setting() -> Setting {
    let found = Setting::ALL.iter().find(|setting| page::chose("setting", setting.path()));
    *found.expect("the page has its names from the table")
}

/// The scale of a spread's longer axis.
fn size(spread: &Spread) -> f32 {
    spread.scale().x.max(spread.scale().y)
}
