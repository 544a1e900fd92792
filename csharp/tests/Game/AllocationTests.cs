using System;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class AllocationTests
    {
        public static void TheMeasureSeesAnAllocation() => Check.That(BytesOf(_ => Rng.Seeded(1).Copy()) > 0);

        public static void FiringAllocatesNothing()
        {
            var (rifle, blaster, state, earlier) = (Rifle, Blaster, new WeaponState(), new WeaponState());
            Check.Equal(0, BytesOf(number =>
            {
                var (time, key) = (Milliseconds(number * 100), new ShotKey(1, 2, number));
                var crouching = new Conditions { Multiplier = 0.5f };
                var aim = Aim.Between(new Point3(0, 1, 0), new Point3(number, 2, 9), Up, Handedness.Left);
                earlier.CopyFrom(state);
                rifle.FillPellets(rifle.Fire(state, aim, time, key, crouching), stackalloc Direction3[1]);
                blaster.Pellet(blaster.Fire(earlier, Heading, time, key), 2);
                rifle.Disturb(state, time, new Disturbance { Heat = 0.1f });
                rifle.Read(state, time).Spread.Radius(0.95f);
                state.Save(stackalloc byte[Library.MaxSavedBytes]);
                Check.That(!rifle.TryFire(state, aim, Milliseconds(-1), key, out _));
            }));
        }

        public static void ATickOfInputsAllocatesNothing()
        {
            var (carbine, blaster) = (InputTests.Carbine, InputTests.Blaster);
            var (state, flat) = (new WeaponState(), new WeaponState());
            Check.Equal(0, BytesOf(number =>
            {
                var now = Milliseconds(number * 100);
                carbine.SetInput(state, now, "sights", number % 3 == 0);
                carbine.SetInput(state, now, "läufe", number % 4);
                carbine.Event(state, now, "land");
                var shot = carbine.Fire(state, Sights, carbine.NextShotTime(state, now), Key);
                carbine.FillPellets(shot, stackalloc Direction3[shot.PelletCount]);
                carbine.View(state, carbine.Turn(Sights, shot.AimChange), now);
                Check.That(carbine.Weight(state, now, "sights") <= 1 && carbine.Inputs.Count == 2);
                Check.That(!carbine.TrySetInput(state, now, "unknown", true) && !blaster.TryEvent(flat, now, "land"));
                blaster.SetInput(flat, now, "hot", 1);
                blaster.View(flat, blaster.Turn(Heading, blaster.Fire(flat, Heading, now, Key).AimChange), now);
            }));
        }

        public static void DrawsAndManyShootersAllocateNothing()
        {
            var (rng, spread, ids) = (Rng.Seeded(1), Spread.Gaussian(0.01f, 0.01f), new ulong[] { 4, 5, 6 });
            Check.Equal(0, BytesOf(number =>
            {
                Span<Direction3> shots = stackalloc Direction3[3];
                rng.Rekey(1, 2, number);
                Cone.Make(spread.Shot(Sights, rng), Angle.FromDegrees(5)).Fill(rng, shots);
                var shooters = new Shooters { MatchSeed = 1, Shooter = ids, ShotNumber = number, Forward = Up };
                spread.ShootEach(shooters, Handedness.Left, shots);
            }));
        }

        private static long BytesOf(Action<uint> work)
        {
            // The runtime allocates as it first compiles and binds each call.
            work(0);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (uint number = 1; number <= 1000; number++)
            {
                work(number);
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
