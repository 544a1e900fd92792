using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>How shots scatter in a plane. Its half angle or sigma is 0, or from 1e-12 to pi.</summary>
    public readonly partial struct Fan
    {
        /// <summary>No spread: every shot follows its aim.</summary>
        public static Fan None => new(default(sct_fan));

        /// <summary>A Gaussian fan's sigma, or any other's half angle.</summary>
        public Angle Scale => Angle.FromRadians(sct_fan_scale(this, out float radians).OrThrow(radians));

        /// <summary>Every angle up to <paramref name="halfAngle"/> either way is equally likely.</summary>
        public static Fan Uniform(Angle halfAngle) =>
            sct_fan_uniform(out var made, halfAngle.Radians).OrThrow(made);

        /// <summary>Up to <paramref name="halfAngle"/> either way, as the mean of two uniform angles is.</summary>
        public static Fan Triangular(Angle halfAngle) =>
            sct_fan_triangular(out var made, halfAngle.Radians).OrThrow(made);

        /// <summary>With a standard deviation. It reaches 6.2 sigma.</summary>
        public static Fan Gaussian(Angle sigma) => sct_fan_gaussian(out var made, sigma.Radians).OrThrow(made);

        /// <summary>
        /// A Gaussian cut off at <paramref name="maxSigmas"/> either way, from 1e-6 to 1e12, with no
        /// pile at the cuts.
        /// </summary>
        public static Fan Capped(Angle sigma, float maxSigmas) =>
            sct_fan_capped(out var made, sigma.Radians, maxSigmas).OrThrow(made);

        /// <summary>
        /// <paramref name="factor"/> times as wide. The factor is 0, or from 1e-12 to 1e12.
        /// </summary>
        public Fan Scaled(float factor) => sct_fan_scaled(out var made, this, factor).OrThrow(made);

        /// <summary>
        /// With a <paramref name="share"/> of the shots, from 1e-12 to 1, within
        /// <paramref name="halfAngle"/> of the aim.
        /// </summary>
        public Fan WithShareInHalfAngle(float share, Angle halfAngle) =>
            sct_fan_with_share_in_half_angle(out var made, this, share, halfAngle.Radians).OrThrow(made);

        /// <summary>
        /// With the same half angle as <paramref name="other"/> holding <paramref name="share"/> of the
        /// shots.
        /// </summary>
        public Fan Matching(in Fan other, float share) =>
            sct_fan_matching(out var made, this, other, share).OrThrow(made);

        /// <summary>One angle from the aim. Draws one word.</summary>
        public Angle Sample(Rng rng) => Angle.FromRadians(sct_fan_angle_rad(this, rng));

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Angle> samples) =>
            sct_fill_fan_angles_rad(this, rng, Angle.AsRadians(samples)).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public void FillEven(Rng rng, Span<Angle> samples) =>
            sct_fill_fan_angles_even_rad(this, rng, Angle.AsRadians(samples)).OrThrow();

        /// <summary>
        /// The angle either side of the aim that holds a <paramref name="share"/> from 0 to 1. An
        /// uncapped Gaussian refuses 1.
        /// </summary>
        public Angle HalfAngle(float share) =>
            Angle.FromRadians(sct_fan_half_angle(this, share, out float radians).OrThrow(radians));

        /// <summary>
        /// The chance, to within 1e-5, that a shot flies between two angles, each within a turn of the
        /// aim.
        /// </summary>
        public float HitInterval(Angle from, Angle to) =>
            sct_fan_hit_interval(this, from.Radians, to.Radians, out float chance).OrThrow(chance);

        /// <summary>
        /// The largest factor for <see cref="Scaled"/> at which <see cref="HitInterval"/> gives at
        /// least <paramref name="chance"/>, from 1e-6 to 1. It fails if none does.
        /// </summary>
        public float MaxFactorForInterval(Angle from, Angle to, float chance) =>
            sct_fan_max_factor_for_interval(this, from.Radians, to.Radians, chance, out float factor)
                .OrThrow(factor);

        /// <summary><see cref="MaxFactorForInterval"/>, giving false instead of throwing.</summary>
        public bool TryMaxFactorForInterval(Angle from, Angle to, float chance, out float factor) =>
            sct_fan_max_factor_for_interval(this, from.Radians, to.Radians, chance, out factor) == Cause.None;
    }
}
