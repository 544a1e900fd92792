using static Scattershot.Native.Calls;

namespace Scattershot
{
    public readonly partial struct Spread
    {
        /// <summary>
        /// The radius, as an offset, that holds a <paramref name="share"/> of the shots from 0 to 1. An
        /// uncapped Gaussian refuses 1.
        /// </summary>
        public float Radius(float share) => sct_spread_radius(this, share, out float radius).OrThrow(radius);

        /// <summary>
        /// That radius for a crosshair, in a view whose <paramref name="fullFov"/>, below pi, spans
        /// <paramref name="screenPixels"/>.
        /// </summary>
        public float RadiusPixels(float share, Angle fullFov, float screenPixels) =>
            sct_spread_radius_pixels(this, share, fullFov.Radians, screenPixels, out float radius).OrThrow(radius);

        /// <summary>
        /// The chance of hitting a disc, to within 1e-5. Lengths are offsets from the aim, so for shots
        /// divide a target's place and size by its distance.
        /// </summary>
        public float HitDisc(Vec2 centre, float radius) =>
            sct_spread_hit_disc(this, centre, radius, out float chance).OrThrow(chance);

        /// <summary><see cref="HitDisc"/>, for a rectangle.</summary>
        public float HitRect(Vec2 minCorner, Vec2 maxCorner) =>
            sct_spread_hit_rect(this, minCorner, maxCorner, out float chance).OrThrow(chance);

        /// <summary>
        /// The chance of hitting a sphere in the world, to within 1e-3: 0 behind the muzzle, and 1 from
        /// inside.
        /// </summary>
        public float HitSphere(in Aim aim, Vec3 muzzleToCentre, float radius) =>
            sct_spread_hit_sphere(this, aim, muzzleToCentre, radius, out float chance).OrThrow(chance);

        /// <summary>
        /// The largest factor for <see cref="Scaled"/> at which <see cref="HitDisc"/> gives at least
        /// <paramref name="chance"/>, from 1e-6 to 1. It fails if none does.
        /// </summary>
        public float MaxFactorForDisc(Vec2 centre, float radius, float chance) =>
            sct_spread_max_factor_for_disc(this, centre, radius, chance, out float factor).OrThrow(factor);

        /// <summary><see cref="MaxFactorForDisc"/>, giving false instead of throwing.</summary>
        public bool TryMaxFactorForDisc(Vec2 centre, float radius, float chance, out float factor) =>
            sct_spread_max_factor_for_disc(this, centre, radius, chance, out factor) == Cause.None;

        /// <summary><see cref="MaxFactorForDisc"/>, for a rectangle.</summary>
        public float MaxFactorForRect(Vec2 minCorner, Vec2 maxCorner, float chance) =>
            sct_spread_max_factor_for_rect(this, minCorner, maxCorner, chance, out float factor).OrThrow(factor);

        /// <summary><see cref="MaxFactorForRect"/>, giving false instead of throwing.</summary>
        public bool TryMaxFactorForRect(Vec2 minCorner, Vec2 maxCorner, float chance, out float factor) =>
            sct_spread_max_factor_for_rect(this, minCorner, maxCorner, chance, out factor) == Cause.None;
    }
}
