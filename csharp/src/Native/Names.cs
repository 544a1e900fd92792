#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Scattershot.Native
{
    /// <summary>The names of inputs, modifiers and events, to and from C.</summary>
    internal static unsafe class Names
    {
        /// <summary>What <see cref="Encode"/> needs. A char takes up to three bytes.</summary>
        internal const int Room = 3 * MaxBytes;

        private const int MaxBytes = (int)NativeMethods.SCT_MAX_NAME_BYTES;

        /// <summary>Allocates nothing. An impossible name becomes the empty one, which no weapon has.</summary>
        internal static void Encode(string name, byte* room)
        {
            bool isPossible = Guard.NotNull(name, nameof(name)).Length < MaxBytes && !name.Contains('\0');
            // Sound because the string is pinned, and its bytes and a NUL fit in the room.
            fixed (char* chars = name)
            {
                room[isPossible ? Encoding.UTF8.GetBytes(chars, name.Length, room, Room - 1) : 0] = 0;
            }
        }

        // Sound because each is a copy on the stack, and the library ends every name with a NUL.
        internal static string Of(sct_input_info info) => Marshal.PtrToStringUTF8((IntPtr)info.name)!;

        internal static string Of(sct_event_info info) => Marshal.PtrToStringUTF8((IntPtr)info.name)!;

        internal static IReadOnlyList<T> List<T>(nuint count, Func<nuint, T> item)
        {
            var items = new T[count];
            for (int index = 0; index < items.Length; index++)
            {
                items[index] = item((nuint)index);
            }
            return Array.AsReadOnly(items);
        }
    }
}
