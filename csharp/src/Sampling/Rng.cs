#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Makes random 64-bit words. It is a class, so that passing it on cannot repeat its draws. Give
    /// each thread its own. It is not cryptographic: a client that knows the seed can cancel its
    /// spread.
    /// </summary>
    public sealed class Rng
    {
        private sct_rng raw;

        private Rng(in sct_rng start) => raw = start;

        /// <summary>The C struct itself, to pin for the raw declarations.</summary>
        public ref sct_rng Raw => ref raw;

        /// <summary>For netcode, rollback, threads and the fastest fills. Any values will do.</summary>
        public static Rng Keyed(ulong seed, ulong entity, ulong eventNumber) =>
            new(sct_rng_keyed(seed, entity, eventNumber));

        /// <summary>One long sequence: xoshiro256++. Any seed will do.</summary>
        public static Rng Seeded(ulong seed) => new(sct_rng_seeded(seed));

        /// <summary>Becomes what <see cref="Keyed"/> would give, without allocating.</summary>
        public void Rekey(ulong seed, ulong entity, ulong eventNumber) =>
            raw = sct_rng_keyed(seed, entity, eventNumber);

        /// <summary>A generator that will repeat this one's draws.</summary>
        public Rng Copy() => new(raw);

        /// <summary>Takes the place of <paramref name="other"/>, without allocating: for rollback.</summary>
        public void CopyFrom(Rng other) => raw = Guard.NotNull(other, nameof(other)).raw;

        /// <summary>
        /// An unrelated keyed stream, named by this one's place and <paramref name="label"/>. Draws
        /// nothing.
        /// </summary>
        public Rng Fork(ulong label) => new(sct_rng_fork(out var made, this, label).OrThrow(made));

        /// <summary>Moves on: at once when keyed, and in tens of microseconds at most when seeded.</summary>
        public void Skip(ulong words) => sct_rng_skip(this, words).OrThrow();

        /// <summary>The next word.</summary>
        public ulong NextWord() => sct_rng_next(this);

        /// <summary>
        /// A uniform float from <paramref name="low"/> up to, but never, <paramref name="high"/>. They
        /// are finite, and at least 1e-12 apart, or equal, which gives that one number. Draws one word.
        /// </summary>
        public float NextRange(float low, float high) =>
            sct_random_range(low, high, this, out float value).OrThrow(value);

        /// <summary>
        /// A uniform integer from 0 to below <paramref name="bound"/>, which is 1 or more. Draws one
        /// word.
        /// </summary>
        public int NextBelow(int bound) =>
            (int)sct_random_below(Guard.NotNegative(bound), this, out uint value).OrThrow(value);

        /// <summary>True with a <paramref name="probability"/> from 0 to 1. Draws one word.</summary>
        public bool NextChance(float probability) =>
            sct_random_chance(probability, this, out byte value).OrThrow(value) != 0;

        /// <summary>
        /// A normal number, up to 6.5 deviations from a finite mean. The standard
        /// <paramref name="deviation"/> is 0, or from 1e-12 to 1e12. Draws one word.
        /// </summary>
        public float NextNormal(float mean, float deviation) =>
            sct_random_normal(mean, deviation, this, out float value).OrThrow(value);

        /// <summary><see cref="NextRange"/> for each element.</summary>
        public void FillRange(float low, float high, Span<float> values) =>
            sct_fill_range(low, high, this, values).OrThrow();

        /// <summary><see cref="NextNormal"/> for each element.</summary>
        public void FillNormal(float mean, float deviation, Span<float> values) =>
            sct_fill_normal(mean, deviation, this, values).OrThrow();

        /// <summary>
        /// Writes bytes that any target and any later version can load, and gives their number.
        /// <see cref="Library.MaxSavedBytes"/> is enough room.
        /// </summary>
        public int Save(Span<byte> bytes) => (int)sct_rng_save(this, bytes, out nuint size).OrThrow(size);

        /// <summary>The generator saved at the start of <paramref name="bytes"/>.</summary>
        public static Rng Load(ReadOnlySpan<byte> bytes) =>
            new(sct_rng_load(out var made, bytes).OrThrow(made));

        /// <summary>
        /// <see cref="Load"/>, giving false for bytes that are damaged, cut short or of another kind.
        /// </summary>
        public static bool TryLoad(ReadOnlySpan<byte> bytes, [NotNullWhen(true)] out Rng? rng)
        {
            rng = sct_rng_load(out var made, bytes) == Cause.None ? new Rng(made) : null;
            return rng != null;
        }
    }
}
