//! The generators, against references written out here.

use std::collections::HashSet;
use std::{array, iter};

use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use scattershot::rand_core::{Rng, SeedableRng};
use scattershot::{Keyed, Normal, Sampler, Seeded, UnitSphere, from_fn};

use super::support::{COUNT, draw, fit, rng};
use crate::support::statistics::Fit;

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const KEYS: [u64; 6] = [0, 1, 2, GAMMA.wrapping_neg(), 1 << 63, u64::MAX];

fn mix(mut z: u64) -> u64 {
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
        z = (z ^ z >> shift).wrapping_mul(factor);
    }
    z ^ z >> 31
}

/// mix(mix(mix(seed + g) + entity + g) + event + g).
fn start(keys: [u64; 3]) -> u64 {
    keys.into_iter().fold(0, |hash: u64, key| mix(hash.wrapping_add(key).wrapping_add(GAMMA)))
}

/// Word `index` of SplitMix64.
fn split_mix(start: u64, index: u64) -> u64 {
    mix(start.wrapping_add(index.wrapping_add(1).wrapping_mul(GAMMA)))
}

fn words<const N: usize>(mut rng: impl Rng) -> [u64; N] {
    array::from_fn(|_| rng.next_u64())
}

/// Whether words are uniform and each is independent of the one before, in both halves.
fn fit_neighbours(words: impl Iterator<Item = u64>) -> Fit {
    let words: Vec<u64> = words.collect();
    let fit_half = |shift: u32| {
        let share = |word: u64| f64::from((word >> shift) as u32) / 2_f64.powi(32);
        let pairs: Vec<_> = words.as_chunks::<2>().0.iter().map(|pair| pair.map(share)).collect();
        fit(&pairs, |pair| pair)
    };
    fit_half(0).and(fit_half(32))
}

fn shares_no_word(streams: impl IntoIterator<Item = impl Rng>) -> bool {
    let mut seen = HashSet::new();
    streams.into_iter().flat_map(words::<256>).all(|word| seen.insert(word))
}

fn key_triples(keys: &[u64]) -> impl Iterator<Item = [u64; 3]> {
    let count = keys.len();
    (0..count.pow(3)).map(move |n| [n, n / count, n / count / count].map(|n| keys[n % count]))
}

#[test]
fn keyed_is_split_mix_from_the_hash_of_its_keys() {
    for keys @ [seed, entity, event] in key_triples(&KEYS) {
        let keyed: [u64; 20] = words(Keyed::new(seed, entity, event));
        assert_eq!(keyed, array::from_fn(|index| split_mix(start(keys), index as u64)));
        assert_eq!(keyed, words(SplitMix64::seed_from_u64(start(keys))));
    }
    assert_eq!(words::<20>(Keyed::default()), words(SplitMix64::seed_from_u64(0)));
}

#[test]
fn seeded_is_xoshiro() {
    for seed in KEYS {
        assert_eq!(words::<100>(Seeded::new(seed)), words(Xoshiro256PlusPlus::seed_from_u64(seed)));
    }
}

#[test]
fn a_keyed_skip_reaches_any_word() {
    for index in KEYS.into_iter().chain([7, 1 << 40]) {
        let mut rng = Keyed::new(4, 5, 6);
        rng.skip(index);
        assert_eq!(rng.next_u64(), split_mix(start([4, 5, 6]), index));
    }
}

#[test]
fn a_seeded_skip_equals_stepping_whether_it_steps_or_jumps() {
    let mut stepped = Seeded::new(9);
    for count in 0..=(1_u64 << 20) + 1 {
        // Beside every power of two, wherever among them the jumps begin.
        if (count.saturating_sub(1)..=count + 1).any(u64::is_power_of_two) {
            let mut skipped = Seeded::new(9);
            skipped.skip(count);
            assert_eq!(skipped, stepped, "{count}");
        }
        stepped.next_u64();
    }
}

#[test]
fn the_longest_seeded_skips_add_up() {
    let after = |skips: &[u64]| {
        let mut rng = Seeded::new(9);
        skips.iter().for_each(|&words| rng.skip(words));
        rng
    };
    assert_eq!(after(&[u64::MAX]), after(&[1 << 63, (1 << 63) - 8, 7]));
    assert_eq!(after(&[u64::MAX, 1]), after(&[1 << 62; 4]));
    assert_ne!(after(&[u64::MAX, 1]), after(&[]));
}

