using System;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// A direction in space, with a length within 5e-7 of 1. It can stand wherever a call takes a
    /// vector. The default value is zero, which is no direction.
    /// </summary>
    public readonly partial struct Direction3
    {
        internal const string HasNoLength = "A direction does not say how far. Write point + direction * distance.";

        /// <summary>The direction of any finite vector but zero, however tiny or huge.</summary>
        public static Direction3 Make(Vec3 vector) => sct_dir3_from_vec(out var made, vector).OrThrow(made);

        /// <summary><see cref="Make"/>, giving false for a zero, NaN or infinite vector.</summary>
        public static bool TryMake(Vec3 vector, out Direction3 direction) =>
            sct_dir3_from_vec(out direction, vector) == Cause.None;

        /// <summary>From one point toward another, which must differ.</summary>
        public static Direction3 Between(Point3 from, Point3 to) =>
            sct_dir3_between(out var made, from, to).OrThrow(made);

        /// <summary>The same in a large world: it subtracts in doubles.</summary>
        public static Direction3 Between(Point3d from, Point3d to) =>
            sct_dir3_between_f64(out var made, from, to).OrThrow(made);

        /// <summary>The direction between points, or false if they coincide or are not finite.</summary>
        public static bool TryBetween(Point3 from, Point3 to, out Direction3 direction) =>
            sct_dir3_between(out direction, from, to) == Cause.None;

        /// <summary>The same in a large world.</summary>
        public static bool TryBetween(Point3d from, Point3d to, out Direction3 direction) =>
            sct_dir3_between_f64(out direction, from, to) == Cause.None;

        /// <summary>The angle to another direction, from 0 to pi. It is accurate near both ends.</summary>
        public Angle AngleBetween(Direction3 other) =>
            Angle.FromRadians(sct_dir3_angle_between_rad(Guard.Built(this), Guard.Built(other)));

        /// <summary>
        /// For the wire, to within 0.044 mrad. Both ends must fire from the unpacked value.
        /// </summary>
        public uint Pack() => sct_dir3_pack(this, out uint code).OrThrow(code);

        /// <summary>The direction that a code stands for. Every code has one.</summary>
        public static Direction3 Unpack(uint code) => sct_dir3_unpack(code);

        /// <summary>Does not compile.</summary>
        [Obsolete("A Direction3's code is a uint. This is a Direction2's, or was cut short.", error: true)]
        public static Direction3 Unpack(ushort code) => default;

        /// <summary>The displacement that goes <paramref name="length"/> this way.</summary>
        public static Vec3 operator *(Direction3 direction, float length) => sct_vec3_along(direction, length);

        /// <summary>The opposite direction.</summary>
        public static Direction3 operator -(Direction3 direction) => Unchecked(-(Vec3)direction);

        /// <summary>The same numbers.</summary>
        public static implicit operator Vec3(Direction3 direction) =>
            new(direction.X, direction.Y, direction.Z);

        internal static Direction3 Unchecked(Vec3 vector) =>
            new(new sct_dir3 { x = vector.X, y = vector.Y, z = vector.Z });
    }
}
