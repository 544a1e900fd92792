//! Walks the table of weapon settings, so that a new row is tested with no more work: its range,
//! its part in the hash, serde's round trip, and its field in C and in C++.

use std::collections::HashSet;
use std::process::Command;

use anyhow::Result;
use scattershot::internal::{Field, Range, Setting};
use scattershot::weapon::{
    HeatCurve, MAX_CURVE_KEYS, MAX_PELLETS, Pattern, Scatter, Settings, Weapon,
};
use scattershot::{Angle, Cause, Fan, Spread, Vector2};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xtask::cc::Program;
use xtask::{files, process};

use crate::{library, scratch};

/// What differs between 3D and 2D. Each spelling is in C, then in C++.
trait Space: Scatter + 'static {
    /// What follows `sct_weapon`, and what follows the name of a list.
    const SUFFIXES: [&str; 2];
    const OFFSETS: &[Self::Output];
    /// Declares `offsets`, the first of [`Self::OFFSETS`].
    const OFFSETS_IN: [&str; 2];
    /// Assigns [`Self::scatter`] to `$`.
    const SCATTER_IN: [&str; 2];
    fn scatter() -> Self;
}

impl Space for Spread {
    const SUFFIXES: [&str; 2] = ["", ""];
    const OFFSETS: &[Vector2] = &[Vector2::new(0.25, 0.5); MAX_PELLETS + 1];
    const OFFSETS_IN: [&str; 2] = [
        "const sct_vec2 one = {0.25f, 0.5f}, offsets[] = {one, one, one};",
        "const sct::Vector2 one{0.25f, 0.5f}, offsets[] = {one, one, one};",
    ];
    const SCATTER_IN: [&str; 2] =
        ["sct_spread_gaussian(&$, 0.5f, 0.25f);", "$ = *sct::Spread::gaussian(0.5f, 0.25f);"];

    fn scatter() -> Self {
        Self::gaussian(0.5, 0.25).unwrap()
    }
}

impl Space for Fan {
    const SUFFIXES: [&str; 2] = ["2", "_rad"];
    const OFFSETS: &[Angle] = &[Angle::from_radians(0.25); MAX_PELLETS + 1];
    const OFFSETS_IN: [&str; 2] = [
        "const float offsets[] = {0.25f, 0.25f, 0.25f};",
        "const sct::Angle one = sct::Angle::from_radians(0.25f), offsets[] = {one, one, one};",
    ];
    const SCATTER_IN: [&str; 2] =
        ["sct_fan_gaussian(&$, 0.5f);", "$ = *sct::Fan::gaussian(sct::Angle::from_radians(0.5f));"];

    fn scatter() -> Self {
        Self::gaussian(Angle::from_radians(0.5)).unwrap()
    }
}

/// Settings in which `setting` counts, and can change without upsetting another.
fn base<S: Space>(setting: Setting) -> Settings<'static, S> {
    let mut settings = Settings::default();
    settings.bloom.min_scale = if setting == Setting::ScaleCurve { 1.0 } else { 0.0 };
    settings.bloom.term_half_life_us = (setting == Setting::ShotTerm).into();
    if setting.is_bloom_size() {
        settings.bloom.min_scale = 1.0;
        settings.bloom.max_size = if setting == Setting::MaxSize { 0.0 } else { 1.0 };
    }
    settings.kicks = &S::OFFSETS[..3];
    if setting == Setting::PelletTable {
        (settings.pellets.pattern, settings.pellet_table) = (Pattern::Table, &S::OFFSETS[..1]);
    }
    settings
}

fn changed<S: Space>(setting: Setting) -> Settings<'static, S> {
    let mut settings = base(setting);
    match setting.field(&mut settings) {
        Field::Number(value, _) => *value = 0.75,
        Field::Whole(value, _) => *value = 2,
        Field::Flag(value) => *value = !*value,
        Field::Pattern(value) => *value = Pattern::Even,
        Field::Scatter(value) => *value = S::scatter(),
        Field::Offsets(list, _) => *list = &S::OFFSETS[..2],
        Field::Curve(curve, _) => *curve = HeatCurve::new(&[[0.25, 0.75], [0.5, 0.125]]),
    }
    if setting == Setting::PelletTable {
        settings.pellets.count = 2;
    }
    settings
}

