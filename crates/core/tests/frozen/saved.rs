//! Saved bytes load, and go on as the values that wrote them would have.

use scattershot::rand_core::Rng;
use scattershot::weapon::{Pattern, State};
use scattershot::{Direction2, Keyed, MAX_SAVED_BYTES, Seeded};

use super::modifiers::state_with_inputs;
use super::recovery::{curves, half_lives, landed_but_never_fired, stirred_2d, stirred_3d};
use super::{aim, entries, fire, from_hex, weapon_2d, weapon_3d};

fn record(name: &str) -> Vec<u8> {
    let records =
        [include_str!("saved-1.txt"), include_str!("saved-2.txt"), include_str!("saved-3.txt")];
    from_hex(records.into_iter().flat_map(entries).find(|entry| entry.0 == name).unwrap().1)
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

/// Between them, they leave no field at zero.
#[test]
fn later_weapon_states_load_whole_and_save_as_they_did() {
    for (name, state) in [
        ("3D state, rewinding", stirred_3d(curves)),
        ("2D state, rewinding", stirred_2d(curves)),
        ("3D state, fading", stirred_3d(half_lives)),
        ("2D state, fading", stirred_2d(half_lives)),
        ("state that was never fired", landed_but_never_fired()),
        ("state with inputs", state_with_inputs()),
    ] {
        let mut bytes = [0; MAX_SAVED_BYTES];
        let size = state.save(&mut bytes).unwrap();
        assert_eq!(State::load(&record(name)), Ok(state), "{name}");
        assert_eq!(bytes[..size], record(name), "{name}");
    }
}
