#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// What one gun remembers, in 3D or 2D: its heat, its recoil and the game's inputs. It starts rested,
    /// with every input at 0. It is a class, so that passing it on cannot lose a shot's heat and recoil.
    /// Use it from one thread at a time.
    /// </summary>
    public sealed class WeaponState
    {
        private sct_weapon_state raw;

        /// <summary>The C struct itself, to pin for the raw declarations.</summary>
        public ref sct_weapon_state Raw => ref raw;

        /// <summary>When the last shot was fired, or <see cref="ShotTime.Never"/>.</summary>
        /// <exception cref="OverflowException">Another language gave it a time that no TimeSpan holds.</exception>
        public TimeSpan LastShotTime =>
            Microseconds.ToTime(sct_weapon_state_last_shot(this, out long time).OrThrow(time));

        /// <summary>
        /// When a shot, an input or an event last changed it, or <see cref="ShotTime.Never"/>. None can
        /// come before then.
        /// </summary>
        public TimeSpan LastChangeTime =>
            Microseconds.ToTime(sct_weapon_state_last_change(this, out long time).OrThrow(time));

        /// <summary>
        /// Moves it to another clock, as after loading a saved game. The moment that was
        /// <paramref name="oldTime"/> is now <paramref name="newTime"/>, and the gun goes on from there
        /// just as it would have. It fails if the old time is over a second before the last change.
        /// </summary>
        public void ChangeClock(TimeSpan oldTime, TimeSpan newTime) =>
            sct_weapon_state_change_clock(this, Microseconds.Of(oldTime), Microseconds.Of(newTime)).OrThrow();

        /// <summary>Makes it rested again, with every input at 0, whatever the time.</summary>
        public void Reset() => raw = default;

        /// <summary>A state that goes its own way from here.</summary>
        public WeaponState Copy() => new() { raw = raw };

        /// <summary>Takes the value of <paramref name="other"/>, without allocating: for rollback.</summary>
        public void CopyFrom(WeaponState other) => raw = Guard.NotNull(other, nameof(other)).raw;

        /// <summary>
        /// Writes bytes that any target and any later version can load, and gives their number.
        /// <see cref="Library.MaxSavedBytes"/> is enough room.
        /// </summary>
        public int Save(Span<byte> bytes) =>
            (int)sct_weapon_state_save(this, bytes, out nuint size).OrThrow(size);

        /// <summary>The state saved at the start of <paramref name="bytes"/>.</summary>
        public static WeaponState Load(ReadOnlySpan<byte> bytes) =>
            new() { raw = sct_weapon_state_load(out var made, bytes).OrThrow(made) };

        /// <summary>
        /// <see cref="Load"/>, giving false for bytes that are damaged, cut short or of another kind.
        /// </summary>
        public static bool TryLoad(ReadOnlySpan<byte> bytes, [NotNullWhen(true)] out WeaponState? state)
        {
            state = sct_weapon_state_load(out var made, bytes) == Cause.None ? new WeaponState { raw = made } : null;
            return state != null;
        }
    }
}
