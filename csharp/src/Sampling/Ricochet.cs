using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Directions that are uniform over the part of a cone about the mirrored shot that is clear of the
    /// surface.
    /// </summary>
    public readonly partial struct Ricochet
    {
        /// <summary>
        /// For a shot that travels along <paramref name="incoming"/>. Each vector is any finite one but
        /// zero. <paramref name="halfAngle"/> is 0, a mirror, or from 1e-12 to pi.
        /// </summary>
        public static Ricochet Make(Vec3 incoming, Vec3 normal, Angle halfAngle) =>
            sct_ricochet_init(out var made, incoming, normal, halfAngle.Radians).OrThrow(made);

        /// <summary><see cref="Make"/>, giving false instead of throwing.</summary>
        public static bool TryMake(Vec3 incoming, Vec3 normal, Angle halfAngle, out Ricochet ricochet) =>
            sct_ricochet_init(out ricochet, incoming, normal, halfAngle.Radians) == Cause.None;

        /// <summary>One direction. Draws one word.</summary>
        public Direction3 Sample(Rng rng) => Guard.Built(sct_ricochet_sample(this, rng));

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Direction3> samples) => sct_fill_ricochet(this, rng, samples).OrThrow();
    }
}
