//! Weapons tuned to the ends of their ranges, and fired at awkward times.

use std::f32::consts::PI;
use std::fmt::Debug;

use scattershot::rand_core::Rng;
use scattershot::weapon::{
    Conditions, Disturbance, HeatCurve, Pattern, Reading, Scatter, Settings, State, Weapon,
};
use scattershot::{Aim, Angle, Direction2, Direction3, Fan, Keyed, Spread, Vector2, Vector3};

use super::support::*;

const WEAPONS: u64 = 6000;
const SIZES: [f32; 6] = [0.0, 1e-12, 1.000_001e-12, 1e-6, 0.3, PI];
const OFFSETS: [f32; 8] = [0.0, -1e-40, 1e-17, 1e-12, -1.000_001e-12, 0.1, PI, -PI];
const DURATIONS: [u32; 4] = [0, 1, 1000, u32::MAX];
const MULTIPLIERS: [f32; 8] = [0.0, 1e-40, 2e-38, 1e-20, 1e-7, 1.0, 1.0, 1000.0];
const FACTORS: [f32; 8] = [0.0, 1e-40, 1e-12, 1e-7, 0.9, 1.0, 1.0, 1000.0];
const HEATS: [f32; 7] = [0.0, 0.0, 1e-12, 1.000_001e-12, 0.3, 0.999_999_9, 1.0];
const GAPS: [i64; 7] = [0, 1, 999, 1999, (1 << 32) - 2, (1 << 33) - 3, 1 << 50];

type Spray<S> = Vec<(Reading<S>, Vec<<S as Scatter>::Direction>, State)>;

fn curve(rng: &mut Keyed, values: &[f32]) -> HeatCurve {
    let heats: Vec<_> = HEATS[1..].iter().filter(|_| rng.next_u32().is_multiple_of(2)).collect();
    HeatCurve::new(&heats.into_iter().map(|&heat| [heat, pick(rng, values)]).collect::<Vec<_>>())
}

fn add_later_settings<S: Scatter>(
    rng: &mut Keyed,
    Settings { bloom, recoil, .. }: &mut Settings<'_, S>,
) {
    let amounts = [0.0, 0.0, 1e-12, 1.0, 1000.0];
    if pick(rng, &[true, false]) {
        *bloom = Default::default();
        bloom.cool_delay_us = pick(rng, &DURATIONS);
        (bloom.scale_curve, bloom.heat_per_shot_curve) = (curve(rng, &amounts), curve(rng, &HEATS));
        match pick(rng, &[true, true, false]) {
            true => bloom.cooling_curve = curve(rng, &[0.0, 1e-6, 1.000_001e-6, 1.0, 1000.0]),
            false => bloom.cool_half_life_us = pick(rng, &DURATIONS),
        }
        (bloom.shot_term, bloom.term_half_life_us) =
            (pick(rng, &amounts), pick(rng, &DURATIONS[1..]));
    }
    [recoil.rise_half_life_us, recoil.recover_half_life_us] =
        [(); 2].map(|()| pick(rng, &DURATIONS));
    [recoil.rewind_delay_us, recoil.rewind_half_life_us] = [(); 2].map(|()| pick(rng, &DURATIONS));
    [recoil.recover_speed, recoil.rewind_speed] = [(); 2].map(|()| pick(rng, &amounts));
    recoil.length_limit = pick(rng, &SIZES);
}

fn assert_survives_saving(state: State) {
    let mut bytes = [0; scattershot::MAX_SAVED_BYTES];
    state.save(&mut bytes).unwrap();
    assert_eq!(State::load(&bytes), Ok(state));
}

