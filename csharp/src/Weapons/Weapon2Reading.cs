namespace Scattershot
{
    /// <summary>
    /// How a 2D shot fired at some moment would go: for the camera, the crosshair and hit chances.
    /// </summary>
    public readonly partial struct Weapon2Reading
    {
        /// <summary>The shared error, after bloom and the conditions.</summary>
        public Fan Spread => new(ToRaw().spread);

        /// <summary>Each pellet's own spread, times <see cref="PelletScale"/>.</summary>
        public Fan PelletSpread => new(ToRaw().pellet_spread);

        /// <summary>The factor on the pellets' spread and table.</summary>
        public float PelletScale => ToRaw().pellet_scale;

        /// <summary>How many pellets the shot has.</summary>
        public int PelletCount => (int)ToRaw().pellet_count;

        /// <summary>From 0 to 1.</summary>
        public float Heat => ToRaw().heat;

        /// <summary>The angle from the aim about which the shot scatters.</summary>
        public Angle Recoil => Angle.FromRadians(ToRaw().recoil_rad);
    }
}
