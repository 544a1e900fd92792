//! A shot that agrees with a roll that the game has already made.

use super::{Arc, Outline, Rect, Sphere, Spoke, leading, step};
use crate::math::backend::scalar::Wrapping;
use crate::math::memory::Plain;
use crate::spread::through;
use crate::{Aim, Cause, Direction3, Error, Keyed, Sampler, ShotKey, Spread, Vector2, Vector3};
use rand_core::Rng;

/// "certain" in ASCII. The roll itself may come from the key's own stream.
const FORK_LABEL: u64 = 0x63_6572_7461_696e;
/// In radians: more than rounding moves a shot, or an engine's ray.
const CLEARANCE: f64 = 1e-6;
/// Ordinary shots that are tried first.
const TRIES: u32 = 512;
/// Then the angles that are searched.
const SLICES: u64 = 512;
/// A word's low half names one of this many shares, in its top bits.
const SHARES: u32 = 1 << 30;

/// # Certain shots
///
/// For games that roll first. The shot follows the spread, given that it hits or that it misses, so
/// most misses are near ones. It clears the target's edge by 1e-6 rad. The words come from a stream
/// that `key` names, which is not the one that [`shoot`](Self::shoot) draws from.
///
/// The work is bounded: up to 512 ordinary shots, and if none of them will do, a search along 512
/// angles. That finds an outcome however unlikely it is, unless it is confined to a sliver narrower
/// than 1/256 of a turn.
///
/// ```
/// use scattershot::{Aim, ShotKey, Spread, Vector2};
///
/// let (rifle, aim) = (Spread::gaussian(0.0051, 0.0051)?, Aim::default());
/// let corner = Vector2::new(0.3, 0.9) / 30.0;
/// let miss = rifle.certain_shot_for_rect(ShotKey::default(), &aim, -corner, corner, false)?;
/// assert!(aim.offset_of(miss.into())?.x.abs() > corner.x);
/// # Ok::<(), scattershot::Error>(())
/// ```
impl Spread {
    /// A shot that `hits` the target of [`hit_sphere`](Self::hit_sphere), or else misses it.
    ///
    /// # Errors
    ///
    /// As for `hit_sphere`; or [`Unreachable`](Cause::Unreachable) if the spread has no such shot.
    pub fn certain_shot_for_sphere(
        &self,
        key: ShotKey,
        aim: &Aim,
        muzzle_to_centre: Vector3,
        radius: f32,
        hits: bool,
    ) -> Result<Direction3, Error> {
        let target = &Sphere::new(aim, muzzle_to_centre, radius)?;
        Roll { spread: self, aim, target, hits }.shot(key)
    }

    /// A shot that `hits` the target of [`hit_rect`](Self::hit_rect), or else misses it.
    ///
    /// # Errors
    ///
    /// As for `hit_rect`; or [`Unreachable`](Cause::Unreachable) if the spread has no such shot.
    pub fn certain_shot_for_rect(
        &self,
        key: ShotKey,
        aim: &Aim,
        min_corner: Vector2,
        max_corner: Vector2,
        hits: bool,
    ) -> Result<Direction3, Error> {
        let target = &Rect::new(min_corner, max_corner)?;
        Roll { spread: self, aim, target, hits }.shot(key)
    }
}

struct Roll<'a> {
    spread: &'a Spread,
    aim: &'a Aim,
    target: &'a dyn Outline,
    hits: bool,
}