/// Why a weapon refuses `setting` once `edit` has had it. Not fitting another setting is no refusal.
fn refusal<S: Space>(
    setting: Setting,
    edit: impl FnOnce(Field<'_, 'static, S>),
) -> Option<(Cause, String)> {
    let mut settings = base(setting);
    edit(setting.field(&mut settings));
    let verdict = settings.check();
    assert_eq!(Weapon::new(&settings).err(), verdict.err().map(Into::into));
    let error = verdict.err()?;
    let is_alone = !matches!(error.cause(), Cause::OutOfOrder | Cause::LengthMismatch);
    assert!(!is_alone || error.path() == setting.path(), "{setting:?} gives {error}");
    is_alone.then(|| (error.cause(), error.to_string()))
}

fn assert_range<S: Space>(setting: Setting) {
    let expect = |found: Option<(Cause, String)>, cause: Option<Cause>, value: String| {
        assert_eq!(found.as_ref().map(|found| found.0), cause, "{setting:?} = {value}");
        let Some((_, message)) = found else { return };
        let says = |text: &str| message.contains(text);
        assert!(says(setting.path()) && says(&format!(" {value}, ")), "{message}");
    };
    let number = |new: f32, cause| {
        let found = refusal::<S>(setting, |field| match field {
            Field::Number(value, _) => *value = new,
            Field::Curve(curve, _) => *curve = HeatCurve::new(&[[0.5, new]]),
            _ => unreachable!(),
        });
        expect(found, cause, format!("{new:?}").trim_end_matches(".0").into());
    };
    let whole = |new: usize, cause| {
        let found = refusal::<S>(setting, |field| match field {
            Field::Whole(value, _) => *value = new as u32,
            Field::Offsets(list, _) => *list = &S::OFFSETS[..new],
            Field::Curve(curve, _) => {
                let keys: Vec<_> = (0..new).map(|index| [index as f32 / 16.0, 0.5]).collect();
                *curve = HeatCurve::new(&keys);
            }
            _ => unreachable!(),
        });
        expect(found, cause, new.to_string());
    };
    if let Field::Curve(..) = setting.field(&mut Settings::<S>::default()) {
        whole(MAX_CURVE_KEYS, None);
        whole(MAX_CURVE_KEYS + 1, Some(Cause::TooLarge));
    }
    match setting.field(&mut Settings::<S>::default()) {
        Field::Number(_, range) | Field::Curve(_, range) => {
            let (zero, min, max) = match range {
                Range::UpTo(max) => (None, 0.0, max),
                Range::ZeroOr(min, max) => (None, min, max),
                Range::Within(min, max) => (Some(Cause::Zero), min, max),
            };
            [(min, None), (max, None), (0.0, zero)].into_iter().for_each(|(x, is)| number(x, is));
            number(max.next_up(), Some(Cause::TooLarge));
            if min > 0.0 {
                number(min.next_down(), Some(Cause::TooSmall));
            }
            number(-0.5, Some(Cause::Negative));
            number(f32::NAN, Some(Cause::NotANumber));
            number(f32::INFINITY, Some(Cause::Infinite));
        }
        Field::Whole(_, [min, max]) => {
            [min, max].into_iter().for_each(|limit| whole(limit as usize, None));
            if let Some(below) = min.checked_sub(1) {
                whole(below as usize, Some(if below == 0 { Cause::Zero } else { Cause::TooSmall }));
            }
            if let Some(above) = max.checked_add(1) {
                whole(above as usize, Some(Cause::TooLarge));
            }
        }
        Field::Offsets(_, max) => {
            whole(max, None);
            whole(max + 1, Some(Cause::TooLarge));
        }
        Field::Flag(_) | Field::Pattern(_) | Field::Scatter(_) => {}
    }
}

