using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Displacements from the centre of a solid frustum's base, uniform over its volume. Each size is
    /// 0, or from 1e-12 to 1e12.
    /// </summary>
    public readonly partial struct Frustum
    {
        /// <summary>
        /// About +z, from z = 0 to <paramref name="height"/>. Equal radii give a cylinder.
        /// <see cref="Aim.ToWorld"/> lays a sample along an aim.
        /// </summary>
        public static Frustum Make(float baseRadius, float topRadius, float height) =>
            sct_frustum_init(out var made, baseRadius, topRadius, height).OrThrow(made);

        /// <summary>One displacement. Draws two words.</summary>
        public Vec3 Sample(Rng rng) => sct_frustum_sample(this, rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Vec3> samples) => sct_fill_frustum(this, rng, samples).OrThrow();
    }
}
