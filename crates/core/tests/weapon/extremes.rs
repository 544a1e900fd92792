//! Weapons tuned to the ends of their ranges, and fired at awkward times.

use std::f32::consts::PI;
use std::fmt::Debug;

use scattershot::rand_core::Rng;
use scattershot::weapon::{Reading, Scatter, Settings, State, Weapon};
use scattershot::{Aim, Angle, Direction2, Direction3, Fan, Keyed, Spread, Vector2, Vector3};

use crate::support::*;

const WEAPONS: u64 = 1500;
const SIZES: [f32; 6] = [0.0, 1e-12, 1.000_001e-12, 1e-6, 0.3, PI];
const OFFSETS: [f32; 8] = [0.0, -1e-40, 1e-17, 1e-12, -1.000_001e-12, 0.1, PI, -PI];
const DURATIONS: [u32; 4] = [0, 1, 1000, u32::MAX];
const MULTIPLIERS: [f32; 8] = [0.0, 1e-40, 2e-38, 1e-20, 1e-7, 1.0, 1.0, 1000.0];
const GAPS: [i64; 7] = [0, 1, 999, 1999, (1 << 32) - 2, (1 << 33) - 3, 1 << 50];

fn pick<T: Copy>(rng: &mut Keyed, choices: &[T]) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

type Spray<S> = Vec<(Reading<S>, Vec<<S as Scatter>::Direction>, State)>;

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
    (s.kicks, s.pellet_table) = (&list, &list[usize::from(s.pellets.centre)..]);
    s.bloom.min_scale = pick(rng, &SIZES);
    s.bloom.max_scale =
        pick(rng, &[s.bloom.min_scale, 1.000_001e-12, 1000.0]).max(s.bloom.min_scale);
    s.bloom.heat_per_shot = pick(rng, &SIZES).min(1.0);
    [s.bloom.cool_delay_us, s.bloom.cool_us] = [(); 2].map(|()| pick(rng, &DURATIONS));
    [s.recoil.recover_delay_us, s.recoil.recover_us] = [(); 2].map(|()| pick(rng, &DURATIONS));
    (s.recoil.limit, s.recoil.repeat_last) = (pick(rng, &SIZES[1..]), pick(rng, &[0, 1, 5]));
    let weapon = Weapon::new(&s).unwrap();

    let (mut state, mut time_us) = (State::default(), 0);
    let next_shot = |_| {
        time_us += pick(rng, &GAPS);
        let multiplier = pick(rng, &MULTIPLIERS);
        let reading = weapon.read(&state, time_us, multiplier).unwrap();
        let shot = weapon.fire(&mut state, &aim, time_us, multiplier, key(rng.next_u64()));
        (reading, all_pellets(&weapon, &shot.unwrap()), state)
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
        let mut bytes = [0; 48];
        state.save(&mut bytes).unwrap();
        assert_eq!(State::load(&bytes), Ok(state));
    }
}

#[test]
fn every_pellet_is_unit_and_every_state_survives_saving() {
    for number in 0..WEAPONS {
        assert_sound(spray_3d(number));
        assert_sound(spray_2d(number));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn flush_to_zero_changes_nothing() {
    for number in 0..WEAPONS {
        crate::float_modes::assert_same_in_every_mode(number, |n| (spray_3d(n), spray_2d(n)));
    }
}
