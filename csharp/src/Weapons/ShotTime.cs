using System;

namespace Scattershot
{
    /// <summary>
    /// Times from an engine's clock, the same on every runtime. <c>TimeSpan.FromSeconds</c> is not: Mono
    /// and Unity round it to milliseconds. Each call throws <see cref="OverflowException"/> for a time
    /// that no <see cref="TimeSpan"/> holds.
    /// </summary>
    public static class ShotTime
    {
        private const long PerSecond = 1_000_000;

        /// <summary>
        /// When a rested gun last fired: 14,000 years before zero, so that any wait since then is over.
        /// </summary>
        public static TimeSpan Never => TimeSpan.FromTicks(long.MinValue / 2);

        /// <summary>From whole microseconds, as C and Rust count them.</summary>
        public static TimeSpan FromMicroseconds(long microseconds) =>
            TimeSpan.FromTicks(checked(microseconds * Microseconds.Ticks));

        /// <summary>The same, for Godot's <c>Time.GetTicksUsec()</c>.</summary>
        public static TimeSpan FromMicroseconds(ulong microseconds) => FromMicroseconds(checked((long)microseconds));

        /// <summary>
        /// The start of a fixed step, rounded toward zero, at 1 or more <paramref name="ticksPerSecond"/>.
        /// A <c>Stopwatch</c>'s timestamp and frequency will do too.
        /// </summary>
        public static TimeSpan FromTick(long tick, long ticksPerSecond)
        {
            if (ticksPerSecond < 1)
            {
                throw (ticksPerSecond == 0 ? Cause.Zero : Cause.Negative).ToException();
            }
            long seconds = Math.DivRem(tick, ticksPerSecond, out long rest);
            return FromMicroseconds(checked((seconds * PerSecond) + (rest * PerSecond / ticksPerSecond)));
        }

        /// <summary>
        /// The nearest microsecond, as in C++, to a finite time such as Unity's <c>Time.timeAsDouble</c>.
        /// </summary>
        public static TimeSpan FromSeconds(double seconds)
        {
            const long Steps = 1 << 30;
            if (!double.IsFinite(seconds))
            {
                throw (double.IsNaN(seconds) ? Cause.NotANumber : Cause.Infinite).ToException();
            }
            // Each floating-point step is exact, so no runtime can round it another way.
            double size = Math.Abs(seconds);
            long whole = checked((long)size), fraction = (long)((size - whole) * Steps);
            long microseconds = checked((whole * PerSecond) + (((fraction * PerSecond) + (Steps / 2)) / Steps));
            return FromMicroseconds(seconds < 0 ? -microseconds : microseconds);
        }

        /// <summary>Does not compile.</summary>
        [Obsolete(
            "A float loses milliseconds within hours, and an integer has no fraction. Give a double, such as "
            + "Time.timeAsDouble, or use FromTick.",
            error: true)]
        public static TimeSpan FromSeconds(float seconds) => default;
    }
}
