using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>A rotation of unit length, with the scalar part last.</summary>
    public readonly partial struct Quat
    {
        /// <summary><paramref name="vector"/>, turned by this rotation.</summary>
        public Vec3 Rotate(Vec3 vector) => sct_quat_rotate(Guard.Built(this), vector);
    }
}
