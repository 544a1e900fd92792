//! The list of samplers. Each entry gets the checks that hold for any sampler.
//!
//! An entry names the type, the words that one sample draws and, for floats, its components. Then:
//!
//! - `usual` samplers go through `fills.rs`. Give one for each path through the kernel.
//! - `extreme` lines go through `extremes.rs`. Each builds a sampler from every input in a list,
//!   and may refuse some of them. Give one for each constructor.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use scattershot::*;

use super::extremes::{self, AXES, CAPS, NUMBERS, SCALES, direction, pairs, signed_numbers};
use super::fills;
use super::meshes::{VERTICES, choice, mesh, stretched};
use super::quantiles::LONGEST_CURVE;
use super::support::{OBLIQUE, aim, facing, radians};

macro_rules! samplers {
    ($($name:ident: $type:ty, words $words:literal $(, planes $planes:literal)? {
        $(usual $usual:expr;)+
        $(extreme $input:pat in $inputs:expr => $extreme:expr;)+
    })+) => {
        const LISTED: &[&str] = &[$(stringify!($type)),+];

        $(mod $name {
            use super::*;

            #[test]
            fn fills_equal_single_draws() -> Result<(), Error> {
                fn check(sampler: &$type) {
                    fills::check_slices(sampler, $words);
                    $(fills::check_planes::<$planes, _>(sampler);)?
                }
                $(check(&$usual);)+
                Ok(())
            }

            #[test]
            fn extreme_settings_give_sound_samples_in_every_float_mode() {
                $(extremes::check(&$inputs, |$input| Ok(extremes::draw::<$type>(&$extreme)));)+
            }
        })+
    };
}

