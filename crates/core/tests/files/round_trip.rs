//! What is written loads to the same weapon.

use super::random_modifiers::{NAMES, fingerprint, modified_weapon};
use scattershot::internal::{EVENT_KEYS, Field, MODIFIER_KEYS, Range, Setting};
use scattershot::rand_core::Rng;
use scattershot::weapon::{HeatCurve, Pattern, Scatter, SettingInfo, Settings, Weapon};
use scattershot::{Angle, Fan, Keyed, Spread, Vector2};

/// From `min` to `max`: an end, any float between, or a short number of degrees.
fn number(rng: &mut Keyed, min: f32, max: f32) -> f32 {
    let any = f32::from_bits(min.to_bits() + rng.next_u32() % (max.to_bits() - min.to_bits()));
    let degrees = Angle::from_degrees((1 + rng.next_u32() % 400) as f32 / 8.0).radians();
    [min, max, any, any, degrees, degrees.tan()][rng.next_u32() as usize % 6].clamp(min, max)
}

pub trait Random: Scatter {
    fn scatter(rng: &mut Keyed) -> Option<Self>;
    fn offset(rng: &mut Keyed) -> Self::Output;
}

impl Random for Spread {
    fn scatter(rng: &mut Keyed) -> Option<Self> {
        let [x, y, shape] = [(); 3].map(|()| number(rng, 1e-12, 1e12));
        let y = [x, y, 0.0][rng.next_u32() as usize % 3];
        let mut radii = [(); 17].map(|()| number(rng, 1e-12, 1e6));
        radii.sort_by(f32::total_cmp);
        let spreads = [
            Self::gaussian(x, y),
            Self::capped(x, y, shape),
            Self::power(x, y, 0.5),
            Self::power(x, y, shape),
            Self::uniform_box(x, y),
            Self::triangular(x, y),
            Self::curve(x, y, &radii[rng.next_u32() as usize % 16..]),
        ];
        spreads[rng.next_u32() as usize % spreads.len()].ok()
    }

    fn offset(rng: &mut Keyed) -> Vector2 {
        Vector2::new(Fan::offset(rng).radians(), Fan::offset(rng).radians())
    }
}

impl Random for Fan {
    fn scatter(rng: &mut Keyed) -> Option<Self> {
        let size = Angle::from_radians(Self::offset(rng).radians().abs());
        let fans = [
            Self::uniform(size),
            Self::gaussian(size),
            Self::triangular(size),
            Self::capped(size, number(rng, 1e-6, 1e12)),
        ];
        fans[rng.next_u32() as usize % fans.len()].ok()
    }

    fn offset(rng: &mut Keyed) -> Angle {
        let sign = [1.0, -1.0, 1.0, 0.0][rng.next_u32() as usize % 4];
        Angle::from_radians(number(rng, 1e-12, std::f32::consts::PI) * sign)
    }
}

/// Each setting in turn may take any value, and keeps it if the weapon still builds.
pub fn random_weapon<S: Random>(index: u64) -> Weapon<S> {
    let rng = &mut Keyed::new(1, 2, index);
    let offsets: Vec<_> = (0..256).map(|_| S::offset(rng)).collect();
    let mut kept = Settings::<S>::default();
    for &setting in Setting::ALL {
        let (mut settings, word) = (kept, rng.next_u32());
        let mut within = |range| match range {
            Range::UpTo(max) => number(rng, 1e-37, max),
            Range::ZeroOr(min, max) | Range::Within(min, max) => number(rng, min, max),
        };
        match setting.field(&mut settings) {
            Field::Number(value, range) => *value = within(range),
            Field::Whole(value, [_, max]) => *value = (word >> (word % 32)).min(max),
            Field::Flag(value) => *value = true,
            Field::Pattern(value) => *value = Pattern::Even,
            Field::Scatter(value) => *value = S::scatter(rng).unwrap_or_default(),
            Field::Offsets(list, max) => *list = &offsets[..1 + word as usize % max],
            Field::Curve(curve, range) => {
                *curve = HeatCurve::new(&[0.0, 0.3, 1.0].map(|heat| [heat, within(range)]))
            }
        }
        if setting == Setting::PelletTable {
            settings.pellets.pattern = Pattern::Table;
            settings.pellets.count =
                settings.pellet_table.len() as u32 + u32::from(settings.pellets.centre);
        }
        if rng.next_u32().is_multiple_of(2) && settings.check().is_ok() {
            kept = settings;
        }
    }
    Weapon::new(&kept).unwrap()
}

