using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Displacements from a centre, uniform over a volume. Each size is 0, or from 1e-12 to 1e12.
    /// </summary>
    public readonly partial struct Ball
    {
        /// <summary>Within <paramref name="radius"/>.</summary>
        public static Ball Make(float radius) => sct_ball_init(out var made, radius).OrThrow(made);

        /// <summary>Between two radii. Equal radii give the surface of a sphere.</summary>
        public static Ball Shell(float innerRadius, float outerRadius) =>
            sct_ball_shell(out var made, innerRadius, outerRadius).OrThrow(made);

        /// <summary>One displacement. Draws two words.</summary>
        public Vec3 Sample(Rng rng) => sct_ball_sample(this, rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Vec3> samples) => sct_fill_ball(this, rng, samples).OrThrow();
    }
}