/// Statements in C and in C++ that build a weapon from `settings`, and print its hash.
fn statements<S: Space>(mut settings: Settings<'static, S>) -> [String; 2] {
    let [two, rad] = S::SUFFIXES;
    let mut code = [
        format!("sct_weapon{two}_settings s = sct_weapon{two}_settings_default();\n"),
        format!("sct::Weapon{two}Settings s;\n"),
    ];
    for &setting in Setting::ALL {
        if setting.is_default(&mut settings) {
            continue;
        }
        let both = |value: String| [format!("$ = {value};"), format!("$ = {value};")];
        let lines = match setting.field(&mut settings) {
            Field::Number(value, _) => both(format!("{value:?}f")),
            Field::Whole(value, _) => both(format!("{value}u")),
            Field::Flag(value) => [format!("$ = {};", u8::from(*value)), format!("$ = {value};")],
            Field::Pattern(&mut value) => {
                [format!("$ = {};", value as u32), format!("$ = sct::Pattern{{{}}};", value as u32)]
            }
            Field::Curve(curve, _) => {
                let keys =
                    curve.keys().iter().map(|[heat, value]| format!("{{{heat:?}f, {value:?}f}},"));
                let (count, keys) = (curve.keys().len(), keys.collect::<String>());
                [
                    format!("$ = (sct_heat_curve){{{count}, {{{keys}}}}};"),
                    format!("$ = {{{keys}}};"),
                ]
            }
            Field::Scatter(_) => S::SCATTER_IN.map(String::from),
            Field::Offsets(list, _) => {
                let (singular, count) = (setting.path().trim_end_matches('s'), list.len());
                [
                    format!("${rad} = offsets; s.{singular}_count = {count};"),
                    format!("$ = sct::span(offsets, {count});"),
                ]
            }
        };
        for (code, line) in code.iter_mut().zip(lines) {
            *code += &(line.replace('$', &format!("s.{}", setting.path())) + "\n");
        }
    }
    let [[c, cpp], [c_offsets, cpp_offsets]] = [code, S::OFFSETS_IN.map(String::from)];
    [
        format!(
            "{{ {c_offsets}\n{c}static sct_weapon{two} w;\n\
             sct_weapon{two}_init(&w, &s); PRINT(sct_weapon{two}_hash(&w)); }}\n"
        ),
        format!("{{ {cpp_offsets}\n{cpp}PRINT((*sct::Weapon{two}::make(s)).hash()); }}\n"),
    ]
}

/// The hash of the weapon with each setting changed, and the code that should print it.
fn walk<S: Space>() -> Result<Vec<(u64, [String; 2])>>
where
    Weapon<S>: Serialize + DeserializeOwned,
{
    let mut hashes = HashSet::new();
    let row = |&setting: &Setting| {
        assert_range::<S>(setting);
        assert!(setting.help().ends_with('.'), "{setting:?} needs a sentence of help");

        let weapon = Weapon::new(&changed::<S>(setting))?;
        hashes.insert(Weapon::new(&base::<S>(setting))?.hash());
        // A 2D weapon's recoil is always an angle.
        let is_ignored = setting == Setting::RecoilAngles && S::SUFFIXES[0] == "2";
        assert_eq!(hashes.insert(weapon.hash()), !is_ignored, "whether {setting:?} is hashed");

        let from_text: Weapon<S> = serde_json::from_str(&serde_json::to_string(&weapon)?)?;
        let mut room = [0; 4096];
        let from_binary = postcard::from_bytes(postcard::to_slice(&weapon, &mut room)?)?;
        assert!(from_text == weapon && weapon == from_binary, "serde loses {setting:?}");
        Ok((weapon.hash(), statements(changed::<S>(setting))))
    };
    Setting::ALL.iter().map(row).collect()
}

#[test]
fn every_setting_is_checked_hashed_and_stored_and_has_a_field_in_c_and_cpp() -> Result<()> {
    assert_eq!((1..).map_while(Setting::with_id).count(), Setting::ALL.len(), "the ids have a gap");
    let rows = [walk::<Spread>()?, walk::<Fan>()?].concat();

    let folder = scratch("settings")?;
    for (language, (extension, header)) in [("c", "h"), ("cpp", "hpp")].into_iter().enumerate() {
        let body: String = rows.iter().map(|(_, code)| &*code[language]).collect();
        let source = folder.join("settings").with_extension(extension);
        let head = "#include <stdio.h>\n#define PRINT(hash) printf(\"%llu \", 0ull + (hash))";
        let program =
            format!("#include <scattershot.{header}>\n{head}\nint main(void) {{\n{body}}}\n");
        files::write(&source, program)?;
        let executable = Program::new(source).build(library(), &folder.join(extension))?;
        let printed = process::output(&mut Command::new(executable))?;

        let mut found = printed.split_whitespace();
        for (hash, code) in &rows {
            assert_eq!(found.next(), Some(&*hash.to_string()), "{}", code[language]);
        }
    }
    Ok(())
}
