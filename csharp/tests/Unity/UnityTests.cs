using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Scattershot;
using Scattershot.Native;
using UnityEngine;

namespace Game
{
    internal static class UnityTests
    {
        public static void EveryFunctionComesFromThePlayerItself()
        {
            var functions = typeof(NativeMethods).GetMethods(BindingFlags.Public | BindingFlags.Static);
            var libraries = functions.Select(function => function.GetCustomAttribute<DllImportAttribute>().Value);
            Check.Equal("__Internal", libraries.Distinct().Single());
        }

        public static void VectorsConvertBothWays()
        {
            Check.Equal<Point3>(new Point3(1, 2, 3), new Vector3(1, 2, 3));
            Check.Equal<Vec2>(new Vec2(1, 2), new Vector2(1, 2));
            Check.Equal<Vector3>(new Vector3(0, 1, 0), Direction3.Make(new Vector3(0, 5, 0)));
            Check.Equal(new Vector3(1, 4, 3), new Vector3(1, 2, 3) + (Direction3.Make(new Vec3(0, 5, 0)) * 2));
            var turn = UniformRotation.Sample(Rng.Seeded(1));
            Check.Equal<Quaternion>(new Quaternion(turn.X, turn.Y, turn.Z, turn.W), turn);
        }

        public static void AFillWritesUnitysOwnVectors()
        {
            var vectors = new Vector3[3];
            UnitSphere.Fill(Rng.Seeded(1), Direction3.Cast(vectors));
            var rng = Rng.Seeded(1);
            Array.ForEach(vectors, vector => Check.Equal<Vector3>(UnitSphere.Sample(rng), vector));
        }

        public static void TheManualsGunFiresAhead()
        {
            var gun = new Gun { WeaponFile = new TextAsset { bytes = File.ReadAllBytes(Examples.RifleFile) } };
            gun.Awake();
            Check.That(gun.Fire(TimeSpan.Zero, new ShotKey(1, 2, 3)).direction.z is > 0.999f and <= 1);
        }
    }
}
