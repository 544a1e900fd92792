using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    public readonly partial struct Fan
    {
        /// <summary>One shot, turned from <paramref name="aim"/>. Draws one word.</summary>
        public Direction2 Shot(Direction2 aim, Rng rng) => Guard.Built(sct_fan_shot(this, aim, rng));

        /// <summary><see cref="Shot"/> for each element, with the same bits, on vector code.</summary>
        public void FillShots(Direction2 aim, Rng rng, Span<Direction2> shots) =>
            sct_fill_fan_shots(this, aim, rng, shots).OrThrow();

        /// <summary>Shots with no clumps and no gaps. Draws one word, whatever their number.</summary>
        public void FillShotsEven(Direction2 aim, Rng rng, Span<Direction2> shots) =>
            sct_fill_fan_shots_even(this, aim, rng, shots).OrThrow();

        /// <summary>
        /// A whole shot from one point at another, which must differ. It has the bits of aiming,
        /// scaling by <paramref name="factor"/>, and drawing from the generator that
        /// <paramref name="key"/> names.
        /// </summary>
        public Direction2 ShootAt(ShotKey key, Point2 from, Point2 to, float factor = 1) =>
            sct_fan_shoot_at(this, key, from, to, factor, out var shot).OrThrow(shot);

        /// <summary>The same in a large world: it subtracts in doubles.</summary>
        public Direction2 ShootAt(ShotKey key, Point2d from, Point2d to, float factor = 1) =>
            sct_fan_shoot_at_f64(this, key, from, to, factor, out var shot).OrThrow(shot);

        /// <summary>A whole shot along any finite vector but zero.</summary>
        public Direction2 ShootAlong(ShotKey key, Vec2 forward, float factor = 1) =>
            sct_fan_shoot_along(this, key, forward, factor, out var shot).OrThrow(shot);

        /// <summary>A whole shot at a point, or false, such as for a shooter that stands on it.</summary>
        public bool TryShootAt(ShotKey key, Point2 from, Point2 to, out Direction2 shot, float factor = 1) =>
            sct_fan_shoot_at(this, key, from, to, factor, out shot) == Cause.None;

        /// <summary>The same in a large world.</summary>
        public bool TryShootAt(ShotKey key, Point2d from, Point2d to, out Direction2 shot, float factor = 1) =>
            sct_fan_shoot_at_f64(this, key, from, to, factor, out shot) == Cause.None;

        /// <summary><see cref="ShootAlong"/>, giving false instead of throwing.</summary>
        public bool TryShootAlong(ShotKey key, Vec2 forward, out Direction2 shot, float factor = 1) =>
            sct_fan_shoot_along(this, key, forward, factor, out shot) == Cause.None;

        /// <summary>
        /// A whole shot for each shooter, on vector code, with the bits of the single calls. Every
        /// column has the length of <paramref name="shots"/>. A shooter that fails spoils no other: it
        /// gets a shot of zero, and its cause in <paramref name="causes"/>. If that is empty, every shot is
        /// written and the first cause is then thrown.
        /// </summary>
        public void ShootEach(in Shooters2 shooters, Span<Direction2> shots, Span<Cause> causes = default) =>
            Shooters2.Shoot(ToRaw(), shooters, shots, causes).OrThrow();
    }
}