fn spray<S: Scatter>(
    rng: &mut Keyed,
    aim: S::Aim,
    spread: fn(&mut Keyed) -> S,
    offset: fn(&mut Keyed) -> S::Output,
) -> Spray<S> {
    let list = [(); 5].map(|()| offset(rng));
    let mut s = Settings::default();
    [s.spread, s.pellet_spread, s.kick_noise] = [(); 3].map(|()| spread(rng));
    [s.pellets.centre, s.pellets.keep_size] = [(); 2].map(|()| pick(rng, &[false, true]));
    (s.pellets.count, s.pellets.pattern) = (5, pick(rng, &PATTERNS));
    s.kicks = &list;
    if s.pellets.pattern != Pattern::Independent {
        s.pellet_table = &list[usize::from(s.pellets.centre)..];
    }
    s.bloom.min_scale = pick(rng, &SIZES);
    s.bloom.max_scale =
        pick(rng, &[s.bloom.min_scale, 1.000_001e-12, 1000.0]).max(s.bloom.min_scale);
    s.bloom.heat_per_shot = pick(rng, &SIZES).min(1.0);
    [s.bloom.cool_delay_us, s.bloom.cool_us] = [(); 2].map(|()| pick(rng, &DURATIONS));
    [s.recoil.recover_delay_us, s.recoil.recover_us] = [(); 2].map(|()| pick(rng, &DURATIONS));
    (s.recoil.limit, s.recoil.repeat_last) = (pick(rng, &SIZES[1..]), pick(rng, &[0, 1, 5]));
    let is_plain = pick(rng, &[true, false, false, false]);
    if !is_plain {
        add_later_settings(rng, &mut s);
    }
    let weapon = Weapon::new(&s).unwrap();

    let (mut state, mut time_us) = (State::default(), 0);
    let next_shot = |_| {
        time_us += pick(rng, &GAPS);
        let mut conditions = Conditions::multiplier(pick(rng, &MULTIPLIERS));
        let key = key(rng.next_u64());
        if !is_plain {
            let c = &mut conditions;
            [c.recoil, c.recovery, c.recoil_recovery, c.terms[0], c.terms[3]] =
                [(); 5].map(|()| pick(rng, &FACTORS));
            let mut disturbance = Disturbance::default();
            (c.flat, disturbance.kick) = (pick(rng, &OFFSETS), offset(rng));
            (disturbance.heat, disturbance.min_heat) =
                (pick(rng, &OFFSETS).clamp(-1.0, 1.0), pick(rng, &HEATS));
            weapon.disturb(&mut state, time_us, &conditions, &disturbance).unwrap();
            assert_survives_saving(state);
            time_us += pick(rng, &GAPS);
        }
        let reading = weapon.read_with(&state, time_us, &conditions).unwrap();
        let shot = weapon.fire_with(&mut state, &aim, time_us, &conditions, key).unwrap();
        (reading, all_pellets(&weapon, &shot), state)
    };
    (0..8).map(next_shot).collect()
}

fn spray_3d(number: u64) -> Spray<Spread> {
    let spread = |rng: &mut Keyed| {
        let [x, y] = [(); 2].map(|()| pick(rng, &[0.0, 1e-12, 1e-6, 0.3, 1e12]));
        let spreads = [
            Spread::gaussian(x, y),
            Spread::capped(x, y, 1e-6),
            Spread::power(x, y, 1000.0),
            Spread::power(x, y, 20.0),
            Spread::curve(x, y, &[0.0, 1e-12, 1.0]),
        ];
        pick(rng, &spreads).unwrap()
    };
    let offset = |rng: &mut Keyed| Vector2::from([(); 2].map(|()| pick(rng, &OFFSETS)));
    let mut rng = Keyed::new(1, 2, number);
    let beside_an_axis = Aim::new(Vector3::new(9e-19, -1e-10, 1.0), Direction3::Y.into()).unwrap();
    let aims = [Aim::default(), beside_an_axis, Aim::unpack(rng.next_u64())];
    let aim = pick(&mut rng, &aims);
    spray(&mut rng, aim, spread, offset)
}

fn spray_2d(number: u64) -> Spray<Fan> {
    let spread = |rng: &mut Keyed| {
        let size = Angle::from_radians(pick(rng, &SIZES));
        pick(rng, &[Fan::uniform(size), Fan::gaussian(size), Fan::capped(size, 1e-6)]).unwrap()
    };
    let mut rng = Keyed::new(1, 2, number);
    let aims = [Direction2::NEG_Y, Direction2::unpack(rng.next_u32() as u16)];
    let aim = pick(&mut rng, &aims);
    spray(&mut rng, aim, spread, |rng| Angle::from_radians(pick(rng, &OFFSETS)))
}

fn assert_sound<S: Scatter<Direction: Debug + Into<[f32; N]>>, const N: usize>(spray: Spray<S>) {
    for (reading, pellets, state) in spray {
        assert!((0.0..=1.0).contains(&reading.heat), "{reading:?}");
        for pellet in pellets {
            let square: f64 = pellet.into().iter().map(|&axis| f64::from(axis).powi(2)).sum();
            assert!((square.sqrt() - 1.0).abs() <= 5e-7, "{pellet:?} from {reading:?}");
        }
        assert_survives_saving(state);
    }
}

#[test]
fn pellets_are_unit_and_states_survive_saving() {
    for number in 0..WEAPONS {
        assert_sound(spray_3d(number));
        assert_sound(spray_2d(number));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn flush_to_zero_changes_nothing() {
    for number in 0..WEAPONS {
        crate::support::float_modes::assert_same_in_every_mode(number, |n| {
            (spray_3d(n), spray_2d(n))
        });
    }
}
