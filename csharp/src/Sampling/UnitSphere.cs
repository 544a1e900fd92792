using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>Uniform directions in space.</summary>
    public static class UnitSphere
    {
        /// <summary>One direction. Draws one word.</summary>
        public static Direction3 Sample(Rng rng) => sct_random_dir3(rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public static void Fill(Rng rng, Span<Direction3> samples) => sct_fill_dir3(rng, samples).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public static void FillEven(Rng rng, Span<Direction3> samples) =>
            sct_fill_dir3_even(rng, samples).OrThrow();
    }
}
