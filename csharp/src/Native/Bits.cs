using System;
using System.Runtime.InteropServices;

namespace Scattershot.Native
{
    /// <summary>
    /// Compares C structs. The runtime's own comparison sees only the start of a fixed array.
    /// </summary>
    internal static class Bits
    {
        internal static bool AreEqual<T>(T left, T right)
            where T : unmanaged => Words(ref left).SequenceEqual(Words(ref right));

        internal static int Hash<T>(T value)
            where T : unmanaged
        {
            var hash = default(HashCode);
            foreach (int word in Words(ref value))
            {
                hash.Add(word);
            }
            return hash.ToHashCode();
        }

        private static Span<int> Words<T>(ref T value)
            where T : unmanaged => MemoryMarshal.Cast<T, int>(MemoryMarshal.CreateSpan(ref value, 1));
    }
}