#[test]
fn neighbouring_keys_share_no_word() {
    let keys = || key_triples(&[0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(shares_no_word(keys().map(|[seed, entity, event]| Keyed::new(seed, entity, event))));

    let unmixed = |event: u64| SplitMix64::seed_from_u64(event.wrapping_mul(GAMMA));
    assert!(!shares_no_word((0..8).map(unmixed)));
}

#[test]
fn the_first_words_of_neighbouring_seeds_are_unrelated() {
    let firsts = |first: fn(u64) -> u64| fit_neighbours((0..1 << 16).map(first));
    firsts(|seed| Keyed::new(seed, 0, 0).next_u64()).assert_accepts("seeds");
    firsts(|entity| Keyed::new(0, entity, 0).next_u64()).assert_accepts("entities");
    firsts(|event| Keyed::new(0, 0, event).next_u64()).assert_accepts("events");
    firsts(|seed| Seeded::new(seed).next_u64()).assert_accepts("seeded generators");
    firsts(|label| rng().fork(label).next_u64()).assert_accepts("keyed forks");
    firsts(|label| Seeded::new(0).fork(label).next_u64()).assert_accepts("seeded forks");
    firsts(|seed| seed.wrapping_mul(GAMMA)).assert_rejects("a linear generator");
}

#[test]
fn each_word_of_a_stream_is_unrelated_to_the_last() {
    let stream = |rng: &mut dyn Rng| fit_neighbours((0..COUNT).map(|_| rng.next_u64()));
    stream(&mut rng()).assert_accepts("keyed");
    stream(&mut Seeded::new(1)).assert_accepts("seeded");
}

#[test]
fn a_fork_is_named_by_its_parents_position_and_its_label() {
    let (mut keyed, mut seeded) = (Keyed::default(), Seeded::new(0));
    let mut streams = vec![keyed.clone()];
    for _ in 0..8 {
        for label in KEYS {
            assert_eq!(keyed.fork(label), keyed.clone().fork(label));
            assert_eq!(seeded.fork(label), seeded.clone().fork(label));
            streams.extend([keyed.fork(label), seeded.fork(label), keyed.fork(label).fork(label)]);
        }
        keyed.skip(1);
        seeded.skip(1);
    }
    assert!(shares_no_word(streams));
}

#[test]
fn narrow_draws_take_whole_words() {
    let counting = || {
        let mut words = (1..).map(|n: u64| n.wrapping_mul(GAMMA));
        from_fn(move || words.next().unwrap())
    };
    let pairs: [(&mut dyn Rng, [u64; 4]); 3] = [
        (&mut rng(), words(rng())),
        (&mut Seeded::new(1), words(Seeded::new(1))),
        (&mut counting(), words(counting())),
    ];
    for (rng, [first, second, third, fourth]) in pairs {
        assert_eq!(u64::from(rng.next_u32()), first >> 32);
        let mut bytes = [0; 11];
        rng.fill_bytes(&mut bytes);
        assert_eq!(bytes, [second.to_le_bytes(), third.to_le_bytes()].concat()[..11]);
        assert_eq!(rng.next_u64(), fourth);
    }
}

#[test]
fn a_generator_gives_the_same_samples_however_it_is_passed() {
    let expected = draw(&UnitSphere, 301);
    let check = |mut rng: &mut dyn Rng| {
        let mut out = vec![Default::default(); 300];
        UnitSphere.fill(rng, &mut out[..150]);
        UnitSphere.fill(&mut rng, &mut out[150..]);
        out.push(UnitSphere.sample(rng));
        assert_eq!(out, expected);
    };
    let mut source = rng();
    check(&mut rng());
    check(&mut Box::new(rng()));
    check(&mut from_fn(|| source.next_u64()));
}

#[test]
fn no_spare_normal_outlives_reseeding() {
    let normal = Normal::new(0.0, 1.0).unwrap();
    let firsts: Vec<f32> =
        iter::repeat_with(|| normal.sample(&mut Seeded::new(5))).take(3).collect();
    assert_eq!(firsts, [normal.map(words(Seeded::new(5))); 3]);
}
