using Scattershot;
using static Game.Examples;

namespace Game
{
    // A field that was never assigned, or an element of a new array, is its type's default.
    internal static class DefaultTests
    {
        public static void NoSpreadMustBeAskedFor()
        {
            var rng = Rng.Seeded(1);
            Check.That(Check.Refuses(Cause.NotBuilt, () => default(Spread).Shot(Sights, rng)).Contains("Spread.None"));
            Check.Refuses(Cause.NotBuilt, () => default(Spread).Scaled(2));
            Check.Refuses(Cause.NotBuilt, () => default(Spread).ToRaw());
            Check.Refuses(Cause.NotBuilt, () => Spread.Gaussian(1, 1).Matching(default, 0.5f));
            Check.Refuses(Cause.NotBuilt, () => default(Spread).ShootEach(default, Handedness.Left, default));
            Check.Refuses(Cause.NotBuilt, () => default(Fan).Shot(Heading, rng));
            Check.Refuses(Cause.NotBuilt, () => default(Fan).ShootEach(default, default));
            Check.Refuses(Cause.NotBuilt, () =>
                Rifle.FillTrials(new(), Sights, default, rng, new Direction3[4], aimError: default(Spread)));
            Check.That(!default(Fan).TryShootAlong(Key, Heading, out _));
            Check.Equal(Rng.Seeded(1).NextWord(), rng.NextWord());

            Check.Equal(Sights.Forward, Spread.None.Shot(Sights, rng));
            Check.Equal(Heading, Fan.None.Shot(Heading, rng));
            Check.That(Spread.None != default);
        }

        public static void TrialsHaveNoAimErrorUnlessGivenOne()
        {
            var (left, right) = (new Direction3[1], new Direction3[1]);
            Rifle.FillTrials(new(), Sights, default, Rng.Seeded(1), left);
            Rifle.FillTrials(new(), Sights, default, Rng.Seeded(1), right, aimError: Spread.None);
            Check.Equal(left[0], right[0]);
        }

        public static void ShapesAndReadingsAreRefused()
        {
            var rng = Rng.Seeded(1);
            Check.Refuses(Cause.NotBuilt, () => default(Ball).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => default(Cuboid).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => default(Disc).Fill(rng, new Vec2[2]));
            Check.Refuses(Cause.NotBuilt, () => default(Frustum).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => _ = default(WeaponReading).Spread);
            Check.Refuses(Cause.NotBuilt, () => _ = default(Weapon2Reading).Heat);
            Check.Equal(default, Ball.Make(0).Sample(rng));
        }

        public static void AHandednessMustBeChosen()
        {
            Check.Refuses(Cause.NotBuilt, () => Aim.Make(Up, Up, default));
            Check.Refuses(Cause.NotBuilt, () => Spread.None.ShootAlong(Key, Up, Up, default));
            Check.Refuses(Cause.NotBuilt, () => Spread.None.ShootEach(default, default, default));
        }

        public static void AimsDirectionsAndRotationsAreRefused()
        {
            Check.Refuses(Cause.NotBuilt, () => default(Aim).ToWorld(Up));
            Check.Refuses(Cause.NotBuilt, () => _ = default(Aim).Forward);
            Check.Refuses(Cause.NotBuilt, () => _ = default(Direction2).Heading);
            Check.Refuses(Cause.NotBuilt, () => Heading.AngleTo(default));
            Check.Refuses(Cause.NotBuilt, () => default(Direction2).AngleBetween(Heading));
            Check.Refuses(Cause.NotBuilt, () => Sights.Forward.AngleBetween(default));
            Check.Refuses(Cause.NotBuilt, () => default(Quat).Rotate(Up));
        }
    }
}
