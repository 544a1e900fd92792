//! Whole shots. They have no hash of their own: they must equal the calls that they stand for.

use super::inputs::{fans, keyed, profiles};
use super::probe::{Generator, Probe, single_draw};
use crate::math::memory::Column;
use crate::math::ordinary;
use crate::shoot::{Aiming, Columns};
use crate::{Aim, Direction2, Error, Handedness, Shooter3, ShotKey};
use core::array;
use core::hint::black_box;

/// More than a block of the widest registers, and part of another.
const COUNT: usize = 51;

pub fn whole_shots(probe: &mut Probe) -> Result<(), Error> {
    // Without the short cuts, a whole shot is those very calls.
    if !ordinary::ENABLED {
        return Ok(());
    }
    let (seed, factor, hand) = black_box((2024, 1.3, Handedness::Left));
    let ids: [u64; COUNT] = array::from_fn(|index| index as u64);
    let keys = [Column::shared(&seed), Column::packed(&ids), Column::packed(&ids)];
    let stream = |index: usize| Generator::Keyed(keyed([seed, index as u64, index as u64]));
    let (handedness, factors) = (Column::shared(&hand), [factor]);
    let factors = Column::shared(&factors);

    let (from, up) = black_box(([1.5, -2.25, 0.6], [0.1, 0.2, 0.9]));
    let to: [[f32; 3]; COUNT] = array::from_fn(|index| [7.1, index as f32 * 0.3, -9.4]);
    let aiming = Aiming::Between([Column::shared(&from), Column::packed(&to)]);
    let columns = Columns { keys, aiming, up: Column::shared(&up), handedness, factor: factors };
    let [spread, ..] = profiles([0.02, 0.3])?;
    let scaled = spread.scaled(factor)?;
    let in_steps = |index: usize| {
        let aim = Aim::between(from.into(), to[index % COUNT].into(), up.into(), hand);
        single_draw(&scaled.shots(&aim.unwrap_or_default()), &mut stream(index))
    };
    probe.fills_only::<COUNT, _, 3>(&in_steps, &|out| {
        spread.shoot_columns(&columns, out, &mut |_, _| ())
    });
    let key = ShotKey { match_seed: seed, shooter: 0, shot_number: 0 };
    let shooter = Shooter3::at(key, from.into(), to[0].into()).with_up(up, hand);
    probe.expect_of_scalar_code(spread.shoot(shooter.with_factor(factor))? == in_steps(0));

    let forward: [[f32; 2]; COUNT] = array::from_fn(|index| [to[index][0], to[index][1]]);
    let (aiming, up) = (Aiming::Along(Column::packed(&forward)), Column::packed(&forward));
    let columns = Columns { keys, aiming, up, handedness, factor: factors };
    let [_, fan, ..] = fans()?;
    let scaled = fan.scaled(factor)?;
    let in_steps = |index: usize| {
        let aim = Direction2::new::<f32>(forward[index % COUNT].into());
        single_draw(&scaled.shots(aim.unwrap_or_default()), &mut stream(index))
    };
    probe.fills_only::<COUNT, _, 2>(&in_steps, &|out| {
        fan.shoot_columns(&columns, out, &mut |_, _| ())
    });
    Ok(())
}
