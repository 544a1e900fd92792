using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>How shots scatter about an aim: a round or square profile, with a scale for each axis.</summary>
    /// <remarks>
    /// A shot goes through its offset on the plane one unit ahead of the muzzle, so for shots a scale is
    /// the tangent of an angle. Each scale and factor is 0, or from 1e-12 to 1e12. Resizing keeps the
    /// profile and the ratio of the scales, and takes a share from 1e-12 to 1.
    /// </remarks>
    public readonly partial struct Spread
    {
        /// <summary>No spread: every shot follows its aim.</summary>
        public static Spread None => new(default(sct_spread));

        /// <summary>A Gaussian's sigmas, or any other profile's outermost radii.</summary>
        public Vec2 Scale => sct_spread_scale(this, out var scale).OrThrow(scale);

        /// <summary>
        /// With a standard deviation, never a variance, for each axis. It reaches 6.5 sigma.
        /// </summary>
        public static Spread Gaussian(float sigmaX, float sigmaY) =>
            sct_spread_gaussian(out var made, sigmaX, sigmaY).OrThrow(made);

        /// <summary>
        /// A Gaussian cut off at the ellipse of <paramref name="maxSigmas"/>, from 1e-6 to 1e12, with
        /// no pile on the rim.
        /// </summary>
        public static Spread Capped(float sigmaX, float sigmaY, float maxSigmas) =>
            sct_spread_capped(out var made, sigmaX, sigmaY, maxSigmas).OrThrow(made);

        /// <summary>
        /// The radius times u to an <paramref name="exponent"/> up to 1000: 0 is a ring, 0.5 the
        /// uniform disc, and 1 crowds the centre.
        /// </summary>
        public static Spread Power(float radiusX, float radiusY, float exponent) =>
            sct_spread_power(out var made, radiusX, radiusY, exponent).OrThrow(made);

        /// <summary>
        /// A designer's table of 2 to 17 radii that never fall, at evenly spaced shares of the shots.
        /// </summary>
        public static Spread Curve(float scaleX, float scaleY, ReadOnlySpan<float> radii) =>
            sct_spread_curve(out var made, scaleX, scaleY, radii).OrThrow(made);

        /// <summary>Uniform in a rectangle, so x and y are independent. A half size of 0 leaves a line.</summary>
        public static Spread UniformBox(float halfWidth, float halfHeight) =>
            sct_spread_uniform_box(out var made, halfWidth, halfHeight).OrThrow(made);

        /// <summary>In a rectangle, with each axis drawn as the mean of two uniform numbers is.</summary>
        public static Spread Triangular(float halfWidth, float halfHeight) =>
            sct_spread_triangular(out var made, halfWidth, halfHeight).OrThrow(made);

        /// <summary>
        /// The round Gaussian whose groups of 2 to 30 <paramref name="shots"/> average
        /// <paramref name="meanDiameter"/> at <paramref name="distance"/>, in the same unit.
        /// </summary>
        public static Spread GaussianFromGroup(int shots, float meanDiameter, float distance) =>
            sct_spread_gaussian_from_group(out var made, Guard.NotNegative(shots), meanDiameter, distance)
                .OrThrow(made);

        /// <summary><paramref name="factor"/> times as large: for bloom, stance or range.</summary>
        public Spread Scaled(float factor) => sct_spread_scaled(out var made, this, factor).OrThrow(made);

        /// <summary>
        /// With this angle from the aim to the rim, or to the middle of a square's side. It is below pi / 2. A
        /// Gaussian throws: use <see cref="WithSigmaAngle"/>, or <see cref="WithShareInHalfAngle"/> for its cap.
        /// </summary>
        public Spread WithHalfAngle(Angle halfAngle) =>
            sct_spread_with_half_angle(out var made, this, halfAngle.Radians).OrThrow(made);

        /// <summary>The same, for the angle from rim to rim, which is below pi.</summary>
        public Spread WithFullAngle(Angle fullAngle) =>
            sct_spread_with_full_angle(out var made, this, fullAngle.Radians).OrThrow(made);

        /// <summary>A Gaussian, capped or not, with this angle from the aim to its larger sigma.</summary>
        public Spread WithSigmaAngle(Angle sigma) =>
            sct_spread_with_sigma_angle(out var made, this, sigma.Radians).OrThrow(made);

        /// <summary>
        /// With <paramref name="share"/> of the shots within <paramref name="radius"/> of the aim at
        /// <paramref name="distance"/>, in the same unit.
        /// </summary>
        public Spread WithShareInRadius(float share, float radius, float distance) =>
            sct_spread_with_share_in_radius(out var made, this, share, radius, distance).OrThrow(made);

        /// <summary>
        /// With <paramref name="share"/> of the shots within <paramref name="halfAngle"/> of the aim,
        /// which is below pi / 2.
        /// </summary>
        public Spread WithShareInHalfAngle(float share, Angle halfAngle) =>
            sct_spread_with_share_in_half_angle(out var made, this, share, halfAngle.Radians).OrThrow(made);

        /// <summary>
        /// With the same circle as <paramref name="other"/> holding <paramref name="share"/> of the
        /// shots.
        /// </summary>
        public Spread Matching(in Spread other, float share) =>
            sct_spread_matching(out var made, this, other, share).OrThrow(made);

        /// <summary>One offset, in the unit of the scales. Draws one word.</summary>
        public Vec2 Sample(Rng rng) => sct_spread_offset(this, rng);

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Vec2> samples) => sct_fill_offsets(this, rng, samples).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public void FillEven(Rng rng, Span<Vec2> samples) =>
            sct_fill_offsets_even(this, rng, samples).OrThrow();
    }
}
