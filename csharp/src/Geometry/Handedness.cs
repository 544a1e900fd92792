using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// Which way is right. No call has a default, because the wrong one mirrors recoil, and a server
    /// must use its clients'.
    /// </summary>
    public enum Handedness
    {
        /// <summary>Right is forward x up, as in Godot and MonoGame.</summary>
        Right = (int)NativeMethods.SCT_RIGHT_HANDED,

        /// <summary>Right is up x forward, as in Unity.</summary>
        Left = (int)NativeMethods.SCT_LEFT_HANDED,
    }
}
