using System;
using System.Collections.Generic;
using System.Numerics;
using Scattershot;

namespace Game
{
    // Each line that names errors must give them, and no other line may give one.
    internal static class Mistakes
    {
        public static void Make(Point3 point, Vec3 vector, Direction3 direction, Point3d far, Aim aim, Weapon gun)
        {
            _ = point + (direction * 2) - point;
            _ = point + point; // CS0019
            _ = point * 2; // CS0019
            _ = point + direction; // CS0619
            vector = point; // CS0029
            point = vector; // CS0029
            point = far; // CS0029
            direction = vector; // CS0029
            direction = Vector3.One; // CS0029
            _ = Cone.Make(point, Angle.FromDegrees(5)); // CS1503
            _ = Cone.Make(vector, 5f); // CS1503
            _ = Aim.Make(vector, vector); // CS7036
            _ = gun.Fire(new WeaponState(), aim, 0.5, default); // CS1503
            _ = new Rng(); // CS1729
            _ = ShotTime.FromSeconds(point.X); // CS0619
            _ = ShotTime.FromSeconds(gun.PelletCount / 60); // CS0619
            _ = Aim.Unpack(direction.Pack()); // CS0619
            _ = Direction3.Unpack(default(Direction2).Pack()); // CS0619
            _ = new ShotKey { Shooter = 7 }; // CS0619
            _ = new Direction3 { X = 2 }; // CS0619
            new List<Conditions>()[0].Flat = 1; // CS1612
        }

        public static Shooters Dangle()
        {
            Span<ulong> ids = stackalloc ulong[2];
            return new Shooters { Shooter = ids }; // CS8347 CS8352
        }
    }
}
