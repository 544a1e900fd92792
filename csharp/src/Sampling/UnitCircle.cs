using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>Uniform directions in the plane.</summary>
    public static class UnitCircle
    {
        /// <summary>One direction. Draws one word.</summary>
        public static Direction2 Sample(Rng rng) => sct_random_dir2(rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public static void Fill(Rng rng, Span<Direction2> samples) => sct_fill_dir2(rng, samples).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public static void FillEven(Rng rng, Span<Direction2> samples) =>
            sct_fill_dir2_even(rng, samples).OrThrow();
    }
}
