using System;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class StateTests
    {
        public static void AGeneratorRepeatsOnlyWhenAsked()
        {
            var rng = Rng.Keyed(1, 2, 3);
            var (alias, copy) = (rng, rng.Copy());
            ulong first = rng.NextWord();
            Check.That(alias.NextWord() != first);
            rng.CopyFrom(copy);
            Check.Equal((first, first), (rng.NextWord(), copy.NextWord()));
            rng.Rekey(1, 2, 3);
            Check.Equal(first, rng.NextWord());
        }

        public static void ACopiedOrSavedStateFiresTheSameShot()
        {
            var (rifle, state, bytes) = (Rifle, new WeaponState(), new byte[Library.MaxSavedBytes]);
            var first = rifle.Fire(state, Sights, TimeSpan.Zero, Key);
            var rolledBack = new WeaponState();
            rolledBack.CopyFrom(state);
            state.Save(bytes);
            Check.That(WeaponState.TryLoad(bytes, out var loaded));
            var others = new[] { state.Copy(), rolledBack, WeaponState.Load(bytes), loaded! };
            var second = rifle.Fire(state, Sights, Milliseconds(100), Key);
            Check.That(second != first);
            Array.ForEach(others, it => Check.Equal(second, rifle.Fire(it, Sights, Milliseconds(100), Key)));
            state.Reset();
            Check.Equal(first, rifle.Fire(state, Sights, TimeSpan.Zero, Key));
        }

        public static void BadSavedBytesAreRefused()
        {
            var (rng, bytes) = (Rng.Seeded(1), new byte[Library.MaxSavedBytes]);
            Check.Refuses(Cause.TooShort, () => rng.Save(new byte[8]));
            rng.Save(bytes);
            Check.That(Rng.TryLoad(bytes, out var loaded));
            ulong word = rng.NextWord();
            Check.Equal((word, word), (Rng.Load(bytes).NextWord(), loaded!.NextWord()));
            Check.Refuses(Cause.WrongKind, () => WeaponState.Load(bytes));
            Check.Refuses(Cause.TooShort, () => Rng.Load(null));
            bytes[12] ^= 1;
            Check.Refuses(Cause.Damaged, () => Rng.Load(bytes));
            Check.That(!Rng.TryLoad(bytes, out loaded) && loaded == null);
            Check.That(!WeaponState.TryLoad(bytes, out var state) && state == null);
        }

        public static void AnyTimeSpanIsATimeInWholeMicroseconds()
        {
            var (rifle, state) = (Rifle, new WeaponState());
            Check.Equal((ShotTime.Never, ShotTime.Never), (state.LastShotTime, state.LastChangeTime));
            foreach (long ticks in new[] { long.MinValue, -19, 0, 19, long.MaxValue })
            {
                rifle.Fire(state, Sights, new TimeSpan(ticks), Key);
                Check.Equal(new TimeSpan(ticks / 10 * 10), state.LastShotTime);
            }
        }

        public static void AStateMovesToANewClock()
        {
            var (rifle, state, savedAt, now) = (Rifle, new WeaponState(), TimeSpan.FromHours(1), TimeSpan.FromMinutes(1));
            rifle.Fire(state, Sights, savedAt - Milliseconds(5), Key);
            var before = rifle.Read(state, savedAt);
            Check.Refuses(Cause.TimeRunsBackward, () => rifle.Read(state, now));
            state.ChangeClock(savedAt, now);
            Check.Equal(before, rifle.Read(state, now));
            Check.Equal(now - Milliseconds(5), state.LastShotTime);
        }

        public static void ALateShotChangesNothing()
        {
            var (rifle, state) = (Rifle, new WeaponState());
            rifle.Disturb(state, Milliseconds(5), new Disturbance { Heat = 0.5f });
            var before = rifle.Read(state, Milliseconds(9));
            Check.Refuses(Cause.TimeRunsBackward, () => rifle.Fire(state, Sights, Milliseconds(4), Key));
            Check.That(!rifle.TryDisturb(state, Milliseconds(4), default));
            Check.That(!Blaster.TryFire(state, Heading, Milliseconds(4), Key, out _));
            Check.That(!Blaster.TryDisturb(state, Milliseconds(4), default));
            Check.Equal((ShotTime.Never, Milliseconds(5)), (state.LastShotTime, state.LastChangeTime));
            Check.Equal(before, rifle.Read(state, Milliseconds(9)));
        }
    }
}
