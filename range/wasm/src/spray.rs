//! Where the shots of a spray land, and the kicks that would put them elsewhere.
//!
//! The recoil rises and recovers between shots, so a kick is not the step from one hole to the next.
//! But no kick moves an earlier shot, so each can be found in turn, by trial shots.

use core::f32::consts::PI;

use scattershot::weapon::{MAX_KICKS, Settings, Weapon};
use scattershot::{Error, Spread, Vector2};

use crate::firing::Shooter;
use crate::tuning::Tuning;

/// A kick that moves the next shot by less than this share of its size cannot be drawn there.
const LEAST_EFFECT: f32 = 0.05;
/// Half a degree: what a list of smaller kicks is tried with.
const LEAST_PROBE: f32 = 0.009;
/// A shot is near enough to its place when it misses by this share of the probe.
const TOLERANCE: f32 = 1e-4;
/// Each round tries these multiples of the miss, since a kick may be damped, or held at a limit.
const STRIDES: [f32; 8] = [0.25, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0];
const MAX_ROUNDS: usize = 24;

pub struct Spray {
    tuning: Tuning,
    probe: f32,
}

impl Spray {
    /// Nothing, unless `kicks` are the weapon's, and each shows in the shot after its own.
    pub fn of(tuning: Tuning, kicks: &[Vector2]) -> Result<Option<Self>, Error> {
        let probe = kicks.iter().map(|kick| kick.length()).fold(LEAST_PROBE, f32::max).min(1.0);
        let spray = Self { tuning, probe };
        if kicks.is_empty() || kicks != spray.tuning.weapon.settings().kicks {
            return Ok(None);
        }
        // A spray that reaches the last kick on time has taken all the others.
        let lone = &mut [Vector2::ZERO; MAX_KICKS][..kicks.len()];
        lone[kicks.len() - 1] = Vector2::new(0.0, probe);
        let mut last = Vector2::ZERO;
        spray.land(lone, &mut |_, place| last = place)?;
        Ok((last.y > LEAST_EFFECT * probe).then_some(spray))
    }

    /// Shows where the shot after each kick lands, on a wall one unit ahead.
    pub fn land(
        &self,
        kicks: &[Vector2],
        show: &mut dyn FnMut(usize, Vector2),
    ) -> Result<(), Error> {
        let tuning = self.with(kicks)?;
        let mut shooter = Shooter::rested(&tuning, 0)?;
        (0..kicks.len()).try_for_each(|index| next_place(&mut shooter).map(|it| show(index, it)))
    }

    /// Changes `kicks` to move one place by a `step`, and to keep the others, as far as limits let it.
    pub fn bend(&self, kicks: &mut [Vector2], moved: usize, step: Vector2) -> Result<(), Error> {
        let mut places = [Vector2::ZERO; MAX_KICKS];
        self.land(kicks, &mut |index, place| places[index] = place)?;
        places[moved] += step;

        let mut shooter = Shooter::rested(&self.tuning, 0)?;
        for (index, &place) in places[..kicks.len()].iter().enumerate() {
            if index >= moved {
                self.aim(&shooter, kicks, index, place)?;
            }
            let tuning = self.with(kicks)?;
            let mut next = shooter.holding(&tuning);
            next_place(&mut next)?;
            shooter = next.holding(&self.tuning);
        }
        Ok(())
    }

    /// Changes the kick that `shooter` is about to take, to land the shot after it nearest to `place`.
    fn aim(
        &self,
        shooter: &Shooter<'_>,
        kicks: &mut [Vector2],
        index: usize,
        place: Vector2,
    ) -> Result<(), Error> {
        let (mut best, tolerance) = (kicks[index], TOLERANCE * self.probe);
        let mut miss_of = |kick: Vector2| -> Result<Vector2, Error> {
            kicks[index] = kick;
            Ok(place - next_place(&mut shooter.holding(&self.with(kicks)?))?)
        };
        let mut miss = miss_of(best)?;
        for _ in 0..MAX_ROUNDS {
            let before = best;
            for axis in [Vector2::new(1.0, 0.0), Vector2::new(0.0, 1.0)] {
                let (start, error) = (best, axis * miss.dot(axis));
                for stride in STRIDES.into_iter().filter(|_| error.length() > tolerance) {
                    let [x, y] = (start + error * stride).to_array().map(|it| it.clamp(-PI, PI));
                    let new_miss = miss_of(Vector2::new(x, y))?;
                    if new_miss.length() < miss.length() - 0.1 * tolerance {
                        (best, miss) = (Vector2::new(x, y), new_miss);
                    }
                }
            }
            if best == before {
                break;
            }
        }
        kicks[index] = best;
        Ok(())
    }

    /// With these kicks, and no luck in them.
    fn with(&self, kicks: &[Vector2]) -> Result<Tuning, Error> {
        let kick_noise = Spread::default();
        let mut settings: Settings<'_> = self.tuning.weapon.settings();
        (settings.kicks, settings.kick_noise, settings.recoil.flip_chance) =
            (kicks, kick_noise, 0.0);
        Ok(Tuning { weapon: Weapon::new(&settings)?, ..self.tuning })
    }
}

/// Fires when it may, and gives the centre of the shot after that.
fn next_place(shooter: &mut Shooter<'_>) -> Result<Vector2, Error> {
    _ = shooter.fire(shooter.due_us()?)?;
    Ok(shooter.at(shooter.due_us()?)?.centre())
}
