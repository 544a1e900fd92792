//! A saved gun is the core's saved state, so C++ can load it too, and then four little-endian words:
//! the key, and the first word of that key's stream as a check.

use godot::builtin::Vector3;
use scattershot::rand_core::Rng;
use scattershot::weapon::{ShotKey, State};
use scattershot::{Keyed, MAX_SAVED_BYTES};

use super::firing::Gun;
use crate::refusal::Outcome;

pub fn write(gun: &Gun) -> Outcome<Vec<u8>> {
    let mut bytes = vec![0; MAX_SAVED_BYTES];
    let length = gun.state.save(&mut bytes)?;
    bytes.truncate(length);
    bytes.extend(words(gun.key).as_flattened());
    Ok(bytes)
}

pub fn read(bytes: &[u8]) -> Outcome<Gun> {
    if let Some((state, tail)) = bytes.split_last_chunk::<32>()
        && let ([match_seed, shooter, shot_number, _], _) = tail.as_chunks()
    {
        let [match_seed, shooter, shot_number] =
            [match_seed, shooter, shot_number].map(|word| u64::from_le_bytes(*word));
        let (state, key) = (State::load(state)?, ShotKey { match_seed, shooter, shot_number });
        if words(key).as_flattened() == tail {
            return Ok(Gun { state, key, aim_change: Vector3::ZERO });
        }
    }
    Err("`bytes` are damaged, or are not from a gun's save_state().".into())
}

fn words(ShotKey { match_seed, shooter, shot_number }: ShotKey) -> [[u8; 8]; 4] {
    let check = Keyed::new(match_seed, shooter, shot_number).next_u64();
    [match_seed, shooter, shot_number, check].map(u64::to_le_bytes)
}
