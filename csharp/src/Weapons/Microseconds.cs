using System;

namespace Scattershot
{
    /// <summary>The library's times. Integers alone convert them, so every runtime agrees.</summary>
    internal static class Microseconds
    {
        internal const long Ticks = TimeSpan.TicksPerMillisecond / 1000;

        /// <summary>Rounded toward zero, as C++ rounds a duration.</summary>
        internal static long Of(TimeSpan time) => time.Ticks / Ticks;

        /// <summary>A time from a state, where C's least number means never.</summary>
        internal static TimeSpan ToTime(long microseconds) =>
            microseconds == long.MinValue ? ShotTime.Never : ShotTime.FromMicroseconds(microseconds);
    }
}
