using System;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class TimeTests
    {
        public static void SecondsRoundToTheNearestMicrosecond()
        {
            Check.Equal(16_667, Microseconds(ShotTime.FromSeconds(1 / 60.0)));
            Check.Equal(290_000, Microseconds(ShotTime.FromSeconds(0.29)));
            Check.Equal(-7_813, Microseconds(ShotTime.FromSeconds(-1 / 128.0)));
            Check.Equal(31_536_000_016_667, Microseconds(ShotTime.FromSeconds(31_536_000 + (1 / 60.0))));
        }

        public static void TicksDoNotDriftOrOverflow()
        {
            Check.Equal(16_666, Microseconds(ShotTime.FromTick(1, 60)));
            Check.Equal(-1_016_666, Microseconds(ShotTime.FromTick(-61, 60)));
            Check.Equal(TimeSpan.TicksPerDay, ShotTime.FromTick(60 * 86_400, 60).Ticks);
            Check.Equal(long.MaxValue / 1000, Microseconds(ShotTime.FromTick(long.MaxValue, 1_000_000_000)));
            Check.Equal(Milliseconds(2), ShotTime.FromMicroseconds(2000UL));
        }

        public static void WhatIsNoTimeIsRefused()
        {
            Check.Refuses(Cause.NotANumber, () => ShotTime.FromSeconds(double.NaN));
            Check.Refuses(Cause.Infinite, () => ShotTime.FromSeconds(double.NegativeInfinity));
            Check.Refuses(Cause.Zero, () => ShotTime.FromTick(1, 0));
            Check.Refuses(Cause.Negative, () => ShotTime.FromTick(1, -60));
            Check.Throws<OverflowException>(() => ShotTime.FromSeconds(1e12));
            Check.Throws<OverflowException>(() => ShotTime.FromSeconds(1e300));
            Check.Throws<OverflowException>(() => ShotTime.FromTick(long.MaxValue, 1));
            Check.Throws<OverflowException>(() => ShotTime.FromMicroseconds(ulong.MaxValue));
        }

        public static void AGunThatWaitsSinceItsLastShotFiresItsFirst()
        {
            var (rifle, state, shots) = (Rifle, new WeaponState(), 0);
            for (int tick = 0; tick < 60; tick++)
            {
                var now = ShotTime.FromTick(tick, 60);
                if (now - state.LastShotTime >= Milliseconds(100))
                {
                    rifle.Fire(state, Sights, now, Key);
                    shots++;
                }
            }
            Check.Equal(10, shots);
        }

        private static long Microseconds(TimeSpan time) => time.Ticks / 10;
    }
}
