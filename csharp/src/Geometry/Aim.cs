using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>Where a weapon points: three directions at right angles.</summary>
    /// <remarks>
    /// Each <c>up</c> is a hint: for a player, the camera's own. One that is zero or parallel to forward
    /// is no error, but +y takes its place, or else +z.
    /// </remarks>
    public readonly partial struct Aim
    {
        /// <summary>Where a shot with no spread goes.</summary>
        public Direction3 Forward => new(ToRaw().forward);

        /// <summary>Where a positive x offset moves a shot.</summary>
        public Direction3 Right => new(ToRaw().right);

        /// <summary>Where a positive y offset moves a shot.</summary>
        public Direction3 Up => new(ToRaw().up);

        /// <summary>Along any finite vector but zero, or a direction, whose bits it keeps.</summary>
        public static Aim Make(Vec3 forward, Vec3 up, Handedness handedness) =>
            Build(out var made, forward, up, handedness).OrThrow(made);

        /// <summary><see cref="Make"/>, giving false instead of throwing.</summary>
        public static bool TryMake(Vec3 forward, Vec3 up, Handedness handedness, out Aim aim) =>
            Build(out aim, forward, up, handedness) == Cause.None;

        /// <summary>From one point at another, which must differ.</summary>
        public static Aim Between(Point3 from, Point3 to, Vec3 up, Handedness handedness) =>
            sct_aim_between(out var made, from, to, up, handedness).OrThrow(made);

        /// <summary>The same in a large world: it subtracts in doubles.</summary>
        public static Aim Between(Point3d from, Point3d to, Vec3 up, Handedness handedness) =>
            sct_aim_between_f64(out var made, from, to, up, handedness).OrThrow(made);

        /// <summary>The aim between points, or false if they coincide or are not finite.</summary>
        public static bool TryBetween(Point3 from, Point3 to, Vec3 up, Handedness handedness, out Aim aim) =>
            sct_aim_between(out aim, from, to, up, handedness) == Cause.None;

        /// <summary>The same in a large world.</summary>
        public static bool TryBetween(Point3d from, Point3d to, Vec3 up, Handedness handedness, out Aim aim) =>
            sct_aim_between_f64(out aim, from, to, up, handedness) == Cause.None;

        /// <summary>
        /// From an engine's axes, which may be scaled or skewed but must span space.
        /// <paramref name="right"/> gives only the handedness.
        /// </summary>
        public static Aim FromAxes(Vec3 forward, Vec3 right, Vec3 up) =>
            sct_aim_from_axes(out var made, forward, right, up).OrThrow(made);

        /// <summary>The vector that goes x to the right, y up and z forward.</summary>
        public Vec3 ToWorld(Vec3 local) => sct_aim_to_world(this, local);

        /// <summary>
        /// The offset whose shot passes through a point, which must be ahead of the muzzle.
        /// </summary>
        public Vec2 OffsetOf(Vec3 muzzleToPoint) =>
            sct_aim_offset_of(this, muzzleToPoint, out var offset).OrThrow(offset);

        /// <summary><see cref="OffsetOf"/>, giving false instead of throwing.</summary>
        public bool TryOffsetOf(Vec3 muzzleToPoint, out Vec2 offset) =>
            sct_aim_offset_of(this, muzzleToPoint, out offset) == Cause.None;

        /// <summary>For the wire, in the low 49 bits. Both ends must fire from the unpacked value.</summary>
        public ulong Pack() => sct_aim_pack(this, out ulong code).OrThrow(code);

        /// <summary>The aim that a code stands for. Every code has one.</summary>
        public static Aim Unpack(ulong code) => sct_aim_unpack(code);

        /// <summary>Does not compile.</summary>
        [Obsolete("An aim's code is a ulong. This is a direction's, or was cut short.", error: true)]
        public static Aim Unpack(uint code) => default;

        private static Cause Build(out Aim aim, Vec3 forward, Vec3 up, Handedness handedness)
        {
            aim = default;
            return handedness switch
            {
                Handedness.Right => sct_aim_init(out aim, forward, up),
                Handedness.Left => sct_aim_init_left_handed(out aim, forward, up),
                0 => Cause.NotBuilt,
                _ => Cause.TooLarge,
            };
        }
    }
}
