namespace Scattershot
{
    /// <summary>
    /// Which way is right. There is no default, and zero is refused, because the wrong one mirrors
    /// recoil, and a server must use its clients'.
    /// </summary>
    public enum Handedness
    {
        /// <summary>Right is up x forward, as in Unity.</summary>
        Left = 1,

        /// <summary>Right is forward x up, as in Godot and MonoGame.</summary>
        Right = 2,
    }
}
