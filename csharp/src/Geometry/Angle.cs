#nullable enable
using System;
using System.Runtime.InteropServices;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// An angle, which names its unit on the way in and out. In 2D it is positive from +x toward +y.
    /// </summary>
    public readonly struct Angle : IEquatable<Angle>
    {
        private Angle(float radians) => Radians = radians;

        /// <summary>In radians.</summary>
        public float Radians { get; init; }

        /// <summary>In degrees.</summary>
        public float Degrees => sct_degrees_from_rad(Radians);

        /// <summary>In milliradians.</summary>
        public float Mrad => sct_mrad_from_rad(Radians);

        /// <summary>In minutes of angle.</summary>
        public float Moa => sct_moa_from_rad(Radians);

        /// <summary>From radians, unchanged.</summary>
        public static Angle FromRadians(float radians) => new(radians);

        /// <summary>180 degrees gives exactly pi as a float rounds it.</summary>
        public static Angle FromDegrees(float degrees) => new(sct_rad_from_degrees(degrees));

        /// <summary>A milliradian spans 10 cm at 100 m.</summary>
        public static Angle FromMrad(float mrad) => new(sct_rad_from_mrad(mrad));

        /// <summary>A minute of angle is a sixtieth of a degree: 1.047 in at 100 yd.</summary>
        public static Angle FromMoa(float moa) => new(sct_rad_from_moa(moa));

        /// <summary>The same turn the other way, which needs no rounding.</summary>
        public static Angle operator -(Angle angle) => new(-angle.Radians);

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(Angle left, Angle right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Angle left, Angle right) => !left.Equals(right);

        /// <summary>Whether the radians are equal. Whole turns are not taken off.</summary>
        public bool Equals(Angle other) => Radians.Equals(other.Radians);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Angle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Radians.GetHashCode();

        /// <summary>Its radians, in the invariant culture.</summary>
        public override string ToString() => FormattableString.Invariant($"{Radians} rad");

        internal static Span<float> AsRadians(Span<Angle> angles) => MemoryMarshal.Cast<Angle, float>(angles);
    }
}
