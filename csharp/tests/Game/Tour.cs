using System;
using System.Runtime.InteropServices;
using Scattershot;
using static Game.Examples;

namespace Game
{
    // The twin of tour.cpp, line for line. No two arguments of a call are equal, so a swap shows.
    internal static class Tour
    {
        private static readonly Rng Rng = Rng.Keyed(1, 2, 3);
        private static readonly Point3 Muzzle = new(1, 2, 3), Head = new(9, 4, -20);
        private static readonly Point3d FarMuzzle = new(1e7, 2, 3), FarHead = new(1e7 + 8.1, 4, -20);
        private static readonly Point2 Here = new(1, 2), There = new(9, -4);
        private static readonly Point2d FarHere = new(1e7, 2), FarThere = new(1e7 + 8.1, -4);
        private static readonly Vec3 Ahead = new(1, 0.3f, -3), Roll = new(1, 5, 0);
        private static readonly Angle Narrow = Angle.FromDegrees(3), Wide = Angle.FromDegrees(20);

        private delegate void Fill<T>(Rng rng, Span<T> values);

        public static void Print()
        {
            Weapons();
            Weapons2();
            Geometry();
            Draws();
            Shapes();
            Spreads();
            Fans();
        }

        private static void Show<T>(params T[] values)
            where T : unmanaged => Console.WriteLine(BitConverter.ToString(MemoryMarshal.AsBytes<T>(values).ToArray()));

        private static void ShowFill<T>(Fill<T> fill, int count = 21)
            where T : unmanaged
        {
            var values = new T[count];
            fill(Rng, values);
            Show(values);
        }

        private static Conditions Running => new()
        {
            Multiplier = 1.5f,
            Flat = 0.01f,
            Recoil = 0.8f,
            Recovery = 1.2f,
            RecoilRecovery = 0.7f,
            Terms = (0.1f, 0.2f, 0.3f, 0.4f),
        };

        private static void Weapons()
        {
            foreach (var weapon in new[] { Rifle, Shotgun })
            {
                var state = new WeaponState();
                Show(weapon.Hash);
                for (uint number = 0; number < 60; number++)
                {
                    var (time, key) = (Milliseconds(number * 100), new ShotKey(7, 1, number));
                    var shot = weapon.Fire(state, Sights, time, key, number < 30 ? default : Running);
                    ShowFill<Direction3>((_, pellets) => weapon.FillPellets(shot, pellets), weapon.PelletCount);
                    Show(weapon.Pellet(shot, weapon.PelletCount - 1));
                }
                var landing = new Disturbance { Heat = 0.1f, MinHeat = 0.3f, Kick = new Vec2(0.01f, 0.02f) };
                weapon.Disturb(state, Milliseconds(5950), landing, Running);
                var now = weapon.Read(state, Milliseconds(6000), Running);
                Show(now.Spread.Scale, now.PelletSpread.Scale, now.Recoil, new Vec2(now.PelletScale, now.Heat));
                var error = Spread.Gaussian(0.01f, 0.02f);
                ShowFill<Direction3>(
                    (rng, all) => weapon.FillTrials(state, Sights, Milliseconds(6000), rng, all, Running, error),
                    3 * weapon.PelletCount);
                var bytes = new byte[Library.MaxSavedBytes];
                Show(bytes.AsSpan(0, state.Save(bytes)).ToArray());
            }
        }

        private static void Weapons2()
        {
            var (weapon, state) = (Blaster, new WeaponState());
            Show(weapon.Hash);
            for (uint number = 0; number < 8; number++)
            {
                var shot = weapon.Fire(state, Heading, Milliseconds(number * 100), new ShotKey(7, 1, number), Running);
                ShowFill<Direction2>((_, pellets) => weapon.FillPellets(shot, pellets), weapon.PelletCount);
                Show(weapon.Pellet(shot, 1));
            }
            weapon.Disturb(state, Milliseconds(750), new Disturbance2 { Heat = -0.6f, MinHeat = 0.3f, Kick = -Narrow });
            var now = weapon.Read(state, Milliseconds(800), Running);
            Show(now.Spread.Scale, now.PelletSpread.Scale, now.Recoil);
            Show(now.PelletScale, now.Heat);
            var error = Fan.Uniform(Wide);
            ShowFill<Direction2>(
                (rng, all) => weapon.FillTrials(state, Heading, Milliseconds(800), rng, all, Running, error));
        }

