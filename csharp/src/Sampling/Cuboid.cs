using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Displacements from the centre of a box, uniform over its volume. Each size is 0, or from 1e-12
    /// to 1e12.
    /// </summary>
    public readonly partial struct Cuboid
    {
        /// <summary>Each size is from the centre to a face. A side of zero gives a rectangle.</summary>
        public static Cuboid Make(float halfX, float halfY, float halfZ) =>
            sct_cuboid_init(out var made, halfX, halfY, halfZ).OrThrow(made);

        /// <summary>One displacement. Draws two words.</summary>
        public Vec3 Sample(Rng rng) => sct_cuboid_sample(this, rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Vec3> samples) => sct_fill_cuboid(this, rng, samples).OrThrow();
    }
}
