using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// One shot. The <see cref="Weapon"/> that fired it turns it into pellets, at any later time.
    /// </summary>
    public readonly partial struct Shot
    {
        /// <summary>How many pellets it has: the weapon's own count, unless a modifier changed it.</summary>
        public int PelletCount => (int)sct_shot_pellet_count(this);

        /// <summary>
        /// The part of its kick that <c>recoil.stays</c> keeps, in the units of the kicks. Add it to the
        /// player's yaw and pitch, or pass it to <see cref="Weapon.Turn"/>.
        /// </summary>
        public Vec2 AimChange => sct_shot_aim_change(this, out var change).OrThrow(change);
    }

    /// <summary>
    /// One shot. The <see cref="Weapon2"/> that fired it turns it into pellets, at any later time.
    /// </summary>
    public readonly partial struct Shot2
    {
        /// <summary>How many pellets it has: the weapon's own count, unless a modifier changed it.</summary>
        public int PelletCount => (int)sct_shot2_pellet_count(this);

        /// <summary>
        /// The part of its kick that <c>recoil.stays</c> keeps. Add it to the player's heading, or pass it to
        /// <see cref="Weapon2.Turn"/>.
        /// </summary>
        public Angle AimChange => Angle.FromRadians(sct_shot2_aim_change(this, out float change).OrThrow(change));
    }
}
