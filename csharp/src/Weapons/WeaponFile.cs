#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// The text of weapon files. A weapon holds only numbers, so an editor changes this instead, and
    /// keeps the name, notes, units and layout.
    /// </summary>
    /// <remarks>
    /// A name is a setting's, such as <c>bloom.max_scale</c>, a key of the header, such as <c>notes</c>,
    /// or the path of any part of a value, such as <c>kicks[3].size</c>.
    /// </remarks>
    public static unsafe class WeaponFile
    {
        internal const int MessageBytes = (int)NativeMethods.SCT_MAX_MESSAGE_BYTES;

        internal delegate Cause Writer(Span<byte> text, out nuint size);

        private delegate int Call(byte* file, nuint fileSize, byte* text, nuint capacity, nuint* size, byte* message);

        /// <summary>
        /// A 3D weapon's file with some values changed, all at once. Everything else stays as it is, and
        /// what is added follows the file's indentation and line endings.
        /// </summary>
        /// <remarks>
        /// A value is written as in a file, where quotes round the whole of it may be left out. An empty
        /// one changes nothing, and <c>"null"</c> removes the key. The name and the notes are plain text,
        /// and are removed if they are empty. It throws if the new text would not load, or if a bare
        /// number would replace one with a unit.
        /// </remarks>
        public static string Edit(string json, params (string Name, string Value)[] changes) =>
            Edited(json, changes, is2D: false);

        /// <summary>The same, for a 2D weapon's file.</summary>
        public static string Edit2(string json, params (string Name, string Value)[] changes) =>
            Edited(json, changes, is2D: true);

        /// <summary>
        /// A value as the file writes it, and as <see cref="Edit"/> takes it, in 3D or 2D. It is empty if
        /// the file leaves it out. The name and the notes come as plain text.
        /// </summary>
        public static string Get(string json, string name)
        {
            byte[] key = Terminated(name, nameof(name));
            return Answer(json, (file, fileSize, text, capacity, size, message) =>
            {
                // Sound because the name is pinned for the call, and ends in a NUL.
                fixed (byte* keyAt = key)
                {
                    return NativeMethods.sct_weapon_file_get(
                        file, fileSize, keyAt, text, capacity, size, message, MessageBytes);
                }
            });
        }

        internal static byte[] Utf8(string json) => Encoding.UTF8.GetBytes(Guard.NotNull(json, nameof(json)));

        /// <summary>What a reader said, or null if it succeeded.</summary>
        internal static ScattershotException? Refusal(Cause cause, ReadOnlySpan<byte> message) =>
            cause == Cause.None ? null : new(cause, Encoding.UTF8.GetString(message[..message.IndexOf((byte)0)]));

        internal static string Write(Writer write)
        {
            // With no room it fails, but gives the length.
            _ = write(default, out nuint size);
            var text = new byte[size + 1];
            write(text, out size).OrThrow();
            return Encoding.UTF8.GetString(text, 0, (int)size);
        }

        private static byte[] Terminated(string text, string parameter) =>
            Guard.NotNull(text, parameter).Contains('\0')
                ? throw new ArgumentException("A name or a value cannot hold a NUL character.", parameter)
                : Encoding.UTF8.GetBytes(text + '\0');

        private static string Edited(string json, (string Name, string Value)[] changes, bool is2D)
        {
            var strings = new List<byte>();
            var starts = new List<int>();
            foreach (var (name, value) in Guard.NotNull(changes, nameof(changes)))
            {
                foreach (string each in new[] { name, value })
                {
                    starts.Add(strings.Count);
                    strings.AddRange(Terminated(each, nameof(changes)));
                }
            }
            var (bytes, list) = (strings.ToArray(), new sct_setting_change[changes.Length]);
            nuint count = (nuint)list.Length;
            return Answer(json, (file, fileSize, text, capacity, size, message) =>
            {
                // Sound because both arrays are pinned for the call, and each string ends in a NUL.
                fixed (byte* first = bytes)
                fixed (sct_setting_change* all = list)
                {
                    for (int index = 0; index < list.Length; index++)
                    {
                        all[index].name = first + starts[2 * index];
                        all[index].text = first + starts[2 * index + 1];
                    }
                    return is2D
                        ? NativeMethods.sct_weapon2_file_edit(
                            file, fileSize, all, count, text, capacity, size, message, MessageBytes)
                        : NativeMethods.sct_weapon_file_edit(
                            file, fileSize, all, count, text, capacity, size, message, MessageBytes);
                }
            });
        }

        private static string Answer(string json, Call call)
        {
            Library.Load();
            var (file, message) = (Utf8(json), new byte[MessageBytes]);
            return Write((Span<byte> text, out nuint size) =>
            {
                nuint length = 0;
                Cause cause;
                // Sound because each buffer is pinned for the call, and goes with its own length.
                fixed (byte* fileAt = file, textAt = &MemoryMarshal.GetReference(text), messageAt = message)
                {
                    cause = (Cause)call(fileAt, (nuint)file.Length, textAt, (nuint)text.Length, &length, messageAt);
                }
                size = length;
                return cause != Cause.TooShort && Refusal(cause, message) is { } refusal ? throw refusal : cause;
            });
        }
    }
}
