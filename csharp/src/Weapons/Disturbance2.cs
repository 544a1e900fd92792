using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// Landing, being hit, turning or drawing the weapon in a 2D game. The default value adds nothing.
    /// </summary>
    public struct Disturbance2
    {
        /// <summary>From -1 to 1. It is added to the heat, which stays within 0 to 1.</summary>
        public float Heat { get; set; }

        /// <summary>The heat is then raised to at least this, from 0 to 1.</summary>
        public float MinHeat { get; set; }

        /// <summary>Added to the recoil as a shot's kick would be: from -pi to pi.</summary>
        public Angle Kick { get; set; }

        /// <summary>The C struct, for the raw declarations.</summary>
        public readonly sct_disturbance2 ToRaw() =>
            new() { heat = Heat, min_heat = MinHeat, kick_rad = Kick.Radians };
    }
}
