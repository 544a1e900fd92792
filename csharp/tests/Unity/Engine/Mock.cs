// As much of Unity as the package and the manual use.
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        // Unity has these, so they must make no call of ours ambiguous.
        public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);

        public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
    }

    public class Transform
    {
        public Vector3 position, forward = new(0, 0, 1), up = new(0, 1, 0);
    }

    public class TextAsset
    {
        public byte[] bytes = System.Array.Empty<byte>();
    }

    public class MonoBehaviour
    {
        public Transform transform = new();
    }

    public struct Ray
    {
        public Vector3 origin, direction;

        public Ray(Vector3 origin, Vector3 direction) => (this.origin, this.direction) = (origin, direction);
    }
}