        private static void Geometry()
        {
            var (toHead, aim) = (Direction3.Between(Muzzle, Head), Sights);
            Show(Angle.FromMrad(2), Angle.FromMoa(3), toHead.AngleBetween(aim.Up));
            Show(Wide.Degrees, Wide.Mrad, Wide.Moa);
            Show(Head - Muzzle, FarHead - FarMuzzle, toHead * 3, -(Ahead * 0.3f), aim.ToWorld(Ahead));
            Show(There - Here, FarThere - FarHere, Heading * 3, -((There - Here) * 0.3f), aim.OffsetOf(Ahead));
            Show(Muzzle + Ahead);
            Show(FarMuzzle + Ahead);
            Show(Here + (Heading * 3));
            Show(FarHere + (Heading * 3));
            Show(-toHead, Direction3.Make(Ahead), Direction3.Between(FarMuzzle, FarHead));
            Show(-Heading, Direction2.Between(Here, There), Direction2.Between(FarHere, FarThere));
            Show(Direction2.FromHeading(Wide), Heading.Rotated(Wide), Direction2.Unpack(Heading.Pack()));
            Show(Heading.Heading, Heading.AngleTo(Direction2.FromHeading(Wide)), Heading.AngleBetween(-Heading));
            Show(Direction3.Unpack(toHead.Pack()), aim.Forward, aim.Right, aim.Up);
            Show(Aim.Make(Ahead, Roll, Handedness.Right), Aim.FromAxes(Ahead, aim.Right, Roll), Aim.Unpack(aim.Pack()));
            Show(
                Aim.Between(Muzzle, Head, Roll, Handedness.Left),
                Aim.Between(FarMuzzle, FarHead, Roll, Handedness.Left));
        }

        private static void Draws()
        {
            Rng.Skip(5);
            Show(Rng.NextWord(), Rng.Seeded(4).NextWord(), Rng.Fork(6).NextWord());
            Show(Rng.NextRange(2, 5), Rng.NextNormal(1, 3));
            Show(Rng.NextBelow(1000), Rng.NextChance(0.999f) ? 1 : 0, Rng.NextChance(0.001f) ? 1 : 0);
            ShowFill<float>((rng, values) => rng.FillRange(2, 5, values));
            ShowFill<float>((rng, values) => rng.FillNormal(1, 3, values));
            var bytes = new byte[Library.MaxSavedBytes];
            Show(bytes.AsSpan(0, Rng.Save(bytes)).ToArray());
        }

        private static void ShowSampler<T>(Func<Rng, T> sample, Fill<T> fill, Fill<T>? fillEven = null)
            where T : unmanaged
        {
            Show(sample(Rng));
            ShowFill(fill);
            if (fillEven != null)
            {
                ShowFill(fillEven);
            }
        }

        private static void Shapes()
        {
            ShowSampler<Direction2>(UnitCircle.Sample, UnitCircle.Fill, UnitCircle.FillEven);
            ShowSampler<Direction3>(UnitSphere.Sample, UnitSphere.Fill, UnitSphere.FillEven);
            ShowSampler<Quat>(UniformRotation.Sample, UniformRotation.Fill);
            Show(UniformRotation.Sample(Rng).Rotate(Ahead));
            var cones = new[]
            {
                Cone.Make(Ahead, Wide), Cone.Hollow(Ahead, Narrow, Wide), Cone.Hemisphere(Ahead),
                Cone.CosineHemisphere(Ahead).WithAxis(Roll),
            };
            Array.ForEach(cones, it => ShowSampler<Direction3>(it.Sample, it.Fill, it.FillEven));
            var windows = new[]
            {
                DirectionWindow.Make(Sights, Wide, Narrow),
                DirectionWindow.Sector(Sights, Angle.FromRadians(1), Narrow, Wide),
            };
            Array.ForEach(windows, it => ShowSampler<Direction3>(it.Sample, it.Fill));
            var ricochet = Ricochet.Make(Ahead, Roll, Wide);
            ShowSampler<Direction3>(ricochet.Sample, ricochet.Fill);
            var discs = new[] { Disc.Make(2), Disc.Annulus(1, 2), Disc.Sector(Heading, Wide, 1, 2) };
            Array.ForEach(discs, it => ShowSampler<Vec2>(it.Sample, it.Fill, it.FillEven));
            Array.ForEach(new[] { Ball.Make(2), Ball.Shell(1, 2) }, it => ShowSampler<Vec3>(it.Sample, it.Fill));
            var (cuboid, frustum) = (Cuboid.Make(1, 2, 3), Frustum.Make(1, 2, 3));
            ShowSampler<Vec3>(cuboid.Sample, cuboid.Fill);
            ShowSampler<Vec3>(frustum.Sample, frustum.Fill);
        }

