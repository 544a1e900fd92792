//! Saved bytes, against the format in the manual.

use std::fmt::Debug;

use scattershot::rand_core::Rng;
use scattershot::weapon::{State, Weapon};
use scattershot::{Cause, Error, Keyed, MAX_SAVED_BYTES, Seeded, Vector2};

use super::support::*;
use crate::support::saved::record;

fn state_record(time: i64, fired: u32, kick: u32, heat: f32, spare: u32, at: [f32; 2]) -> Vec<u8> {
    let pairs = [[fired, kick], [heat.to_bits(), spare], at.map(f32::to_bits)];
    let [counts, heat, at] = pairs.map(|[low, high]| u64::from(low) + (u64::from(high) << 32));
    record(1, 3, &[time as u64, counts, heat, at])
}

type Save<T> = fn(&T, &mut [u8]) -> Result<usize, Error>;

fn saved<T>(value: &T, save: Save<T>) -> Vec<u8> {
    let mut bytes = [0; MAX_SAVED_BYTES];
    let size = save(value, &mut bytes).unwrap();
    bytes[..size].to_vec()
}

fn assert_only_intact_bytes_load<T: Debug + PartialEq>(
    value: T,
    save: Save<T>,
    load: fn(&[u8]) -> Result<T, Error>,
) {
    let bytes = saved(&value, save);
    assert_eq!(load(&bytes).as_ref(), Ok(&value));
    assert_eq!(load(&[&bytes[..], &[0xff; 9]].concat()).as_ref(), Ok(&value));

    for size in 0..bytes.len() {
        let mut room = vec![0xaa; size];
        assert_refused(save(&value, &mut room), "bytes", Cause::TooShort);
        assert!(room.iter().all(|&byte| byte == 0xaa));
    }
    assert_only_intact_bytes_are_read(&bytes, load);
}

fn assert_only_intact_bytes_are_read<T: Debug>(bytes: &[u8], load: fn(&[u8]) -> Result<T, Error>) {
    for size in 0..bytes.len() {
        assert_refused(load(&bytes[..size]), "bytes", Cause::TooShort);
    }
    for bit in 0..bytes.len() * 8 {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let cause = match bit {
            // A state of version 3 is longer.
            32..48 if flipped[4..8] == [3, 0, 3, 0] => Cause::TooShort,
            32..48 if flipped[4..6] != [0; 2] => Cause::Newer,
            // No other kind has a version 2.
            48..64 if flipped[4] == 2 => Cause::Newer,
            48..64 => Cause::WrongKind,
            _ => Cause::Damaged,
        };
        assert_refused(load(&flipped), "bytes", cause);
    }
    assert_refused(load(&[0; MAX_SAVED_BYTES]), "bytes", Cause::Damaged);
    assert_refused(load(&record(2, 1, &[])), "bytes", Cause::Newer);
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    let mut hot = State::default();
    fire(&Weapon::new(&busy()).unwrap(), &mut hot, 12_345, 0);
    for state in [State::default(), hot, heated(&Weapon::new(&busy()).unwrap(), 0.5)] {
        assert_only_intact_bytes_load(state, State::save, State::load);
    }
    for keyed in [Keyed::default(), Keyed::new(1, 2, 3)] {
        assert_only_intact_bytes_load(keyed, Keyed::save, Keyed::load);
    }
    assert_only_intact_bytes_load(Seeded::new(0), Seeded::save, Seeded::load);
    assert_only_intact_bytes_are_read(&record(1, 3, &[0; 4]), State::load);
}

#[test]
fn generators_are_saved_as_the_manual_says() {
    let mut keyed = Keyed::default();
    keyed.skip(1);
    assert_eq!(saved(&keyed, Keyed::save), record(1, 1, &[0x9e37_79b9_7f4a_7c15]));

    let bytes = record(1, 2, &[1, 2, 3, 4]);
    let mut seeded = Seeded::load(&bytes).unwrap();
    assert_eq!(saved(&seeded, Seeded::save), bytes);
    // xoshiro256++ gives rotl(s0 + s3, 23) + s0.
    assert_eq!(seeded.next_u64(), (5 << 23) + 1);
}

