namespace Scattershot
{
    /// <summary>
    /// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
    /// </summary>
    public readonly partial struct WeaponReading
    {
        /// <summary>The shared error, after bloom and the conditions.</summary>
        public Spread Spread => new(ToRaw().spread);

        /// <summary>Each pellet's own spread, times <see cref="PelletScale"/>.</summary>
        public Spread PelletSpread => new(ToRaw().pellet_spread);

        /// <summary>The factor on the pellets' spread and table.</summary>
        public float PelletScale => ToRaw().pellet_scale;

        /// <summary>How many pellets the shot has.</summary>
        public int PelletCount => (int)ToRaw().pellet_count;

        /// <summary>From 0 to 1.</summary>
        public float Heat => ToRaw().heat;

        /// <summary>
        /// How far from the aim the shot's group is: an offset, or with <c>recoil_angles</c>, radians to the
        /// right and up. <see cref="Weapon.View"/> turns an aim by it.
        /// </summary>
        public Vec2 Recoil => new(ToRaw().recoil);
    }
}
