using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>Rotations that are uniform over all orientations, in any handedness.</summary>
    public static class UniformRotation
    {
        /// <summary>One rotation. Draws two words.</summary>
        public static Quat Sample(Rng rng) => sct_random_rotation(rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public static void Fill(Rng rng, Span<Quat> samples) => sct_fill_rotations(rng, samples).OrThrow();
    }
}
