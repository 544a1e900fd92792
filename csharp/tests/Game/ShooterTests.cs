using System;
using System.Linq;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class ShooterTests
    {
        private const int Count = 37;
        private const Handedness Left = Handedness.Left;
        private static readonly Spread Spread = Spread.Gaussian(0.02f, 0.03f);
        private static readonly Fan Fan = Fan.Uniform(Angle.FromDegrees(5));
        private static readonly ulong[] Ids = Each(i => (ulong)(100 + i));
        private static readonly float[] Factors = Each(i => 1f + i);

        public static void EachShotIsThatOfASingleCall()
        {
            var (shots, roll) = (new Direction3[Count], new Vec3(1, 5, 0));
            var keys = new Shooters { MatchSeed = 1, Shooter = Ids, ShotNumber = 3, Factor = Factors, Up = roll };

            var all = keys;
            all.Forward = Each(i => new Vec3(i, 1, 2));
            Spread.ShootEach(all, Left, shots);
            Match(shots, i => Spread.ShootAlong(KeyOf(i), new Vec3(i, 1, 2), roll, Left, Factors[i]));

            all = keys;
            all.From = Each(i => new Point3(i, 1, 2));
            all.To = default(Point3);
            Spread.ShootEach(all, Left, shots);
            Match(shots, i => Spread.ShootAt(KeyOf(i), new Point3(i, 1, 2), default, roll, Left, Factors[i]));

            all = keys;
            all.FromDouble = default(Point3d);
            all.ToDouble = Each(i => new Point3d(i, 1, 2));
            Spread.ShootEach(all, Left, shots);
            Match(shots, i => Spread.ShootAt(KeyOf(i), default, new Point3d(i, 1, 2), roll, Left, Factors[i]));
        }

        public static void TheSameHoldsIn2D()
        {
            var shots = new Direction2[Count];
            var keys = new Shooters2 { MatchSeed = 1, Shooter = Ids, ShotNumber = 3, Factor = 2 };

            var all = keys;
            all.Forward = Each(i => new Vec2(i, 1));
            Fan.ShootEach(all, shots);
            Match(shots, i => Fan.ShootAlong(KeyOf(i), new Vec2(i, 1), 2));

            all = keys;
            all.From = Each(i => new Point2(i, 1));
            all.To = default(Point2);
            Fan.ShootEach(all, shots);
            Match(shots, i => Fan.ShootAt(KeyOf(i), new Point2(i, 1), default, 2));

            all = keys;
            all.FromDouble = default(Point2d);
            all.ToDouble = Each(i => new Point2d(i, 1));
            Fan.ShootEach(all, shots);
            Match(shots, i => Fan.ShootAt(KeyOf(i), default, new Point2d(i, 1), 2));
        }

        public static void AShooterThatFailsSpoilsNoOther()
        {
            var (shots, causes) = (new Direction3[Count], new Cause[Count]);
            Spread.ShootEach(Along(Each(i => new Vec3(i - 5, 0, 0))), Left, shots, causes);
            Match(causes, i => i == 5 ? Cause.Zero : Cause.None);
            Match(shots, i => i == 5 ? default : Spread.ShootAlong(new(1, 2, 3), new Vec3(i - 5, 0, 0), Up, Left));

            var others = new Direction3[Count];
            Check.Refuses(Cause.Zero, () => Spread.ShootEach(Along(Each(i => new Vec3(i - 5, 0, 0))), Left, others));
            Match(others, i => shots[i]);
        }

        public static void ColumnsThatDoNotFitAreRefused()
        {
            var shots = new Direction3[Count];
            Check.Refuses(Cause.LengthMismatch, () => Spread.ShootEach(Along(new Vec3[Count - 1]), Left, shots));
            Check.Refuses(Cause.LengthMismatch, () => Spread.ShootEach(Along((Vec3[])null!), Left, shots));
            Check.Refuses(Cause.LengthMismatch, () => Spread.ShootEach(Along(Up), Left, shots, new Cause[1]));
            Check.Refuses(Cause.LengthMismatch, () => Fan.ShootEach(default, new Direction2[2], new Cause[1]));
            string message = Check.Refuses(Cause.NullPointer, () => Spread.ShootEach(Along(default), Left, shots));
            Check.That(message.Contains("Forward"), message);
            Spread.ShootEach(Along(Array.Empty<Vec3>()), Left, default);
            Match(shots, _ => default);
        }

        private static Shooters Along(Column<Vec3> forward) =>
            new() { MatchSeed = 1, Shooter = 2, ShotNumber = 3, Forward = forward };

        private static ShotKey KeyOf(int index) => new(1, Ids[index], 3);

        private static T[] Each<T>(Func<int, T> value) => Enumerable.Range(0, Count).Select(value).ToArray();

        private static void Match<T>(T[] values, Func<int, T> expected) =>
            Check.That(values.SequenceEqual(Each(expected)), string.Join(" ", values));
    }
}
