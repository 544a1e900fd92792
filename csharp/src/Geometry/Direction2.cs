using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// A direction in the plane, with a length within 5e-7 of 1. It can stand wherever a call takes a
    /// vector. The default value is zero, which is no direction.
    /// </summary>
    public readonly partial struct Direction2
    {
        /// <summary>The angle from +x, from -pi to pi.</summary>
        public Angle Heading => Angle.FromRadians(sct_dir2_heading_rad(Guard.Built(this)));

        /// <summary>At a finite angle from +x.</summary>
        public static Direction2 FromHeading(Angle heading) =>
            sct_dir2_from_heading(out var made, heading.Radians).OrThrow(made);

        /// <summary>Turned by a finite angle. It stays unit, however often it is turned.</summary>
        public Direction2 Rotated(Angle angle) =>
            sct_dir2_rotated(out var made, this, angle.Radians).OrThrow(made);

        /// <summary>The shorter turn onto another direction, from -pi to pi.</summary>
        public Angle AngleTo(Direction2 other) =>
            Angle.FromRadians(sct_dir2_angle_to_rad(Guard.Built(this), Guard.Built(other)));

        /// <summary>The direction of any finite vector but zero, however tiny or huge.</summary>
        public static Direction2 Make(Vec2 vector) => sct_dir2_from_vec(out var made, vector).OrThrow(made);

        /// <summary><see cref="Make"/>, giving false for a zero, NaN or infinite vector.</summary>
        public static bool TryMake(Vec2 vector, out Direction2 direction) =>
            sct_dir2_from_vec(out direction, vector) == Cause.None;

        /// <summary>From one point toward another, which must differ.</summary>
        public static Direction2 Between(Point2 from, Point2 to) =>
            sct_dir2_between(out var made, from, to).OrThrow(made);

        /// <summary>The same in a large world: it subtracts in doubles.</summary>
        public static Direction2 Between(Point2d from, Point2d to) =>
            sct_dir2_between_f64(out var made, from, to).OrThrow(made);

        /// <summary>The direction between points, or false if they coincide or are not finite.</summary>
        public static bool TryBetween(Point2 from, Point2 to, out Direction2 direction) =>
            sct_dir2_between(out direction, from, to) == Cause.None;

        /// <summary>The same in a large world.</summary>
        public static bool TryBetween(Point2d from, Point2d to, out Direction2 direction) =>
            sct_dir2_between_f64(out direction, from, to) == Cause.None;

        /// <summary>The angle to another direction, from 0 to pi. It is accurate near both ends.</summary>
        public Angle AngleBetween(Direction2 other) =>
            Angle.FromRadians(sct_dir2_angle_between_rad(Guard.Built(this), Guard.Built(other)));

        /// <summary>
        /// For the wire, to within 0.062 mrad. Both ends must fire from the unpacked value.
        /// </summary>
        public ushort Pack() => sct_dir2_pack(this, out ushort code).OrThrow(code);

        /// <summary>The direction that a code stands for. Every code has one.</summary>
        public static Direction2 Unpack(ushort code) => sct_dir2_unpack(code);

        /// <summary>The displacement that goes <paramref name="length"/> this way.</summary>
        public static Vec2 operator *(Direction2 direction, float length) => sct_vec2_along(direction, length);

        /// <summary>The opposite direction.</summary>
        public static Direction2 operator -(Direction2 direction) => Unchecked(-(Vec2)direction);

        /// <summary>The same numbers.</summary>
        public static implicit operator Vec2(Direction2 direction) => new(direction.X, direction.Y);

        internal static Direction2 Unchecked(Vec2 vector) => new(new sct_dir2 { x = vector.X, y = vector.Y });
    }
}
