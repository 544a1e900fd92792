using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// A displacement in the plane. It has no sum of its own, so that adding it to an engine's vector
    /// is the engine's sum.
    /// </summary>
    public readonly partial struct Vec2
    {
        /// <summary>The vector, <paramref name="factor"/> times as long.</summary>
        public static Vec2 operator *(Vec2 vector, float factor) =>
            sct_vec2_along(Direction2.Unchecked(vector), factor);

        /// <summary>The vector, reversed.</summary>
        public static Vec2 operator -(Vec2 vector) => new(-vector.X, -vector.Y);
    }

    /// <summary>
    /// A displacement in space. It has no sum of its own, so that adding it to an engine's vector is
    /// the engine's sum.
    /// </summary>
    public readonly partial struct Vec3
    {
        /// <summary>The vector, <paramref name="factor"/> times as long.</summary>
        public static Vec3 operator *(Vec3 vector, float factor) =>
            sct_vec3_along(Direction3.Unchecked(vector), factor);

        /// <summary>The vector, reversed.</summary>
        public static Vec3 operator -(Vec3 vector) => new(-vector.X, -vector.Y, -vector.Z);
    }
}
