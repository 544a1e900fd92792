using System.Runtime.CompilerServices;
using Scattershot;
using static Game.Examples;

namespace Game
{
    // Each Try form is called with a number that is 1, where it must agree with its twin, and with NaN.
    internal static class TryTests
    {
        private const Handedness Left = Handedness.Left;
        private static readonly Point3 Head = new(9, 4, -20);
        private static readonly Point3d FarHead = new(9, 4, -20);
        private static readonly Angle Wide = Angle.FromDegrees(20);

        private delegate bool Try<T>(float number, out T value);

        public static void DirectionsAndAims()
        {
            Agrees(Direction3.Make(Vec(1)), (float x, out Direction3 it) => Direction3.TryMake(Vec(x), out it));
            Agrees(Direction2.Make(new(1, 2)), (float x, out Direction2 it) => Direction2.TryMake(new(x, 2), out it));
            Agrees(Direction3.Between(At(1), Head), (float x, out Direction3 it) =>
                Direction3.TryBetween(At(x), Head, out it));
            Agrees(Direction3.Between(FarAt(1), FarHead), (float x, out Direction3 it) =>
                Direction3.TryBetween(FarAt(x), FarHead, out it));
            Agrees(Direction2.Between(new Point2(1, 2), default), (float x, out Direction2 it) =>
                Direction2.TryBetween(new Point2(x, 2), default, out it));
            Agrees(Direction2.Between(new Point2d(1, 2), default), (float x, out Direction2 it) =>
                Direction2.TryBetween(new Point2d(x, 2), default, out it));
            Agrees(Aim.Make(Vec(1), Up, Left), (float x, out Aim it) => Aim.TryMake(Vec(x), Up, Left, out it));
            Agrees(Aim.Between(At(1), Head, Up, Left), (float x, out Aim it) =>
                Aim.TryBetween(At(x), Head, Up, Left, out it));
            Agrees(Aim.Between(FarAt(1), FarHead, Up, Left), (float x, out Aim it) =>
                Aim.TryBetween(FarAt(x), FarHead, Up, Left, out it));
            Agrees(Sights.OffsetOf(Vec(1)), (float x, out Vec2 it) => Sights.TryOffsetOf(Vec(x), out it));
        }

        public static void Shapes()
        {
            Agrees(Cone.Make(Up, Wide).WithAxis(Vec(1)), (float x, out Cone it) =>
            {
                // The result may take the place of the input.
                it = Cone.Make(Up, Wide);
                return it.TryWithAxis(Vec(x), out it);
            });
            Agrees(Ricochet.Make(Vec(1), Up, Wide), (float x, out Ricochet it) =>
                Ricochet.TryMake(Vec(x), Up, Wide, out it));
        }

        public static void Spreads()
        {
            var (spread, aim) = (Spread.Gaussian(0.02f, 0.03f), Sights);
            var (low, high) = (new Vec2(-0.01f, -0.02f), new Vec2(0.03f, 0.04f));
            Agrees(spread.ShootAt(Key, At(1), Head, Up, Left, 2), (float x, out Direction3 it) =>
                spread.TryShootAt(Key, At(x), Head, Up, Left, out it, 2));
            Agrees(spread.ShootAt(Key, FarAt(1), FarHead, Up, Left, 2), (float x, out Direction3 it) =>
                spread.TryShootAt(Key, FarAt(x), FarHead, Up, Left, out it, 2));
            Agrees(spread.ShootAlong(Key, Vec(1), Up, Left, 2), (float x, out Direction3 it) =>
                spread.TryShootAlong(Key, Vec(x), Up, Left, out it, 2));
            Agrees(spread.CertainShotForSphere(Key, aim, Vec(1), 0.1f, true), (float x, out Direction3 it) =>
                spread.TryCertainShotForSphere(Key, aim, Vec(x), 0.1f, true, out it));
            Agrees(spread.CertainShotForRect(Key, aim, low, high, false), (float x, out Direction3 it) =>
                spread.TryCertainShotForRect(Key, aim, low * x, high, false, out it));
            Agrees(spread.MaxFactorForDisc(low, 1, 0.5f), (float x, out float it) =>
                spread.TryMaxFactorForDisc(low, x, 0.5f, out it));
            Agrees(spread.MaxFactorForRect(low, high, 0.5f), (float x, out float it) =>
                spread.TryMaxFactorForRect(low * x, high, 0.5f, out it));
        }

        public static void Fans()
        {
            var fan = Fan.Uniform(Wide);
            Agrees(fan.ShootAt(Key, new Point2(1, 2), default, 2), (float x, out Direction2 it) =>
                fan.TryShootAt(Key, new Point2(x, 2), default, out it, 2));
            Agrees(fan.ShootAt(Key, new Point2d(1, 2), default, 2), (float x, out Direction2 it) =>
                fan.TryShootAt(Key, new Point2d(x, 2), default, out it, 2));
            Agrees(fan.ShootAlong(Key, new Vec2(1, 2), 2), (float x, out Direction2 it) =>
                fan.TryShootAlong(Key, new Vec2(x, 2), out it, 2));
            Agrees(fan.MaxFactorForInterval(-Wide, Wide, 0.5f), (float x, out float it) =>
                fan.TryMaxFactorForInterval(-Wide, Wide, 0.5f * x, out it));
        }

        public static void Weapons()
        {
            var (time, running) = (Milliseconds(3), new Conditions { Multiplier = 2 });
            Agrees(Rifle.Fire(new(), Sights, time, Key, running), (float x, out Shot it) =>
                Rifle.TryFire(new(), Sights, time, Key, out it, new() { Multiplier = 2 * x }));
            Agrees(Blaster.Fire(new(), Heading, time, Key, running), (float x, out Shot2 it) =>
                Blaster.TryFire(new(), Heading, time, Key, out it, new() { Multiplier = 2 * x }));
            var state = new WeaponState();
            Check.That(Shotgun.TryDisturb(state, time, new() { Heat = 0.25f }));
            Check.That(Blaster.TryDisturb(state, time, new() { Heat = 0.25f }));
            Check.Equal(0.5f, Blaster.Read(state, time).Heat);
        }

        public static void TheSelfTest()
        {
            Library.SelfTest();
            Check.Equal((true, Cause.None), (Library.TrySelfTest(out var cause), cause));
        }

        private static Vec3 Vec(float x) => new(x, 0.3f, -3);

        private static Point3 At(float x) => new(x, 2, 3);

        private static Point3d FarAt(float x) => new(x, 2, 3);

        private static void Agrees<T>(T expected, Try<T> attempt, [CallerLineNumber] int line = 0)
            where T : struct
        {
            Check.Equal((true, expected), (attempt(1, out var value), value), line);
            Check.Equal((false, default(T)), (attempt(float.NaN, out value), value), line);
        }
    }
}
