using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    public readonly partial struct Spread
    {
        /// <summary>One shot, with the offset's x to the aim's right and its y up. Draws one word.</summary>
        public Direction3 Shot(in Aim aim, Rng rng) => Guard.Built(sct_spread_shot(this, aim, rng));

        /// <summary><see cref="Shot"/> for each element, with the same bits, on vector code.</summary>
        public void FillShots(in Aim aim, Rng rng, Span<Direction3> shots) =>
            sct_fill_shots(this, aim, rng, shots).OrThrow();

        /// <summary>Shots with no clumps and no gaps. Draws one word, whatever their number.</summary>
        public void FillShotsEven(in Aim aim, Rng rng, Span<Direction3> shots) =>
            sct_fill_shots_even(this, aim, rng, shots).OrThrow();

        /// <summary>
        /// A whole shot from one point at another, which must differ. It has the bits of aiming,
        /// scaling by <paramref name="factor"/>, and drawing from the generator that
        /// <paramref name="key"/> names.
        /// </summary>
        public Direction3 ShootAt(
            ShotKey key, Point3 from, Point3 to, Vec3 up, Handedness handedness, float factor = 1) =>
            sct_spread_shoot_at(this, key, from, to, up, factor, handedness, out var shot).OrThrow(shot);

        /// <summary>The same in a large world: it subtracts in doubles.</summary>
        public Direction3 ShootAt(
            ShotKey key, Point3d from, Point3d to, Vec3 up, Handedness handedness, float factor = 1) =>
            sct_spread_shoot_at_f64(this, key, from, to, up, factor, handedness, out var shot).OrThrow(shot);

        /// <summary>A whole shot along any finite vector but zero.</summary>
        public Direction3 ShootAlong(
            ShotKey key, Vec3 forward, Vec3 up, Handedness handedness, float factor = 1) =>
            sct_spread_shoot_along(this, key, forward, up, factor, handedness, out var shot).OrThrow(shot);

        /// <summary>A whole shot at a point, or false, such as for a shooter that stands on it.</summary>
        public bool TryShootAt(
            ShotKey key, Point3 from, Point3 to, Vec3 up, Handedness handedness, out Direction3 shot,
            float factor = 1) =>
            sct_spread_shoot_at(this, key, from, to, up, factor, handedness, out shot) == Cause.None;

        /// <summary>The same in a large world.</summary>
        public bool TryShootAt(
            ShotKey key, Point3d from, Point3d to, Vec3 up, Handedness handedness, out Direction3 shot,
            float factor = 1) =>
            sct_spread_shoot_at_f64(this, key, from, to, up, factor, handedness, out shot) == Cause.None;

        /// <summary><see cref="ShootAlong"/>, giving false instead of throwing.</summary>
        public bool TryShootAlong(
            ShotKey key, Vec3 forward, Vec3 up, Handedness handedness, out Direction3 shot,
            float factor = 1) =>
            sct_spread_shoot_along(this, key, forward, up, factor, handedness, out shot) == Cause.None;

        /// <summary>
        /// A whole shot for each shooter, on vector code, with the bits of the single calls. Every
        /// column has the length of <paramref name="shots"/>. A shooter that fails spoils no other: it
        /// gets a shot of zero, and its cause in <paramref name="causes"/>. If that is empty, every shot is
        /// written and the first cause is then thrown.
        /// </summary>
        public void ShootEach(
            in Shooters shooters, Handedness handedness, Span<Direction3> shots,
            Span<Cause> causes = default) =>
            Shooters.Shoot(ToRaw(), shooters, handedness, shots, causes).OrThrow();

        /// <summary>
        /// For games that roll first: a shot that follows the spread, given that it
        /// <paramref name="hits"/> a sphere or else misses it. Its words come from a stream of its own,
        /// which <paramref name="key"/> names. It fails if the spread has no such shot.
        /// </summary>
        public Direction3 CertainShotForSphere(
            ShotKey key, in Aim aim, Vec3 muzzleToCentre, float radius, bool hits) =>
            sct_spread_certain_shot_for_sphere(this, key, aim, muzzleToCentre, radius, hits ? 1u : 0u, out var shot)
                .OrThrow(shot);

        /// <summary><see cref="CertainShotForSphere"/>, giving false instead of throwing.</summary>
        public bool TryCertainShotForSphere(
            ShotKey key, in Aim aim, Vec3 muzzleToCentre, float radius, bool hits, out Direction3 shot) =>
            sct_spread_certain_shot_for_sphere(this, key, aim, muzzleToCentre, radius, hits ? 1u : 0u, out shot)
                == Cause.None;

        /// <summary><see cref="CertainShotForSphere"/>, for the target of <see cref="HitRect"/>.</summary>
        public Direction3 CertainShotForRect(ShotKey key, in Aim aim, Vec2 minCorner, Vec2 maxCorner, bool hits) =>
            sct_spread_certain_shot_for_rect(this, key, aim, minCorner, maxCorner, hits ? 1u : 0u, out var shot)
                .OrThrow(shot);

        /// <summary><see cref="CertainShotForRect"/>, giving false instead of throwing.</summary>
        public bool TryCertainShotForRect(
            ShotKey key, in Aim aim, Vec2 minCorner, Vec2 maxCorner, bool hits, out Direction3 shot) =>
            sct_spread_certain_shot_for_rect(this, key, aim, minCorner, maxCorner, hits ? 1u : 0u, out shot)
                == Cause.None;
    }
}
