//! The whole job for each of a crowd: key a stream, aim, scale the spread and draw.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use scattershot::{
    Aim, Angle, Ball, Cone, Direction3, Error, FloatRange, Handedness, Keyed, Point3, Sampler,
    Shooter3, ShotKey, Vector3,
};

use crate::scene::{gaussian, keyed};

const COUNT: u64 = 2048;

struct Bot {
    key: ShotKey,
    from: Point3,
    to: Point3,
    factor: f32,
}

fn crowd() -> Result<Vec<Bot>, Error> {
    let (mut rng, level, factors) = (keyed(), Ball::new(200.0)?, FloatRange::new(0.5, 3.0)?);
    let bot = |shooter| Bot {
        key: ShotKey { match_seed: 1, shooter, shot_number: 3 * shooter },
        from: Point3::ORIGIN + level.sample(&mut rng),
        to: Point3::ORIGIN + level.sample(&mut rng),
        factor: factors.sample(&mut rng),
    };
    Ok((0..COUNT).map(bot).collect())
}

pub fn bench(criterion: &mut Criterion) {
    let (bots, spread, mut rng) = (crowd().expect("the settings are valid"), gaussian(), keyed());
    let (up, hand) = black_box((Vector3::new(0.0, 0.0, 1.0), Handedness::Right));
    let shooter = |bot: &Bot| {
        Shooter3::at(bot.key, bot.from, bot.to).with_up(up, hand).with_factor(bot.factor)
    };
    let in_four_calls = |bot: &Bot| {
        let mut rng = Keyed::new(bot.key.match_seed, bot.key.shooter, bot.key.shot_number);
        let aim = Aim::between(bot.from, bot.to, up, hand)?;
        Ok(spread.scaled(bot.factor)?.shots(&aim).sample(&mut rng))
    };
    let mut new_cone = |bot: &Bot| {
        let half_angle = Angle::from_radians(0.1 * bot.factor);
        Ok(Cone::new(bot.to - bot.from, half_angle)?.sample(&mut rng))
    };

    let mut group = criterion.benchmark_group("whole_shot");
    group.throughput(Throughput::Elements(COUNT));
    group.bench_function("four_calls", |bencher| {
        bencher.iter(|| keep(bots.iter().map(in_four_calls)))
    });
    group.bench_function("one_call", |bencher| {
        bencher.iter(|| keep(bots.iter().map(|bot| spread.shoot(shooter(bot)))));
    });
    group.bench_function("many_shooters", |bencher| {
        bencher.iter(|| keep(spread.shoot_each(bots.iter().map(shooter))));
    });
    group.bench_function("new_cone", |bencher| {
        bencher.iter(|| keep(bots.iter().map(&mut new_cone)))
    });
}

fn keep(shots: impl Iterator<Item = Result<Direction3, Error>>) {
    shots.for_each(|shot| _ = black_box(shot.expect("no bot stands on its target")));
}
