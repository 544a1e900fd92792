using System;
using System.IO;
using Scattershot;

namespace Game
{
    // The program runs in a folder that holds the example weapons.
    internal static class Examples
    {
        public const string RifleFile = "tactical-rifle.json";

        public static Weapon Rifle => Weapon.FromJson(File.ReadAllBytes(RifleFile));

        public static Weapon Shotgun => Weapon.FromJson(File.ReadAllText("shotgun.json"));

        public static Weapon2 Blaster => Weapon2.FromJson(File.ReadAllBytes("blaster-2d.json"));

        public static Vec3 Up => new(0, 1, 0);

        public static Aim Sights => Aim.Make(new Vec3(1, 0.25f, -3), Up, Handedness.Left);

        public static Direction2 Heading => Direction2.Make(new Vec2(3, -1));

        public static ShotKey Key => new(2024, 7, 11);

        public static TimeSpan Milliseconds(long count) => TimeSpan.FromTicks(count * TimeSpan.TicksPerMillisecond);
    }
}