samplers! {
    range: FloatRange, words 1, planes 1 {
        usual FloatRange::new(1e7, 1e7 + 9.0)?;
        extreme (low, high) in pairs(&signed_numbers(), &signed_numbers())
            => FloatRange::new(low, high)?;
    }
    int_below: IntBelow, words 1 {
        usual IntBelow::new(u32::MAX - 5)?;
        extreme bound in [0, 1, u32::MAX] => IntBelow::new(bound)?;
    }
    chance: Chance, words 1 {
        usual Chance::new(0.3)?;
        extreme probability in signed_numbers() => Chance::new(probability)?;
    }
    normal: Normal, words 1, planes 1 {
        usual Normal::new(2.0, 3.0)?;
        extreme (mean, deviation) in pairs(&NUMBERS, &NUMBERS) => Normal::new(mean, deviation)?;
    }
    normal_pair: NormalPair, words 1, planes 2 {
        usual Normal::new(2.0, 3.0)?.pair();
        extreme (mean, deviation) in pairs(&signed_numbers(), &NUMBERS)
            => Normal::new(mean, deviation)?.pair();
    }

    circle: UnitCircle, words 1, planes 2 {
        usual UnitCircle;
        extreme () in [()] => UnitCircle;
    }
    sphere: UnitSphere, words 1, planes 3 {
        usual UnitSphere;
        extreme () in [()] => UnitSphere;
    }
    rotation: UniformRotation, words 2, planes 4 {
        usual UniformRotation;
        extreme () in [()] => UniformRotation;
    }
    cone: Cone, words 1, planes 3 {
        usual Cone::new(OBLIQUE, radians(0.3))?;
        usual Cone::hollow(OBLIQUE, radians(1.0), radians(3.0))?;
        usual Cone::hemisphere(OBLIQUE)?;
        usual Cone::cosine_hemisphere(OBLIQUE)?;
        extreme axis in AXES => Cone::hemisphere(axis.into())?;
        extreme axis in AXES => Cone::cosine_hemisphere(axis.into())?;
        extreme (axis, angle) in pairs(&AXES, &NUMBERS) => Cone::new(axis.into(), radians(angle))?;
        extreme (axis, (inner, outer)) in pairs(&AXES[..3], &pairs(&NUMBERS, &NUMBERS))
            => Cone::hollow(axis.into(), radians(inner), radians(outer))?;
    }
    disc: Disc, words 1, planes 2 {
        usual Disc::annulus(1.0, 3.0)?;
        usual Disc::sector(facing(), radians(2.0), 0.0, 3.0)?;
        extreme radius in NUMBERS => Disc::new(radius)?;
        extreme (inner, outer) in pairs(&NUMBERS, &NUMBERS) => Disc::annulus(inner, outer)?;
        extreme (axis, (angle, radius)) in pairs(&AXES, &pairs(&NUMBERS, &[1e-12, 1e12]))
            => Disc::sector(direction(axis)?, radians(angle), 0.0, radius)?;
    }
    ball: Ball, words 2, planes 3 {
        usual Ball::shell(1.0, 3.0)?;
        extreme radius in NUMBERS => Ball::new(radius)?;
        extreme (inner, outer) in pairs(&NUMBERS, &NUMBERS) => Ball::shell(inner, outer)?;
    }

    ricochet: Ricochet, words 1, planes 3 {
        usual Ricochet::new(OBLIQUE, Vector3::new(0.0, 1.0, 0.0), radians(0.9))?;
        extreme ((incoming, normal), angle) in pairs(&pairs(&AXES, &AXES[..4]), &[0.0, 1e-12, 1e-6, 2.0])
            => Ricochet::new(incoming.into(), normal.into(), radians(angle))?;
        extreme (lean, angle) in pairs(&NUMBERS, &NUMBERS)
            => Ricochet::new([1.0, 0.0, lean].into(), AXES[0].into(), radians(angle))?;
    }
    window: Window, words 1, planes 3 {
        usual Window::new(&aim(), radians(2.0), radians(0.3))?;
        extreme (wide, tall) in pairs(&NUMBERS, &NUMBERS)
            => Window::new(&Aim::default(), radians(wide), radians(tall))?;
        extreme (axis, (sweep, outer)) in pairs(&AXES[..3], &pairs(&NUMBERS, &NUMBERS))
            => Window::sector(
                &Aim::new(axis.into(), OBLIQUE)?, radians(sweep), radians(0.0), radians(outer),
            )?;
    }
    cuboid: Cuboid, words 2, planes 3 {
        usual Cuboid::new(1.0, 2.0, 3.0)?;
        extreme half in NUMBERS => Cuboid::new(half, 1e-12, half)?;
    }
    frustum: Frustum, words 2, planes 3 {
        usual Frustum::new(2.0, 1.0, 3.0)?;
        extreme ((base, top), height) in pairs(&pairs(&NUMBERS, &NUMBERS), &[0.0, 1e-12, 1e12])
            => Frustum::new(base, top, height)?;
    }
    weighted_choice: WeightedChoice<'_>, words 1 {
        usual choice(&[2.0, 0.0, 9.0, 1.0, 8.0])?;
        extreme (first, second) in pairs(&NUMBERS, &NUMBERS) => choice(&[first, second])?;
    }
    triangle_mesh: Mesh<'_>, words 2, planes 3 {
        usual mesh(&VERTICES, Indices::U16(&[0, 1, 2, 3, 4, 5, 0, 4, 2]))?;
        extreme sizes in pairs(&NUMBERS, &NUMBERS) => stretched(sizes)?;
    }

    offsets: Spread, words 1, planes 2 {
        usual Spread::gaussian(0.1, 3.0)?;
        usual Spread::capped(0.1, 3.0, 2.0)?;
        usual Spread::power(0.1, 3.0, 30.0)?;
        usual Spread::curve(0.1, 3.0, &LONGEST_CURVE)?;
        usual Spread::uniform_box(0.1, 3.0)?;
        usual Spread::triangular(0.1, 3.0)?;
        extreme sigma in NUMBERS => Spread::gaussian(sigma, 1e-12)?;
        extreme width in NUMBERS => Spread::uniform_box(width, 1e-12)?;
        extreme height in NUMBERS => Spread::triangular(1e-12, height)?;
        extreme (x, cap) in pairs(&NUMBERS, &CAPS) => Spread::capped(x, 1e-12, cap)?;
        extreme exponent in [&NUMBERS[..], &[0.5, 5.0, 1000.0]].concat()
            => Spread::power(1e12, 1e-12, exponent)?;
        extreme (middle, last) in pairs(&NUMBERS, &NUMBERS)
            => Spread::curve(1.0, 1e-12, &[0.0, middle, last])?;
        extreme (sigma, factor) in pairs(&NUMBERS, &NUMBERS)
            => Spread::gaussian(sigma, 0.0)?.scaled(factor)?;
    }
    shots: Shots<'_>, words 1, planes 3 {
        usual Spread::capped(0.1, 3.0, 2.0)?.shots(&aim());
        usual Spread::default().shots(&aim());
        usual Spread::triangular(0.1, 0.0)?.shots(&aim());
        extreme (forward, (x, y)) in pairs(&AXES, &SCALES)
            => Spread::triangular(x, y)?.shots(&Aim::new(Vector3::from(forward), aim().up().into())?);
        extreme ((forward, up), ((x, y), exponent)) in pairs(
            &pairs(&AXES, &AXES[..3]),
            &pairs(&SCALES, &[0.5, 5.0]),
        ) => Spread::power(x, y, exponent)?
            .shots(&Aim::new(Vector3::from(forward), Vector3::from(up))?);
    }
    fan: Fan, words 1, planes 1 {
        usual Fan::uniform(radians(0.3))?;
        usual Fan::capped(radians(0.3), 2.0)?;
        usual Fan::triangular(radians(0.3))?;
        extreme angle in NUMBERS => Fan::uniform(radians(angle))?;
        extreme angle in NUMBERS => Fan::triangular(radians(angle))?;
        extreme (sigma, cap) in pairs(&NUMBERS, &CAPS) => Fan::capped(radians(sigma), cap)?;
        extreme (sigma, factor) in pairs(&NUMBERS, &NUMBERS)
            => Fan::gaussian(radians(sigma))?.scaled(factor)?;
    }
    fan_shots: FanShots, words 1, planes 2 {
        usual Fan::gaussian(radians(2.0))?.shots(facing());
        extreme (aim, (sigma, cap)) in pairs(&AXES, &pairs(&NUMBERS, &[1e-6, 1e12]))
            => Fan::capped(radians(sigma), cap)?.shots(direction(aim)?);
    }
}

/// The text of every file under `path`.
fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned(),
    }
}

#[test]
fn every_sampler_in_the_crate_is_listed() {
    fn type_name(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
    }
    let sources = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined: BTreeSet<_> = sources.split("sampler!(").skip(1).map(type_name).collect();
    let listed: BTreeSet<_> = LISTED.iter().copied().map(type_name).collect();
    let odd: Vec<_> = defined.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "each `sampler!` needs an entry in {}: {odd:?}", file!());
}
