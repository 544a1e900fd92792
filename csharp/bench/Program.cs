using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using Scattershot;
using Scattershot.Native;

namespace Bench
{
    // Gaussian offsets, by hand and from the library.
    internal static class Program
    {
        private const float Sigma = 0.004f;
        private const int Count = 1024, Repeats = 50;

        private static void Main(string[] arguments)
        {
            int rounds = arguments.Contains("--smoke") ? 2 : 1000;
            var (spread, rng) = (Spread.Gaussian(Sigma, Sigma), Rng.Keyed(1, 2, 3));
            var (seeded, unseeded) = (new Random(1), new Random());
            var rows = new (string Name, Action<Vec2[]> Fill)[]
            {
                // The two have different algorithms. Only the slower can repeat a match.
                ("Box-Muller, new Random()", offsets => BoxMuller(unseeded, offsets)),
                ("Box-Muller, new Random(seed)", offsets => BoxMuller(seeded, offsets)),
                ("Spread.Sample", offsets => Singles(spread, rng, offsets)),
                ("Spread.Fill", offsets => spread.Fill(rng, offsets)),
            };

            // The rows take turns, so that a busy moment slows them all. The first half warms the JIT.
            var times = Enumerable.Range(0, rounds).Select(_ => rows.Select(row => Time(row.Fill)).ToArray());
            var kept = times.ToArray()[(rounds / 2)..];
            double Median(int row) => kept.Select(round => round[row]).Order().ElementAt(kept.Length / 2);

            uint lanes = NativeMethods.sct_simd_lanes(NativeMethods.sct_simd_level());
            Console.WriteLine($"{RuntimeInformation.FrameworkDescription}, {lanes} lanes");
            Console.WriteLine($"{"",-30}{"ns an offset",14}{"times as fast",15}");
            for (int row = 0; row < rows.Length; row++)
            {
                Console.WriteLine($"{rows[row].Name,-30}{Median(row),14:F2}{Median(0) / Median(row),15:F1}");
            }
        }

        private static void BoxMuller(Random random, Vec2[] offsets)
        {
            for (int index = 0; index < offsets.Length; index++)
            {
                float radius = Sigma * MathF.Sqrt(-2 * MathF.Log(1 - random.NextSingle()));
                float angle = 2 * MathF.PI * random.NextSingle();
                offsets[index] = new Vec2(radius * MathF.Cos(angle), radius * MathF.Sin(angle));
            }
        }

        private static void Singles(in Spread spread, Rng rng, Vec2[] offsets)
        {
            for (int index = 0; index < offsets.Length; index++)
            {
                offsets[index] = spread.Sample(rng);
            }
        }

        private static double Time(Action<Vec2[]> fill)
        {
            var offsets = new Vec2[Count];
            long start = Stopwatch.GetTimestamp();
            for (int repeat = 0; repeat < Repeats; repeat++)
            {
                fill(offsets);
            }
            double nanoseconds = Stopwatch.GetElapsedTime(start).TotalNanoseconds / (Count * Repeats);
            double sigma = Math.Sqrt(offsets.Average(offset => offset.X * offset.X));
            bool isRight = Math.Abs((sigma / Sigma) - 1) < 0.2;
            return isRight ? nanoseconds : throw new InvalidOperationException($"A row has a sigma of {sigma}.");
        }
    }
}