fn assert_round_trips<S: Random>() {
    let plain = Weapon::new(&Settings::<S>::default()).unwrap();
    for weapon in (0..500).map(random_weapon::<S>) {
        let text = weapon.to_json().to_string();
        let loaded = Weapon::<S>::from_json(&text).expect(&text);
        assert_eq!((loaded.hash(), loaded.to_json().to_string()), (weapon.hash(), text));
        assert_eq!(Weapon::new(&weapon.settings()).unwrap().hash(), weapon.hash());

        let names = SettingInfo::all().map(|setting| setting.name.to_bytes());
        let row = names.map(|name| (name, weapon.get(name).unwrap().to_string()));
        assert_eq!(plain.edited(row).unwrap().hash(), weapon.hash());
    }
}

#[test]
fn any_weapon_survives_a_file_its_settings_and_a_row_of_names() {
    assert_round_trips::<Spread>();
    assert_round_trips::<Fan>();
}

fn assert_modifiers_round_trip<S: Random>() {
    let (plain, mut texts) = (Weapon::<S>::from_json("{}").unwrap(), String::new());
    for weapon in (0..128).map(modified_weapon::<S>) {
        let text = weapon.to_json().to_string();
        let loaded = Weapon::<S>::from_json(&text).expect(&text);
        assert_eq!(fingerprint(&loaded), fingerprint(&weapon), "{text}");
        assert_eq!(loaded.to_json().to_string(), text);
        assert_eq!(Weapon::new(&weapon.settings()).unwrap().hash(), weapon.hash(), "{text}");

        let names = Setting::ALL.iter().map(|it| it.path()).chain(["modifiers", "events"]);
        let row = names.map(|name| (name, weapon.get(name).unwrap().to_string()));
        assert_eq!(plain.edited(row).expect(&text).hash(), weapon.hash(), "{text}");

        let keys = ["set.spread", "set.kick_noise.x", "plus.kicks.y", "times.kicks.x", "stacks"];
        for name in NAMES.iter().flat_map(|name| keys.map(|key| format!("modifiers.{name}.{key}")))
        {
            let Ok(value) = weapon.get(&name).map(|it| it.to_string()) else { continue };
            let again = weapon.edited([(&name, &value)]).expect(&text);
            assert_eq!(again.get(&name).unwrap().to_string(), value, "{name} of {text}");
        }
        texts += &text;
    }
    for key in MODIFIER_KEYS.iter().chain(EVENT_KEYS).chain(&["scale_per", "triangular", "allow"]) {
        assert!(texts.matches(&format!("\"{key}\"")).count() >= 5, "{key}");
    }
}

#[test]
fn so_do_its_modifiers_its_events_and_its_terms() {
    assert_modifiers_round_trip::<Spread>();
    assert_modifiers_round_trip::<Fan>();
}

#[test]
fn a_written_file_has_no_defaults_and_a_line_for_each_setting_and_kick() {
    assert_eq!(super::weapon::<Spread>("").to_json().to_string(), "{\n  \"version\": 1\n}\n");
    let text = r#"{
  "version": 1,
  "spread": { "uniform": { "radius": "1.25 deg" } },
  "bloom": {
    "cool_delay": "0.05 ms",
    "cool": "1.000001 s",
    "scale_curve": [[0, 1], [1, 2.5]]
  },
  "kicks": [
    [0, 0.02],
    ["-3 mrad", 0.012345678]
  ],
  "pellets": {
    "pattern": "even"
  }
}
"#;
    assert_eq!(Weapon::<Spread>::from_json(text).unwrap().to_json().to_string(), text);
}
