using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Directions that are uniform over the solid angle of a window. Each angle is 0, or from 1e-12 to
    /// pi.
    /// </summary>
    public readonly partial struct DirectionWindow
    {
        /// <summary>
        /// Within <paramref name="halfWidth"/> of forward in yaw, and <paramref name="halfHeight"/>, up
        /// to pi / 2, in pitch.
        /// </summary>
        public static DirectionWindow Make(in Aim aim, Angle halfWidth, Angle halfHeight) =>
            sct_window_init(out var made, aim, halfWidth.Radians, halfHeight.Radians).OrThrow(made);

        /// <summary>
        /// The part of a hollow cone about forward that is within <paramref name="halfSweep"/> of the
        /// aim's up.
        /// </summary>
        public static DirectionWindow Sector(
            in Aim aim, Angle halfSweep, Angle innerHalfAngle, Angle outerHalfAngle) =>
            sct_window_sector(out var made, aim, halfSweep.Radians, innerHalfAngle.Radians, outerHalfAngle.Radians)
                .OrThrow(made);

        /// <summary>One direction. Draws one word.</summary>
        public Direction3 Sample(Rng rng) => Guard.Built(sct_window_sample(this, rng));

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Direction3> samples) => sct_fill_window(this, rng, samples).OrThrow();
    }
}
