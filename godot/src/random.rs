//! The samplers that games use most, singly and into packed arrays.

use std::collections::BTreeMap;
use std::sync::Mutex;

use godot::meta::PackedElement;
use godot::prelude::*;
use scattershot::{Angle, Ball, Cone, Cuboid, Direction2, Disc, Fan, FanShots, Keyed, Normal};
use scattershot::{MAX_SAVED_BYTES, Sampler, Spread, UniformRotation, UnitCircle, UnitSphere};

use crate::convert::{self, ToScript, fresh_seed, vector2, vector3};
use crate::refusal::{AXIS, Advise, Outcome, Refusal, reported};
use crate::shared::{Shared, Table};

/// The longest array. It takes 200 MB in 3D.
const MAX_COUNT: usize = 1 << 24;
/// Samples are drawn this many at a time, and copied while they are still in the cache.
const BLOCK: usize = 256;

/// Random directions, places and spread, with no bias, and the same on every platform for one seed.
///
/// ```gdscript
/// var random := ScattershotRandom.new()
/// var heading := random.direction_3d()
/// var sparks := random.cone_directions_3d(500, normal, deg_to_rad(30.0))
/// ```
///
/// A method with a plural name takes a `count` of up to 16,777,216. It gives just what that many
/// single calls would, many times faster. Angles are in radians. A size is 0, or from 1e-12 to 1e12,
/// and shapes are about the origin. Each value draws one 64-bit word, or two for a ball, a box or a
/// rotation, so retuning one never shifts the values after it.
///
/// A call that is refused prints why, draws nothing, and returns zero or an empty array.
#[derive(GodotClass)]
#[class(tool)]
pub struct ScattershotRandom {
    /// Setting it starts that stream from the top. It starts at random.
    #[var(set)]
    seed: i64,

    stream: Shared<Keyed>,
}

#[godot_api]
impl IRefCounted for ScattershotRandom {
    fn init(_base: Base<RefCounted>) -> Self {
        let mut random = Self { seed: 0, stream: Shared::default() };
        random.set_seed(fresh_seed() as i64);
        random
    }
}

#[godot_api]
impl ScattershotRandom {
    /// Starts the stream that three numbers name, such as a match, a player and a tick. Peers then
    /// agree on it, whatever else each has drawn.
    #[func]
    fn set_key(&mut self, seed: i64, entity: i64, event: i64) {
        self.seed = seed;
        *self.stream.lock() = Keyed::new(seed as u64, entity as u64, event as u64);
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        self.set_key(seed, 0, 0);
    }

    /// Its place in its stream, as bytes that every platform and every later version reads.
    #[func(gd_self)]
    fn save_state(this: Gd<Self>) -> PackedByteArray {
        Self::call(&this, "save_state", |rng| {
            let mut bytes = [0; MAX_SAVED_BYTES];
            let length = rng.save(&mut bytes)?;
            Ok(bytes[..length].into())
        })
    }

    /// Goes back to what `save_state` gave, and returns whether it could.
    #[func(gd_self)]
    fn restore_state(this: Gd<Self>, bytes: PackedByteArray) -> bool {
        Self::call(&this, "restore_state", |rng| {
            *rng = Keyed::load(bytes.as_slice())?;
            Ok(true)
        })
    }

    /// A unit vector, with every heading as likely.
    #[func(gd_self)]
    fn direction_2d(this: Gd<Self>) -> Vector2 {
        Self::one(&this, "direction_2d", Ok(UnitCircle))
    }

    /// Many of `direction_2d`.
    #[func(gd_self)]
    fn directions_2d(this: Gd<Self>, count: i64) -> PackedVector2Array {
        Self::many(&this, "directions_2d", count, Ok(UnitCircle))
    }

    /// A unit vector, uniform over the sphere.
    #[func(gd_self)]
    fn direction_3d(this: Gd<Self>) -> Vector3 {
        Self::one(&this, "direction_3d", Ok(UnitSphere))
    }

    /// Many of `direction_3d`.
    #[func(gd_self)]
    fn directions_3d(this: Gd<Self>, count: i64) -> PackedVector3Array {
        Self::many(&this, "directions_3d", count, Ok(UnitSphere))
    }

    /// A unit vector, uniform within `half_angle` of `axis`. That is from 0 to PI.
    #[func(gd_self)]
    fn cone_direction_2d(this: Gd<Self>, axis: Vector2, half_angle: f32) -> Vector2 {
        Self::one(&this, "cone_direction_2d", flat_cone(axis, half_angle))
    }