#[test]
fn a_state_loads_from_version_1_and_is_saved_in_version_2() {
    let kicks = [Vector2::new(-0.5, 0.125); 3];
    let rifle: Weapon = build(|s| (s.kicks, s.bloom.heat_per_shot) = (&kicks, 0.375));
    let mut state = State::default();
    assert_eq!(State::load(&record(1, 3, &[0; 4])), Ok(state));
    assert_eq!(saved(&state, State::save), record(2, 3, &[0; 8]));
    (0..2).for_each(|number| _ = fire(&rifle, &mut state, -7, number));
    assert_eq!(State::load(&state_record(-7, 1, 2, 0.75, 0, [-1.0, 0.25])), Ok(state));
    let [heats, offset] = [[0.75, 0.0], [-1.0, 0.25]].map(|pair| pair.map(f32::to_bits));
    let fields = [[2, 2], heats, offset, [0; 2], [0; 2], [0; 2]];
    assert_eq!(saved(&state, State::save), full_record(-7, fields, 0));
}

/// The time, then pairs of 32 bits, then the time since the last shot.
fn full_record(time: i64, pairs: [[u32; 2]; 6], since_shot: u64) -> Vec<u8> {
    let words = pairs.map(|[low, high]| u64::from(low) + (u64::from(high) << 32));
    record(2, 3, &[&[time as u64][..], &words, &[since_shot]].concat())
}

#[test]
fn every_field_of_a_state_is_saved_as_the_manual_says() {
    let kicks = [Vector2::new(-0.5, 0.25); 3];
    let rifle: Weapon = build(|s| {
        (s.kicks, s.bloom.heat_per_shot, s.bloom.cool_delay_us) = (&kicks, 0.375, 999);
        (s.bloom.shot_term, s.bloom.term_half_life_us) = (3.0, 200);
        (s.recoil.rise_half_life_us, s.recoil.rewind_half_life_us) = (100, 100);
        (s.recoil.recover_delay_us, s.recoil.recover_us) = (0, 400);
    });
    let mut state = State::default();
    (0..3).for_each(|number| _ = fire(&rifle, &mut state, -7, number));
    rifle.disturb(&mut state, 93, &Default::default(), &Default::default()).unwrap();
    let [heats, offset, pending, shares] =
        [[1.0, 4.0], [-0.5625, 0.28125], [-0.5625, 0.28125], [0.5, 0.25]]
            .map(|pair| pair.map(f32::to_bits));
    let good = [[2, 1], heats, offset, pending, shares, [100, 100]];
    assert_eq!(saved(&state, State::save), full_record(93, good, 100));

    let mut bad_fields = vec![
        (0, 0, 1),
        (0, 0, 3),
        (0, 1, 65_537),
        (4, 0, 1_f32.to_bits()),
        (4, 1, 1_f32.to_bits()),
    ];
    for bad in [f32::NAN, -4.0, 6e6, 1e-40, -0.0] {
        bad_fields.extend((2..10).map(|index| (index / 2, index % 2, bad.to_bits())));
    }
    for (word, half, bits) in bad_fields {
        let mut bad = good;
        bad[word][half] = bits;
        assert_refused(State::load(&full_record(93, bad, 100)), "bytes", Cause::Damaged);
    }
}

#[test]
fn one_kind_does_not_load_as_another() {
    assert_refused(Keyed::load(&record(1, 2, &[1, 2, 3, 4])), "bytes", Cause::WrongKind);
    assert_refused(Seeded::load(&record(1, 3, &[0; 4])), "bytes", Cause::WrongKind);
    assert_refused(State::load(&record(1, 1, &[0])), "bytes", Cause::WrongKind);
}

#[test]
fn impossible_fields_are_refused_even_under_a_good_checksum() {
    assert!(State::load(&state_record(5, 1, 128, 1.0, 0, [3.0, -3.0])).is_ok());
    let mut records = vec![
        state_record(5, 0, 0, 0.0, 0, [0.0; 2]),
        state_record(5, 2, 0, 0.0, 0, [0.0; 2]),
        state_record(5, 1, 129, 0.0, 0, [0.0; 2]),
        state_record(5, 1, 0, 0.0, 1, [0.0; 2]),
        state_record(5, 1, 0, -0.5, 0, [0.0; 2]),
        state_record(5, 1, 0, 1.5, 0, [0.0; 2]),
    ];
    for bad in [f32::NAN, f32::INFINITY, -3.2, 1e-40, -0.0] {
        records.push(state_record(5, 1, 0, bad, 0, [0.0; 2]));
        records.push(state_record(5, 1, 0, 0.0, 0, [bad, 0.0]));
        records.push(state_record(5, 1, 0, 0.0, 0, [0.0, bad]));
    }
    records.iter().for_each(|bytes| assert_refused(State::load(bytes), "bytes", Cause::Damaged));
    assert_refused(Seeded::load(&record(1, 2, &[0; 4])), "bytes", Cause::Damaged);
}
