#if NET
using System;
using System.Text.Json;
using Scattershot;
using static Game.Examples;

namespace Game
{
    // What a game sends through a serialiser comes back whole, or is refused.
    internal static class JsonTests
    {
        public static void NumbersComeBack()
        {
            var values = new object[]
            {
                Key, Up, new Vec2(1, 2), new Point2(1, 2), new Point3(1, 2, 3), new Point2d(0.1, 2),
                new Point3d(0.1, 2, 3), Angle.FromDegrees(5), new Disturbance { Kick = new Vec2(0.1f, 0.2f) },
                new Disturbance2 { Kick = Angle.FromDegrees(1) },
                new Conditions { Multiplier = 2, Recoil = 1, Recovery = 1, RecoilRecovery = 1, Terms = (1, 2, 3, 4) },
            };
            Array.ForEach(values, value => Check.Equal(value, Sent(value)));
        }

        public static void TheRestIsRefused()
        {
            Check.That(Check.Throws<NotSupportedException>(() => Sent(Heading)).Message.Contains("Pack()"));
            Check.Refuses(Cause.NotBuilt, () => Sent(Sights).Pack());
            Check.Throws<InvalidOperationException>(() => Sent(new WeaponState()));
            Check.Refuses(Cause.NotBuilt, () => Sent(Spread.Gaussian(1, 2)).Shot(Sights, Rng.Seeded(1)));
        }

        private static T Sent<T>(T value)
            where T : notnull =>
            (T)JsonSerializer.Deserialize(JsonSerializer.Serialize<object>(value), value.GetType())!;
    }
}
#endif