    /// Many of `cone_direction_2d`.
    #[func(gd_self)]
    fn cone_directions_2d(
        this: Gd<Self>,
        count: i64,
        axis: Vector2,
        half_angle: f32,
    ) -> PackedVector2Array {
        Self::many(&this, "cone_directions_2d", count, flat_cone(axis, half_angle))
    }

    /// A unit vector, uniform within `half_angle` of `axis`. That is from 0 to PI, and PI / 2 gives a
    /// hemisphere.
    #[func(gd_self)]
    fn cone_direction_3d(this: Gd<Self>, axis: Vector3, half_angle: f32) -> Vector3 {
        Self::one(&this, "cone_direction_3d", cone(axis, half_angle))
    }

    /// Many of `cone_direction_3d`.
    #[func(gd_self)]
    fn cone_directions_3d(
        this: Gd<Self>,
        count: i64,
        axis: Vector3,
        half_angle: f32,
    ) -> PackedVector3Array {
        Self::many(&this, "cone_directions_3d", count, cone(axis, half_angle))
    }

    /// A place that is uniform over a disc, or over a ring if it has an `inner_radius`.
    #[func(gd_self)]
    fn disc_point(this: Gd<Self>, radius: f32, #[opt(default = 0.0)] inner_radius: f32) -> Vector2 {
        Self::one(&this, "disc_point", Disc::annulus(inner_radius, radius).or_say(RADII))
    }

    /// Many of `disc_point`.
    #[func(gd_self)]
    fn disc_points(
        this: Gd<Self>,
        count: i64,
        radius: f32,
        #[opt(default = 0.0)] inner_radius: f32,
    ) -> PackedVector2Array {
        Self::many(&this, "disc_points", count, Disc::annulus(inner_radius, radius).or_say(RADII))
    }

    /// A place that is uniform through a ball, or through a shell if it has an `inner_radius`.
    #[func(gd_self)]
    fn ball_point(this: Gd<Self>, radius: f32, #[opt(default = 0.0)] inner_radius: f32) -> Vector3 {
        Self::one(&this, "ball_point", Ball::shell(inner_radius, radius).or_say(RADII))
    }

    /// Many of `ball_point`.
    #[func(gd_self)]
    fn ball_points(
        this: Gd<Self>,
        count: i64,
        radius: f32,
        #[opt(default = 0.0)] inner_radius: f32,
    ) -> PackedVector3Array {
        Self::many(&this, "ball_points", count, Ball::shell(inner_radius, radius).or_say(RADII))
    }

    /// A place that is uniform through a box. Its `size` is from side to side, as a `BoxShape3D`'s is.
    #[func(gd_self)]
    fn box_point(this: Gd<Self>, size: Vector3) -> Vector3 {
        Self::one(&this, "box_point", cuboid(size))
    }

    /// Many of `box_point`.
    #[func(gd_self)]
    fn box_points(this: Gd<Self>, count: i64, size: Vector3) -> PackedVector3Array {
        Self::many(&this, "box_points", count, cuboid(size))
    }

    /// A rotation, with every orientation as likely.
    #[func(gd_self)]
    fn rotation_3d(this: Gd<Self>) -> Quaternion {
        Self::one(&this, "rotation_3d", Ok(UniformRotation))
    }

    /// A normally distributed number, as from `randfn`, in single precision.
    #[func(gd_self)]
    fn gaussian(this: Gd<Self>, mean: f32, deviation: f32) -> f32 {
        Self::one(&this, "gaussian", Normal::new(mean, deviation).or_say(NORMAL))
    }

    /// Many of `gaussian`.
    #[func(gd_self)]
    fn gaussians(this: Gd<Self>, count: i64, mean: f32, deviation: f32) -> PackedFloat32Array {
        Self::many(&this, "gaussians", count, Normal::new(mean, deviation).or_say(NORMAL))
    }

    /// An offset that clusters on zero, with a `deviation` for each axis.
    #[func(gd_self)]
    fn gaussian_offset(this: Gd<Self>, deviation: Vector2) -> Vector2 {
        Self::one(&this, "gaussian_offset", spread(deviation))
    }

    /// Many of `gaussian_offset`.
    #[func(gd_self)]
    fn gaussian_offsets(this: Gd<Self>, count: i64, deviation: Vector2) -> PackedVector2Array {
        Self::many(&this, "gaussian_offsets", count, spread(deviation))
    }

    /// A unit vector that clusters on `axis`. The `deviation` is of its angle, from 0 to PI.
    #[func(gd_self)]
    fn gaussian_direction_2d(this: Gd<Self>, axis: Vector2, deviation: f32) -> Vector2 {
        Self::one(&this, "gaussian_direction_2d", flat_spread(axis, deviation))
    }

