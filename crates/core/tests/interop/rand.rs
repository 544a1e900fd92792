use rand::RngExt;
use rand::distr::Distribution;
use scattershot::*;

fn assert_draws_alike<S>(sampler: S)
where
    S: Sampler<Output: PartialEq + std::fmt::Debug> + Distribution<S::Output>,
{
    let (mut ours, mut theirs) = (Seeded::new(1), Seeded::new(1));
    let mut filled = [S::Output::default(); 20];
    sampler.fill(&mut ours, &mut filled);
    let drawn: Vec<S::Output> = (&mut theirs).sample_iter(sampler).take(20).collect();
    assert_eq!((&drawn[..], theirs), (&filled[..], ours));
}

#[test]
fn every_sampler_is_a_distribution_with_the_same_values() -> Result<(), Error> {
    let angle = Angle::from_degrees(10.0);
    let (spread, fan) = (Spread::gaussian(1.0, 2.0)?, Fan::uniform(angle)?);
    assert_draws_alike(FloatRange::new(1.0, 2.0)?);
    assert_draws_alike(IntBelow::new(6)?);
    assert_draws_alike(Chance::new(0.5)?);
    assert_draws_alike(Normal::new(1.0, 2.0)?);
    assert_draws_alike(Normal::new(1.0, 2.0)?.pair());
    assert_draws_alike(UnitCircle);
    assert_draws_alike(UnitSphere);
    assert_draws_alike(UniformRotation);
    assert_draws_alike(Cone::new(Vector3::new(1.0, 2.0, 3.0), angle)?);
    assert_draws_alike(Disc::new(1.0)?);
    assert_draws_alike(Ball::new(1.0)?);
    assert_draws_alike(spread);
    assert_draws_alike(spread.shots(&Aim::default()));
    assert_draws_alike(fan);
    assert_draws_alike(fan.shots(Direction2::Y));
    Ok(())
}
