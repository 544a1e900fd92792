#nullable enable
using System;

namespace Scattershot.Native
{
    /// <summary>Checks of arguments that C cannot make.</summary>
    internal static class Guard
    {
        internal static T NotNull<T>(T? value, string name)
            where T : class => value ?? throw new ArgumentNullException(name);

        /// <summary>
        /// A single draw has no status in C. From a value that was never built, it is zero.
        /// </summary>
        internal static Direction3 Drawn(Direction3 direction) =>
            direction is (0, 0, 0) ? throw Cause.NotBuilt.ToException() : direction;

        internal static Direction2 Drawn(Direction2 direction) =>
            direction is (0, 0) ? throw Cause.NotBuilt.ToException() : direction;

        internal static uint NotNegative(int number) =>
            number < 0 ? throw Cause.Negative.ToException() : (uint)number;
    }
}
