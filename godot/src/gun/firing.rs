//! What a gun holds, and what its methods share between 3D and 2D.

use godot::meta::PackedElement;
use godot::prelude::*;
use scattershot::weapon::{Scatter, ShotKey, State, Weapon};

use crate::convert::{fresh_seed, microseconds, seconds};
use crate::refusal::{Outcome, Refusal};

/// The most shots in one answer of `get_shot_times`.
const MAX_SHOT_TIMES: usize = 1024;

pub struct Gun {
    pub state: State,
    /// That of the next shot.
    pub key: ShotKey,
    /// Of the last shot, as Euler angles. In 2D, that is about Z.
    pub aim_change: Vector3,
}

impl Default for Gun {
    fn default() -> Self {
        let key = ShotKey { match_seed: fresh_seed(), shooter: 0, shot_number: 0 };
        Self { state: State::default(), key, aim_change: Vector3::ZERO }
    }
}

impl Gun {
    /// Gives the pellets, and the kick that stays.
    #[inline]
    pub fn fire<S: Scatter, T: PackedElement>(
        &mut self,
        weapon: &Weapon<S>,
        aim: &S::Aim,
        time: f64,
        to_script: impl Fn(S::Direction) -> T,
    ) -> Outcome<(PackedArray<T>, S::Output)> {
        let shot = weapon.fire(&mut self.state, aim, microseconds(time)?, 1.0, self.key)?;
        self.key.shot_number = self.key.shot_number.wrapping_add(1);
        let mut pellets = PackedArray::new();
        pellets.resize(shot.pellet_count());
        for (index, place) in pellets.as_mut_slice().iter_mut().enumerate() {
            *place = to_script(weapon.pellet(&shot, index)?);
        }
        Ok((pellets, shot.aim_change()))
    }

    /// A shot can change the rate, so they are fired on a copy of the state.
    pub fn shot_times<S: Scatter<Aim: Default>>(
        &self,
        weapon: &Weapon<S>,
        [mut due_us, to_us]: [i64; 2],
    ) -> Outcome<PackedFloat64Array> {
        if to_us < due_us {
            return Err("`to` is before `from`. For one tick, pass now and now + delta.".into());
        }
        let (mut state, mut key, mut times) = (self.state, self.key, PackedFloat64Array::new());
        for _ in 0..=MAX_SHOT_TIMES {
            due_us = weapon.next_shot_us(&state, due_us)?;
            if due_us >= to_us {
                return Ok(times);
            }
            times.push(seconds(due_us));
            _ = weapon.fire(&mut state, &S::Aim::default(), due_us, 1.0, key)?;
            key.shot_number = key.shot_number.wrapping_add(1);
        }
        Err(Refusal(format!("that is over {MAX_SHOT_TIMES} shots. Are the times in seconds?")))
    }
}

pub fn check_target(is_finite: bool, radius: f32) -> Outcome<()> {
    match is_finite && (0.0..=f32::MAX).contains(&radius) {
        true => Ok(()),
        false => Err("`aim` and `target` must be finite, and `radius` must be 0 or more.".into()),
    }
}