impl Roll<'_> {
    fn shot(&self, key: ShotKey) -> Result<Direction3, Error> {
        let mut rng = key.stream().fork(FORK_LABEL);
        let shot = (0..TRIES).find_map(|_| self.agreeing(self.drawn(rng.next_u64())));
        shot.or_else(|| self.search(&mut rng)).ok_or(Error::new("hits", Cause::Unreachable))
    }

    #[inline(never)]
    fn drawn(&self, word: u64) -> Vector2 {
        self.spread.map([word])
    }

    /// The shot through an offset, if it agrees with the roll.
    #[inline(never)]
    fn agreeing(&self, offset: Vector2) -> Option<Direction3> {
        let shot = Direction3::from_lanes(through(self.aim, offset.to_array(), true));
        let depth = self.target.depth(self.aim.parts_of(shot.to_array().map(f64::from)));
        (if self.hits { depth >= CLEARANCE } else { depth <= -CLEARANCE }).then_some(shot)
    }

    /// At each angle the shares that hit are one range, so one that agrees can be drawn directly.
    /// One of those is kept, in proportion to how many shares it stands for.
    fn search(&self, rng: &mut Keyed) -> Option<Direction3> {
        let arc = if self.hits { Arc::toward(self.spread, self.target).0 } else { Arc::WHOLE };
        let (mut kept, mut total) = (None, 0);
        for slice in 0..SLICES {
            let along = (slice * arc.length + below(arc.length, rng)) / SLICES;
            let turn = arc.first.wrapping_add(along as u32);
            let [first_hit, hitting, all] = self.hitting_shares(turn).map(u64::from);
            let agreeing = if self.hits { hitting } else { all.saturating_sub(hitting) };
            let share = match below(agreeing, rng) {
                nth if self.hits => first_hit + nth,
                nth if nth < first_hit => nth,
                nth => nth + hitting,
            };
            if agreeing > 0
                && let Some(shot) = self.agreeing(self.offset(turn, share as u32))
            {
                total += agreeing;
                if below(total, rng) < agreeing {
                    kept = Some(shot);
                }
            }
        }
        kept
    }

    /// Where a share lands at an angle.
    #[inline(never)]
    fn offset(&self, turn: u32, share: u32) -> Vector2 {
        let Some(law) = self.spread.profile.square() else {
            return self.drawn(u64::from(turn) << 32 | u64::from(share) << 2);
        };
        let (spoke, reach) = (Spoke::new(law, turn), |steps| f64::from(steps) / f64::from(SHARES));
        let steps = leading(SHARES, &|steps| shares_up_to(&spoke, reach(steps)) <= share);
        step(self.spread, turn).map(|part| (part * reach(steps)) as f32).into()
    }

    /// The first share that hits at an angle, how many do, and how many there are.
    fn hitting_shares(&self, turn: u32) -> [u32; 3] {
        let chord = self.target.chord(step(self.spread, turn));
        if let Some(law) = self.spread.profile.square() {
            let (spoke, [near, far]) = (Spoke::new(law, turn), chord.unwrap_or_default());
            let [first, last, all] = [near, far, 1.0].map(|reach| shares_up_to(&spoke, reach));
            return [first, last.saturating_sub(first), all];
        }
        let Some([near, far]) = chord else { return [0, 0, SHARES] };
        let radius =
            |share: u32| f64::from(self.spread.profile.radius::<f32>(Wrapping(share << 2)));
        let shares_where = |is_inside: &dyn Fn(f64) -> bool| match is_inside(radius(0)) {
            false => 0,
            true if is_inside(radius(SHARES - 1)) => SHARES,
            true => leading(SHARES, &|share| is_inside(radius(share))),
        };
        let first = shares_where(&|radius| radius < near);
        [first, shares_where(&|radius| radius <= far).saturating_sub(first), SHARES]
    }
}

/// A square's spokes differ in weight, so only the heaviest has all the [`SHARES`].
#[inline(never)]
fn shares_up_to(spoke: &Spoke, reach: f64) -> u32 {
    (spoke.weight(reach) * (f64::from(SHARES) / Spoke::MAX_WEIGHT)) as i32 as u32
}

/// Uniform below `bound`, or 0 if that is 0.
fn below(bound: u64, rng: &mut Keyed) -> u64 {
    ((u128::from(rng.next_u64()) * u128::from(bound)) >> 64) as u64
}
