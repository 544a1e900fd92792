#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// A weapon's tuning, checked. It never changes, so any number of guns and threads can share one.
    /// </summary>
    /// <remarks>
    /// A shot is a pure function of the weapon, a gun's state, the aim, the time, a key and the conditions.
    /// A time is on any clock of yours, and counts in whole microseconds. <see cref="ShotTime"/> makes one.
    /// </remarks>
    public sealed partial class Weapon
    {
        private readonly sct_weapon raw;

        /// <summary>From the C struct, which the raw declarations built.</summary>
        public Weapon(in sct_weapon raw)
        {
            this.raw = raw;
            PelletCount = (int)sct_weapon_pellet_count(raw);
            if (PelletCount == 0)
            {
                throw Cause.NotBuilt.ToException();
            }
        }

        /// <summary>The C struct itself, to pin for the raw declarations.</summary>
        public ref readonly sct_weapon Raw => ref raw;

        /// <summary>How many pellets a shot has, unless a modifier changes that: from 1 to 256.</summary>
        public int PelletCount { get; }

        /// <summary>A hash of the tuning, for peers to compare. It is the same on every target.</summary>
        public ulong Hash => sct_weapon_hash(raw);

        /// <summary>
        /// The weapon that a file's bytes describe. The exception's message gives the line, the
        /// setting's path, its value and what is allowed.
        /// </summary>
        public static Weapon FromJson(ReadOnlySpan<byte> utf8) =>
            Parse(utf8, out var made) is { } refusal ? throw refusal : new Weapon(made);

        /// <summary>The same, from a file's text.</summary>
        public static Weapon FromJson(string json) => FromJson(WeaponFile.Utf8(json));

        /// <summary>The weapon that a file's bytes describe, or false and what is wrong with them.</summary>
        public static bool TryFromJson(
            ReadOnlySpan<byte> utf8, [NotNullWhen(true)] out Weapon? weapon,
            [NotNullWhen(false)] out string? message) =>
            Accept(Parse(utf8, out var made), made, out weapon, out message);

        /// <summary>The same, from a file's text.</summary>
        public static bool TryFromJson(
            string json, [NotNullWhen(true)] out Weapon? weapon, [NotNullWhen(false)] out string? message) =>
            TryFromJson(WeaponFile.Utf8(json), out weapon, out message);

        /// <summary>A file that loads to the same hash. Settings at their defaults are left out.</summary>
        public string ToJson() =>
            WeaponFile.Write((Span<byte> text, out nuint size) => sct_weapon_to_json(raw, text, out size));

        /// <summary>
        /// The spreads and the recoil that a shot fired at <paramref name="time"/> would have. It
        /// fails for a time over a second before the state's last change.
        /// </summary>
        public WeaponReading Read(WeaponState state, TimeSpan time, in Conditions conditions = default) =>
            sct_weapon_read_with(raw, state, Microseconds.Of(time), conditions.ToRaw(), out var reading)
                .OrThrow(reading);

        /// <summary>
        /// Fires one shot as <see cref="Read"/> describes it, then adds its heat and kick to
        /// <paramref name="state"/>. <paramref name="aim"/> is the player's own, without recoil. It
        /// fails for a time before the state's last change. Its words come from a stream of its own,
        /// which <paramref name="key"/> names.
        /// </summary>
        public Shot Fire(
            WeaponState state, in Aim aim, TimeSpan time, ShotKey key, in Conditions conditions = default) =>
            sct_weapon_fire_with(raw, state, aim, Microseconds.Of(time), conditions.ToRaw(), key, out var shot)
                .OrThrow(shot);

        /// <summary>
        /// <see cref="Fire"/>, giving false instead of throwing, such as for a late packet.
        /// </summary>
        public bool TryFire(
            WeaponState state, in Aim aim, TimeSpan time, ShotKey key, out Shot shot,
            in Conditions conditions = default) =>
            sct_weapon_fire_with(raw, state, aim, Microseconds.Of(time), conditions.ToRaw(), key, out shot)
                == Cause.None;

        /// <summary>
        /// Brings <paramref name="state"/> up to <paramref name="time"/>, then disturbs it as an
        /// <see cref="Event"/> would. To change to another weapon or other rates in the conditions without
        /// a jump, call this with the old ones and no disturbance.
        /// </summary>
        public void Disturb(
            WeaponState state, TimeSpan time, in Disturbance disturbance,
            in Conditions conditions = default) =>
            sct_weapon_disturb(raw, state, Microseconds.Of(time), conditions.ToRaw(), disturbance.ToRaw()).OrThrow();

        /// <summary><see cref="Disturb"/>, giving false instead of throwing.</summary>
        public bool TryDisturb(
            WeaponState state, TimeSpan time, in Disturbance disturbance,
            in Conditions conditions = default) =>
            sct_weapon_disturb(raw, state, Microseconds.Of(time), conditions.ToRaw(), disturbance.ToRaw())
                == Cause.None;

        /// <summary>One pellet of a shot that this weapon fired. A rifle's bullet is pellet 0.</summary>
        public Direction3 Pellet(in Shot shot, int index) =>
            sct_weapon_pellet(raw, shot, Guard.NotNegative(index), out var pellet).OrThrow(pellet);

        /// <summary>Every pellet of a shot, into exactly <see cref="Shot.PelletCount"/> elements.</summary>
        public void FillPellets(in Shot shot, Span<Direction3> pellets) =>
            sct_weapon_fill_pellets(raw, shot, pellets).OrThrow();

        /// <summary>
        /// The smallest circle about the group's centre that holds a <paramref name="share"/> of the
        /// pellets, to within 0.003. It is on the plane one unit ahead of a camera that looks along the
        /// recoil. An uncapped Gaussian refuses a share of 1.
        /// </summary>
        public float Radius(WeaponState state, TimeSpan time, float share, in Conditions conditions = default) =>
            sct_weapon_radius(raw, state, Microseconds.Of(time), conditions.ToRaw(), share, out float radius)
                .OrThrow(radius);

        /// <summary>
        /// That radius for a crosshair, in a view whose <paramref name="fullFov"/>, below pi, spans
        /// <paramref name="screenPixels"/>.
        /// </summary>
        public float RadiusPixels(
            WeaponState state, TimeSpan time, float share, Angle fullFov, float screenPixels,
            in Conditions conditions = default) =>
            sct_weapon_radius_pixels(
                raw, state, Microseconds.Of(time), conditions.ToRaw(), share, fullFov.Radians, screenPixels,
                out float radius).OrThrow(radius);

        /// <summary>
        /// A pellet's chance, to within 0.003, of hitting a disc on the plane one unit ahead of the
        /// player's aim.
        /// </summary>
        public float HitDisc(
            WeaponState state, TimeSpan time, Vec2 centre, float radius, in Conditions conditions = default) =>
            sct_weapon_hit_disc(raw, state, Microseconds.Of(time), conditions.ToRaw(), centre, radius, out float chance)
                .OrThrow(chance);

        /// <summary><see cref="HitDisc"/>, for a rectangle.</summary>
        public float HitRect(
            WeaponState state, TimeSpan time, Vec2 minCorner, Vec2 maxCorner, in Conditions conditions = default) =>
            sct_weapon_hit_rect(
                raw, state, Microseconds.Of(time), conditions.ToRaw(), minCorner, maxCorner, out float chance)
                .OrThrow(chance);

        /// <summary>
        /// An even set of shots as <see cref="Fire"/> might fire them, for the engine to cast as rays:
        /// the share that hit is the hit chance. Each takes <see cref="WeaponReading.PelletCount"/>
        /// elements in a row. <paramref name="aimError"/> is the shooter's own. It draws one word, and changes no
        /// state.
        /// </summary>
        public void FillTrials(
            WeaponState state, in Aim aim, TimeSpan time, Rng rng, Span<Direction3> pellets,
            in Conditions conditions = default, Spread? aimError = null) =>
            sct_weapon_fill_trials(
                raw, state, aim, Microseconds.Of(time), conditions.ToRaw(), aimError ?? Spread.None, rng, pellets)
                .OrThrow();

        private static ScattershotException? Parse(ReadOnlySpan<byte> utf8, out sct_weapon made)
        {
            Span<byte> message = stackalloc byte[WeaponFile.MessageBytes];
            return WeaponFile.Refusal(sct_weapon_from_json(out made, utf8, message), message);
        }
    }
}