        private static void Spreads()
        {
            var (spread, aim) = (Spread.Gaussian(0.02f, 0.03f), Sights);
            var spreads = new[]
            {
                spread, Spread.Capped(1, 2, 3), Spread.Power(1, 2, 3), Spread.Curve(1, 2, new[] { 0, 0.2f, 1 }),
                Spread.GaussianFromGroup(5, 0.1f, 90), spread.Scaled(2), spread.WithHalfAngle(Wide),
                spread.WithFullAngle(Wide), spread.WithShareInRadius(0.9f, 2, 50),
                spread.WithShareInHalfAngle(0.9f, Wide), spread.Matching(Spread.Power(1, 2, 3), 0.9f),
            };
            Array.ForEach(spreads, it => ShowSampler<Vec2>(it.Sample, it.Fill, it.FillEven));
            ShowSampler<Direction3>(
                rng => spread.Shot(aim, rng),
                (rng, shots) => spread.FillShots(aim, rng, shots),
                (rng, shots) => spread.FillShotsEven(aim, rng, shots));
            Show(spread.ShootAt(Key, Muzzle, Head, Roll, Handedness.Left, 2));
            Show(spread.ShootAt(Key, FarMuzzle, FarHead, Roll, Handedness.Left, 2));
            Show(spread.ShootAlong(Key, Ahead, Roll, Handedness.Right));
            var (low, high) = (new Vec2(-0.01f, -0.02f), new Vec2(0.03f, 0.04f));
            Show(spread.Radius(0.9f), spread.RadiusPixels(0.9f, Wide, 1080), spread.HitSphere(aim, Ahead, 0.1f));
            Show(spread.HitDisc(low, 0.05f), spread.HitRect(low, high));
            Show(spread.MaxFactorForDisc(low, 0.05f, 0.5f), spread.MaxFactorForRect(low, high, 0.5f));
            Show(spread.CertainShotForSphere(Key, aim, Ahead, 0.1f, true));
            Show(spread.CertainShotForRect(Key, aim, low, high, false));
        }

        private static void Fans()
        {
            var fan = Fan.Gaussian(Narrow);
            var fans = new[]
            {
                fan, Fan.Uniform(Wide), Fan.Capped(Wide, 2), fan.Scaled(2), fan.WithShareInHalfAngle(0.9f, Wide),
                fan.Matching(Fan.Uniform(Wide), 0.9f),
            };
            Array.ForEach(fans, it => ShowSampler<Angle>(it.Sample, it.Fill, it.FillEven));
            ShowSampler<Direction2>(
                rng => fan.Shot(Heading, rng),
                (rng, shots) => fan.FillShots(Heading, rng, shots),
                (rng, shots) => fan.FillShotsEven(Heading, rng, shots));
            Show(
                fan.ShootAt(Key, Here, There, 2), fan.ShootAt(Key, FarHere, FarThere, 2), fan.ShootAlong(Key, Heading));
            Show(fan.HalfAngle(0.9f));
            Show(fan.HitInterval(-Narrow, Wide), fan.MaxFactorForInterval(-Narrow, Wide, 0.5f));
        }
    }
}