    /// Many of `gaussian_direction_2d`.
    #[func(gd_self)]
    fn gaussian_directions_2d(
        this: Gd<Self>,
        count: i64,
        axis: Vector2,
        deviation: f32,
    ) -> PackedVector2Array {
        Self::many(&this, "gaussian_directions_2d", count, flat_spread(axis, deviation))
    }

    /// A unit vector that clusters on the -Z of `aim`. The `deviation` is across and up, on a wall one
    /// unit ahead, so a small one is in radians.
    #[func(gd_self)]
    fn gaussian_direction_3d(this: Gd<Self>, aim: Transform3D, deviation: Vector2) -> Vector3 {
        Self::call(&this, "gaussian_direction_3d", |rng| {
            Ok(spread(deviation)?.shots(&convert::aim(aim.basis)?).sample(rng).to_script())
        })
    }

    /// Many of `gaussian_direction_3d`.
    #[func(gd_self)]
    fn gaussian_directions_3d(
        this: Gd<Self>,
        count: i64,
        aim: Transform3D,
        deviation: Vector2,
    ) -> PackedVector3Array {
        Self::call(&this, "gaussian_directions_3d", |rng| {
            packed(rng, count, &spread(deviation)?.shots(&convert::aim(aim.basis)?))
        })
    }
}

impl ScattershotRandom {
    fn call<T: Default>(
        this: &Gd<Self>,
        method: &str,
        work: impl FnOnce(&mut Keyed) -> Outcome<T>,
    ) -> T {
        static STREAMS: Table<Keyed> = Mutex::new(BTreeMap::new());
        reported("ScattershotRandom", method, Shared::with(&STREAMS, this, |it| &it.stream, work))
    }

    fn one<S, T: Default>(this: &Gd<Self>, method: &str, sampler: Outcome<S>) -> T
    where
        S: Sampler<Output: ToScript<Script = T>>,
    {
        Self::call(this, method, |rng| Ok(sampler?.sample(rng).to_script()))
    }

    fn many<S, T: PackedElement>(
        this: &Gd<Self>,
        method: &str,
        count: i64,
        sampler: Outcome<S>,
    ) -> PackedArray<T>
    where
        S: Sampler<Output: ToScript<Script = T>>,
    {
        Self::call(this, method, |rng| packed(rng, count, &sampler?))
    }
}

fn packed<S, T: PackedElement>(rng: &mut Keyed, count: i64, sampler: &S) -> Outcome<PackedArray<T>>
where
    S: Sampler<Output: ToScript<Script = T>>,
{
    let why = || Refusal(format!("`count` is {count}, but must be from 0 to {MAX_COUNT}."));
    let mut all = PackedArray::new();
    all.resize(usize::try_from(count).ok().filter(|&it| it <= MAX_COUNT).ok_or_else(why)?);
    let mut block = [S::Output::default(); BLOCK];
    for places in all.as_mut_slice().chunks_mut(BLOCK) {
        sampler.fill(rng, &mut block[..places.len()]);
        places.iter_mut().zip(&block).for_each(|(place, value)| *place = value.to_script());
    }
    Ok(all)
}

const RADII: &str = "a radius must be 0, or from 1e-12 to 1e12, and `inner_radius` the smaller.";
const NORMAL: &str = "`mean` must be finite, and `deviation` 0, or from 1e-12 to 1e12.";

fn cone(axis: Vector3, half_angle: f32) -> Outcome<Cone> {
    Ok(Cone::new(vector3(axis), Angle::from_radians(half_angle))?)
}

fn flat_cone(axis: Vector2, half_angle: f32) -> Outcome<FanShots> {
    along(axis, Fan::uniform(Angle::from_radians(half_angle))?)
}

fn spread(Vector2 { x, y }: Vector2) -> Outcome<Spread> {
    Spread::gaussian(x, y).or_say("each `deviation` must be 0, or from 1e-12 to 1e12.")
}

fn flat_spread(axis: Vector2, deviation: f32) -> Outcome<FanShots> {
    let why = "`deviation` must be 0, or from 1e-12 to PI. Use deg_to_rad().";
    along(axis, Fan::gaussian(Angle::from_radians(deviation)).or_say(why)?)
}

fn along(axis: Vector2, fan: Fan) -> Outcome<FanShots> {
    Ok(fan.shots(Direction2::new(vector2(axis)).or_say(AXIS)?))
}

fn cuboid(size: Vector3) -> Outcome<Cuboid> {
    let half = size / 2.0;
    Cuboid::new(half.x, half.y, half.z).or_say("each `size` must be 0, or from 2e-12 to 2e12.")
}
