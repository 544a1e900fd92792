using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Displacements from a centre, uniform over an area. Each size is 0, or from 1e-12 to 1e12.
    /// </summary>
    public readonly partial struct Disc
    {
        /// <summary>Within <paramref name="radius"/>.</summary>
        public static Disc Make(float radius) => sct_disc_init(out var made, radius).OrThrow(made);

        /// <summary>Between two radii. Equal radii give a ring.</summary>
        public static Disc Annulus(float innerRadius, float outerRadius) =>
            sct_disc_annulus(out var made, innerRadius, outerRadius).OrThrow(made);

        /// <summary>
        /// The part of an annulus within <paramref name="halfAngle"/>, up to pi, either side of
        /// <paramref name="facing"/>.
        /// </summary>
        public static Disc Sector(Direction2 facing, Angle halfAngle, float innerRadius, float outerRadius) =>
            sct_disc_sector(out var made, facing, halfAngle.Radians, innerRadius, outerRadius).OrThrow(made);

        /// <summary>One displacement. Draws one word.</summary>
        public Vec2 Sample(Rng rng) => sct_disc_sample(this, rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Vec2> samples) => sct_fill_disc(this, rng, samples).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public void FillEven(Rng rng, Span<Vec2> samples) => sct_fill_disc_even(this, rng, samples).OrThrow();
    }
}
