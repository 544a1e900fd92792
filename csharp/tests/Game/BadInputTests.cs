using System;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class BadInputTests
    {
        public static void AnExceptionCarriesTheLibrarysMessage()
        {
            string message = Check.Refuses(Cause.NotANumber, () => Spread.Gaussian(float.NaN, 1));
            Check.That(message.Contains("NaN"), message);
            Check.Refuses(Cause.Zero, () => Direction3.Make(default));
            Check.Refuses(Cause.Infinite, () => Ball.Make(float.PositiveInfinity));
            Check.Refuses(Cause.TooLarge, () => Aim.Make(Up, Up, (Handedness)3));
            Check.Refuses(Cause.TooLarge, () => Spread.None.ShootAlong(Key, Up, Up, (Handedness)3));
            Check.Refuses(Cause.Negative, () => Spread.GaussianFromGroup(-5, 1, 1));
            var conditions = new Conditions { Terms = (0, 0, 0, float.NaN) };
            Check.Refuses(Cause.NotANumber, () => Rifle.Read(new WeaponState(), default, conditions));
        }

        public static void NullIsNamed()
        {
            static string? Name(Action call) => Check.Throws<ArgumentNullException>(call).ParamName;
            Check.Equal("rng", Name(() => UnitSphere.Sample(null!)));
            Check.Equal("state", Name(() => Rifle.Fire(null!, Sights, default, Key)));
            Check.Equal("other", Name(() => Rng.Seeded(1).CopyFrom(null!)));
            Check.Equal("other", Name(() => new WeaponState().CopyFrom(null!)));
        }

        public static void RefusedAndEmptyDrawsDrawNothing()
        {
            var rng = Rng.Seeded(1);
            Check.Refuses(Cause.NotBuilt, () => default(Cone).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => default(Cone).Fill(rng, new Direction3[2]));
            Check.Refuses(Cause.NotBuilt, () => default(Ricochet).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => default(DirectionWindow).Sample(rng));
            Check.Refuses(Cause.NotBuilt, () => Spread.None.Shot(default, rng));
            Check.Refuses(Cause.NotBuilt, () => Fan.None.Shot(default, rng));
            Check.Refuses(Cause.Negative, () => rng.NextBelow(-1));
            Check.Refuses(Cause.OutOfOrder, () => rng.NextRange(2, 1));
            UnitSphere.Fill(rng, null);
            Ball.Make(1).Fill(rng, Array.Empty<Vec3>());
            Check.Equal(Rng.Seeded(1).NextWord(), rng.NextWord());
        }

        public static void PelletsNeedTheirOwnShotAndTheRightRoom()
        {
            var shotgun = Shotgun;
            var shot = shotgun.Fire(new WeaponState(), Sights, default, Key);
            var tooMany = new Direction3[shotgun.PelletCount + 1];
            Check.Refuses(Cause.LengthMismatch, () => shotgun.FillPellets(shot, tooMany));
            Check.Refuses(Cause.LengthMismatch, () => shotgun.FillPellets(shot, null));
            Check.That(Array.TrueForAll(tooMany, pellet => pellet == default));
            Check.Refuses(Cause.Negative, () => shotgun.Pellet(shot, -1));
            Check.Refuses(Cause.TooLarge, () => shotgun.Pellet(shot, shotgun.PelletCount));
            Check.Refuses(Cause.WrongKind, () => Rifle.Pellet(shot, 0));
            Check.Refuses(Cause.NotBuilt, () => shotgun.Pellet(default, 0));
            Check.Refuses(Cause.NotBuilt, () => shotgun.Fire(new WeaponState(), default, default, Key));
        }
    }
}
