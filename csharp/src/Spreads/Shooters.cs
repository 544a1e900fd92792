using System;
using System.Diagnostics.CodeAnalysis;
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// A column for each thing that <see cref="Spread.ShootEach"/> needs. Set the three parts of the
    /// key, and one kind of aim.
    /// </summary>
    [SuppressMessage("Design", "CA1051", Justification = "C reads each shared value where it lies.")]
    public ref struct Shooters
    {
        /// <summary>The key's first part: usually one value for all.</summary>
        public Column<ulong> MatchSeed;

        /// <summary>The key's second part.</summary>
        public Column<ulong> Shooter;

        /// <summary>The key's third part.</summary>
        public Column<ulong> ShotNumber;

        /// <summary>To aim along a vector of any length.</summary>
        public Column<Vec3> Forward;

        /// <summary>To aim from one point at <see cref="To"/>.</summary>
        public Column<Point3> From;

        /// <summary>The point to aim at.</summary>
        public Column<Point3> To;

        /// <summary><see cref="From"/>, in a large world.</summary>
        public Column<Point3d> FromDouble;

        /// <summary><see cref="To"/>, in a large world.</summary>
        public Column<Point3d> ToDouble;

        /// <summary>The factor on the spread: 0, or from 1e-12 to 1e12. If it is not set, 1.</summary>
        public Column<float> Factor;

        /// <summary>The hint for up. If it is not set, +y.</summary>
        public Column<Vec3> Up;

        /// <summary>
        /// Sound because every span is pinned and has the length of the shots, and the shared values
        /// are in a copy on the stack.
        /// </summary>
        internal static unsafe Cause Shoot(
            sct_spread spread, Shooters all, Handedness handedness, Span<Direction3> shots, Span<Cause> causes)
        {
            Library.Load();
            if (handedness == default)
            {
                return Cause.NotBuilt;
            }
            int count = shots.Length;
            if (!causes.IsEmpty && causes.Length != count)
            {
                return Cause.LengthMismatch;
            }
            fixed (ulong* matchSeed = &all.MatchSeed.First)
            fixed (ulong* shooter = &all.Shooter.First)
            fixed (ulong* shotNumber = &all.ShotNumber.First)
            fixed (Vec3* forward = &all.Forward.First)
            fixed (Point3* from = &all.From.First)
            fixed (Point3* to = &all.To.First)
            fixed (Point3d* fromDouble = &all.FromDouble.First)
            fixed (Point3d* toDouble = &all.ToDouble.First)
            fixed (float* factor = &all.Factor.First)
            fixed (Vec3* up = &all.Up.First)
            fixed (Direction3* firstShot = shots)
            fixed (Cause* firstCause = causes)
            {
                var c = new sct_shooters { handedness = Guard.Raw(handedness) };
                c.match_seed = all.MatchSeed.Describe(
                    matchSeed, &all.MatchSeed.shared, count, out c.match_seed_stride);
                c.shooter = all.Shooter.Describe(shooter, &all.Shooter.shared, count, out c.shooter_stride);
                c.shot_number = all.ShotNumber.Describe(
                    shotNumber, &all.ShotNumber.shared, count, out c.shot_number_stride);
                c.forward = (sct_vec3*)all.Forward.Describe(
                    forward, &all.Forward.shared, count, out c.forward_stride);
                c.from = (sct_point3*)all.From.Describe(from, &all.From.shared, count, out c.from_stride);
                c.to = (sct_point3*)all.To.Describe(to, &all.To.shared, count, out c.to_stride);
                c.from_f64 = (sct_point3d*)all.FromDouble.Describe(
                    fromDouble, &all.FromDouble.shared, count, out c.from_f64_stride);
                c.to_f64 = (sct_point3d*)all.ToDouble.Describe(
                    toDouble, &all.ToDouble.shared, count, out c.to_f64_stride);
                c.factor = all.Factor.Describe(factor, &all.Factor.shared, count, out c.factor_stride);
                c.up = (sct_vec3*)all.Up.Describe(up, &all.Up.shared, count, out c.up_stride);
                return (Cause)NativeMethods.sct_spread_shoot_each(
                    &spread, &c, (sct_dir3*)firstShot, (nuint)count, 0, (int*)firstCause, 0);
            }
        }
    }
}
