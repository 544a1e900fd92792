//! The classic methods' formulas, the words that they draw, and broken generators.

use std::convert::Infallible;
use std::f64::consts::PI;

use rand_xoshiro::Xoshiro256PlusPlus;
use scattershot::classic::{self, MAX_ATTEMPTS, Polar};
use scattershot::rand_core::{Rng, SeedableRng, TryRng};
use scattershot::{Direction2, Vector2};

type Method<T> = fn(&mut (dyn Rng + 'static)) -> T;

const DISCARDING: [Method<Direction2>; 2] =
    [classic::direction_by_discard, classic::direction_by_von_neumann];
const DIRECTIONS: [Method<Direction2>; 3] =
    [classic::direction_by_angle, DISCARDING[0], DISCARDING[1]];
const NORMALS: [Method<Vector2>; 2] = [classic::box_muller, classic::polar];

/// Gives its words in a cycle, and counts them.
struct Script {
    words: Vec<u64>,
    drawn: usize,
}

fn script(words: &[u64]) -> Script {
    Script { words: words.to_vec(), drawn: 0 }
}

impl TryRng for Script {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.drawn += 1;
        Ok(self.words[(self.drawn - 1) % self.words.len()])
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        panic!("the methods draw whole words")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("the methods draw whole words")
    }
}

fn word(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// The word that gives the point (u, v) of the square.
fn point(u: f64, v: f64) -> u64 {
    let half = |x: f64| ((x * 2f64.powi(31)) as i32).cast_unsigned();
    word(half(u), half(v))
}

/// Every pair of halves at or beside an edge: zero, the ends, and the rims of the discarded zones.
fn edge_words() -> impl Iterator<Item = u64> {
    let centres = [0, 2_147_484, 1 << 30, 1_518_500_250, (1 << 31) - 128, 1 << 31];
    let halves: Vec<u32> = centres
        .into_iter()
        .flat_map(|centre: u32| (-2..=2).map(move |step| centre.wrapping_add_signed(step)))
        .flat_map(|half| [half, half.wrapping_neg()])
        .collect();
    halves
        .clone()
        .into_iter()
        .flat_map(move |u| halves.clone().into_iter().map(move |v| word(u, v)))
}

fn length([x, y]: [f32; 2]) -> f64 {
    f64::from(x).hypot(y.into())
}

#[track_caller]
fn assert_near([x, y]: [f32; 2], [expected_x, expected_y]: [f64; 2]) {
    let distance = (f64::from(x) - expected_x).hypot(f64::from(y) - expected_y);
    assert!(distance < 1e-6, "({x}, {y}) is not ({expected_x}, {expected_y})");
}

#[test]
fn each_method_follows_its_formula() {
    let three_four = || script(&[point(0.3, -0.4)]);
    let (sin, cos) = (PI / 8.0).sin_cos();
    let sixteenth_turn = 7 << 28;
    let by_angle = classic::direction_by_angle(&mut script(&[word(sixteenth_turn, 0)]));
    assert_near(by_angle.to_array(), [cos, sin]);
    assert_near(classic::direction_by_discard(&mut three_four()).to_array(), [0.6, -0.8]);
    assert_near(classic::direction_by_von_neumann(&mut three_four()).to_array(), [-0.28, -0.96]);

    let radius = (-2.0 * 0.25f64.ln()).sqrt();
    assert_near(classic::polar(&mut three_four()).to_array(), [0.6 * radius, -0.8 * radius]);
    let quarter_and_sixteenth = &mut script(&[word(3 << 30, sixteenth_turn)]);
    assert_near(
        classic::box_muller(quarter_and_sixteenth).to_array(),
        [radius * cos, radius * sin],
    );
}

#[test]
fn directions_are_unit() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for method in DIRECTIONS {
        let edges = edge_words().map(|word| method(&mut script(&[word])));
        for direction in edges.chain((0..300_000).map(|_| method(&mut rng))) {
            assert!((length(direction.to_array()) - 1.0).abs() <= 5e-7, "{direction:?}");
        }
    }
}

#[test]
fn normals_are_finite_and_reach_as_far_as_documented() {
    for (method, reach) in NORMALS.into_iter().zip([6.66, 9.27]) {
        let radii: Vec<f64> =
            edge_words().map(|word| length(method(&mut script(&[word])).to_array())).collect();
        assert!(radii.iter().all(|radius| radius.is_finite()));
        let furthest = radii.into_iter().fold(0.0, f64::max);
        assert!((furthest - reach).abs() < 0.005, "{furthest}");
    }
}

#[test]
fn the_methods_that_never_discard_draw_one_word() {
    for word in edge_words() {
        let mut rng = script(&[word]);
        classic::direction_by_angle(&mut rng);
        assert_eq!(rng.drawn, 1);
        classic::box_muller(&mut rng);
        assert_eq!(rng.drawn, 2);
    }
}

#[test]
fn corners_the_rim_and_the_centre_are_discarded() {
    let kept = point(0.0, 0.0011);
    let words = [point(0.8, 0.8), point(-1.0, 0.0), point(0.0, 0.0), point(0.0009, 0.0), kept];
    for method in DISCARDING {
        let mut rng = script(&words);
        assert_eq!(method(&mut rng), method(&mut script(&[kept])));
        assert_eq!(rng.drawn, 5);
    }
    // The polar method keeps the point near the centre: it is a normal of 5.3 deviations.
    let mut rng = script(&words);
    assert!(length(classic::polar(&mut rng).to_array()) > 5.0);
    assert_eq!(rng.drawn, 4);
}

#[test]
fn a_stuck_generator_gets_the_fallback_after_the_last_attempt() {
    let attempts = MAX_ATTEMPTS as usize;
    for stuck in [0, u64::MAX, point(0.9, 0.9)] {
        for method in DISCARDING {
            let mut rng = script(&[stuck]);
            assert_eq!((method(&mut rng), rng.drawn), (Direction2::X, attempts));
        }
    }
    for stuck in [0, point(0.9, 0.9)] {
        let mut rng = script(&[stuck]);
        assert_eq!((classic::polar(&mut rng).to_array(), rng.drawn), ([0.0; 2], attempts));
    }

    let mut words = vec![0; attempts - 1];
    words.push(point(0.0, 0.5));
    assert_eq!(classic::direction_by_discard(&mut script(&words)), Direction2::Y);
}

#[test]
fn one_at_a_time_gives_the_pairs_and_the_spare_draws_nothing() {
    let mut paired = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut single = paired.clone();
    let mut normals = Polar::default();
    for _ in 0..1000 {
        let [first, second] = classic::polar(&mut paired).to_array();
        assert_eq!((normals.next(&mut single), &single), (first, &paired));
        assert_eq!((normals.next(&mut single), &single), (second, &paired));
        assert_eq!(normals, Polar::default());
    }
}

#[test]
fn a_spare_of_zero_is_used_and_one_that_is_not_finite_is_dropped() {
    let mut rng = script(&[point(0.3, -0.4)]);
    assert_eq!((Polar { spare: Some(0.0) }.next(&mut rng), rng.drawn), (0.0, 0));
    let fresh = Polar::default().next(&mut rng);
    for spare in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(Polar { spare: Some(spare) }.next(&mut rng), fresh);
    }
}
