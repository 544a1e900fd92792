using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Directions about an axis, which is any finite vector but zero. A half angle is 0, or from 1e-12
    /// to pi, the whole sphere.
    /// </summary>
    public readonly partial struct Cone
    {
        /// <summary>Uniform over the solid angle within <paramref name="halfAngle"/> of the axis.</summary>
        public static Cone Make(Vec3 axis, Angle halfAngle) =>
            sct_cone_init(out var made, axis, halfAngle.Radians).OrThrow(made);

        /// <summary>Uniform over the solid angle between two half angles: a deliberate near miss.</summary>
        public static Cone Hollow(Vec3 axis, Angle innerHalfAngle, Angle outerHalfAngle) =>
            sct_cone_hollow(out var made, axis, innerHalfAngle.Radians, outerHalfAngle.Radians).OrThrow(made);

        /// <summary>
        /// Uniform over the side of a surface that <paramref name="axis"/>, its normal, points to.
        /// </summary>
        public static Cone Hemisphere(Vec3 axis) => sct_cone_hemisphere(out var made, axis).OrThrow(made);

        /// <summary>
        /// With density proportional to the cosine from <paramref name="axis"/>: a diffuse bounce.
        /// </summary>
        public static Cone CosineHemisphere(Vec3 axis) =>
            sct_cone_cosine_hemisphere(out var made, axis).OrThrow(made);

        /// <summary>The same shape about another axis, for less than it costs to build.</summary>
        public Cone WithAxis(Vec3 axis) => sct_cone_with_axis(out var made, this, axis).OrThrow(made);

        /// <summary><see cref="WithAxis"/>, giving false instead of throwing.</summary>
        public bool TryWithAxis(Vec3 axis, out Cone cone) =>
            sct_cone_with_axis(out cone, this, axis) == Cause.None;

        /// <summary>One direction. Draws one word.</summary>
        public Direction3 Sample(Rng rng) => Guard.Built(sct_cone_sample(this, rng));

        /// <summary><see cref="Sample"/> for each element, with the same bits, on vector code.</summary>
        public void Fill(Rng rng, Span<Direction3> samples) => sct_fill_cone(this, rng, samples).OrThrow();

        /// <summary>A set with no clumps and no gaps. Draws one word, whatever its length.</summary>
        public void FillEven(Rng rng, Span<Direction3> samples) =>
            sct_fill_cone_even(this, rng, samples).OrThrow();
    }
}
