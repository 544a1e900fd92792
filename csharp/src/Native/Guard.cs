#nullable enable
using System;

namespace Scattershot.Native
{
    /// <summary>Checks of arguments that C cannot make.</summary>
    internal static class Guard
    {
        internal const string OnlyForSerialisers = "Only a serialiser sets one part. Make a whole new value.";

        internal static T NotNull<T>(T? value, string name)
            where T : class => value ?? throw new ArgumentNullException(name);

        /// <summary>
        /// For a C function that has no status, and takes or gives zero where there is no direction.
        /// </summary>
        internal static Direction3 Built(Direction3 direction) =>
            direction is (0, 0, 0) ? throw Cause.NotBuilt.ToException() : direction;

        internal static Direction2 Built(Direction2 direction) =>
            direction is (0, 0) ? throw Cause.NotBuilt.ToException() : direction;

        internal static Quat Built(Quat rotation) =>
            rotation is (0, 0, 0, 0) ? throw Cause.NotBuilt.ToException() : rotation;

        internal static NotSupportedException NotLoadable(string type) => new(
            $"A {type} must be of unit length, so it cannot be read part by part. Store a direction's "
            + "Pack() or its Vec2 or Vec3, and a rotation as your engine's quaternion.");

        /// <summary>C's number for it, or one that C refuses.</summary>
        internal static uint Raw(Handedness handedness) => handedness switch
        {
            Handedness.Right => NativeMethods.SCT_RIGHT_HANDED,
            Handedness.Left => NativeMethods.SCT_LEFT_HANDED,
            _ => uint.MaxValue,
        };

        internal static uint NotNegative(int number) =>
            number < 0 ? throw Cause.Negative.ToException() : (uint)number;
    }
}
