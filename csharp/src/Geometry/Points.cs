using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>A place in the plane.</summary>
    public readonly partial struct Point2
    {
        /// <summary>The displacement from one point to another.</summary>
        public static Vec2 operator -(Point2 to, Point2 from) => sct_vec2_between(from, to);

        /// <summary>The point after a displacement.</summary>
        public static Point2 operator +(Point2 point, Vec2 step) => sct_point2_moved(point, step);

        /// <summary>Does not compile.</summary>
        [Obsolete(Direction3.HasNoLength, error: true)]
        public static Point2 operator +(Point2 point, Direction2 direction) => point;
    }

    /// <summary>A place in the plane, in doubles for a large world.</summary>
    public readonly partial struct Point2d
    {
        /// <summary>
        /// The displacement from one point to another, subtracted in doubles and then rounded.
        /// </summary>
        public static Vec2 operator -(Point2d to, Point2d from) => sct_vec2_between_f64(from, to);

        /// <summary>The point after a displacement.</summary>
        public static Point2d operator +(Point2d point, Vec2 step) => sct_point2_moved_f64(point, step);

        /// <summary>Does not compile.</summary>
        [Obsolete(Direction3.HasNoLength, error: true)]
        public static Point2d operator +(Point2d point, Direction2 direction) => point;
    }

    /// <summary>A place in space.</summary>
    public readonly partial struct Point3
    {
        /// <summary>The displacement from one point to another.</summary>
        public static Vec3 operator -(Point3 to, Point3 from) => sct_vec3_between(from, to);

        /// <summary>The point after a displacement.</summary>
        public static Point3 operator +(Point3 point, Vec3 step) => sct_point3_moved(point, step);

        /// <summary>Does not compile.</summary>
        [Obsolete(Direction3.HasNoLength, error: true)]
        public static Point3 operator +(Point3 point, Direction3 direction) => point;
    }

    /// <summary>A place in space, in doubles for a large world.</summary>
    public readonly partial struct Point3d
    {
        /// <summary>
        /// The displacement from one point to another, subtracted in doubles and then rounded.
        /// </summary>
        public static Vec3 operator -(Point3d to, Point3d from) => sct_vec3_between_f64(from, to);

        /// <summary>The point after a displacement.</summary>
        public static Point3d operator +(Point3d point, Vec3 step) => sct_point3_moved_f64(point, step);

        /// <summary>Does not compile.</summary>
        [Obsolete(Direction3.HasNoLength, error: true)]
        public static Point3d operator +(Point3d point, Direction3 direction) => point;
    }
}
