//! Format version 1: saved bytes load, and go on as the values that wrote them would have.

use scattershot::rand_core::Rng;
use scattershot::weapon::{Pattern, State};
use scattershot::{Direction2, Keyed, Seeded};

use crate::{aim, entries, fire, from_hex, weapon_2d, weapon_3d};

fn record(name: &str) -> Vec<u8> {
    from_hex(entries(include_str!("saved-1.txt")).find(|entry| entry.0 == name).unwrap().1)
}

fn after_three_words<R: Rng>(mut rng: R) -> R {
    (0..3).for_each(|_| _ = rng.next_u64());
    rng
}

fn after_a_spray(mut fire: impl FnMut(&mut State, i64, u64)) -> State {
    let mut state = State::default();
    (0..4).for_each(|shot| fire(&mut state, 5_000_000 + 90_000 * shot, shot as u64));
    state
}

#[test]
fn generators_load_at_their_place() {
    assert_eq!(Keyed::load(&record("keyed")), Ok(after_three_words(Keyed::new(2024, 7, 31))));
    assert_eq!(Seeded::load(&record("seeded")), Ok(after_three_words(Seeded::new(2024))));
}

#[test]
fn weapon_states_load_whole() {
    let (solid, flat) = (weapon_3d(Pattern::Even, 0.5), weapon_2d(Pattern::Even));
    let in_3d = after_a_spray(|state, time, shot| _ = fire(&solid, state, &aim(), time, shot));
    let in_2d =
        after_a_spray(|state, time, shot| _ = fire(&flat, state, &Direction2::Y, time, shot));
    assert_eq!(State::load(&record("rested state")), Ok(State::default()));
    assert_eq!(State::load(&record("3D state in a spray")), Ok(in_3d));
    assert_eq!(State::load(&record("2D state in a spray")), Ok(in_2d));
}
