using System;
using System.Collections.Generic;
using System.Globalization;
using System.Numerics;
using Scattershot;

namespace Game
{
    internal static class ValueTests
    {
        public static void NumericsConvertBothWays()
        {
            Check.Equal<Point3>(new Point3(1, 2, 3), new Vector3(1, 2, 3));
            Check.Equal<Vector2>(new Vector2(1, 2), new Vec2(1, 2));
            Check.Equal(new Vector3(1, 4, 3), new Vector3(1, 2, 3) + (Direction3.Make(Vector3.UnitY) * 2));
            var turn = UniformRotation.Sample(Rng.Seeded(1));
            Check.That(Vector3.Distance(turn.Rotate(Vector3.One), Vector3.Transform(Vector3.One, turn)) < 1e-5);
        }

        public static void AFillWritesNumericsVectors()
        {
            var (vectors, ball, rng) = (new Vector3[3], Ball.Make(2), Rng.Seeded(1));
            ball.Fill(rng.Copy(), Vec3.Cast(vectors));
            Array.ForEach(vectors, vector => Check.Equal<Vector3>(ball.Sample(rng), vector));
        }

        public static void OpaqueValuesCompareAllOfTheirBits()
        {
            var spreads = new HashSet<Spread> { Spread.Gaussian(1, 2), Spread.Gaussian(1, 3), Spread.Gaussian(1, 2) };
            Check.Equal(2, spreads.Count);
            Check.That(spreads.Contains(new Spread(Spread.Gaussian(1, 3).ToRaw())));
        }

        public static void TextIgnoresTheCulture()
        {
            var (usual, commas) = (CultureInfo.CurrentCulture, (CultureInfo)CultureInfo.InvariantCulture.Clone());
            commas.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = commas;
            string text = $"{new Vec2(0.5f, 2)} {Angle.FromRadians(0.25f)}";
            CultureInfo.CurrentCulture = usual;
            Check.Equal("(0.5, 2) 0.25 rad", text);
        }
    }
}
