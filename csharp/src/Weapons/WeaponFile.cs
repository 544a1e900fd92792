#nullable enable
using System;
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

        private delegate int Call(byte* text, nuint capacity, nuint* size, byte* message);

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
            var (key, file) = (NamedTexts.Terminated(name, nameof(name)), Utf8(json));
            return Answer((text, capacity, size, message) =>
            {
                // Sound because both are pinned for the call, and the name ends in a NUL.
                fixed (byte* fileAt = file, keyAt = key)
                {
                    return NativeMethods.sct_weapon_file_get(
                        fileAt, (nuint)file.Length, keyAt, text, capacity, size, message, MessageBytes);
                }
            });
        }

        /// <summary>
        /// The value at <paramref name="key"/>, such as <c>game.damage</c>, in the file called
        /// <paramref name="name"/> or else in the nearest one that it extends. Text comes with no quotes. If
        /// none has it, a setting is empty and any other key is refused.
        /// <paramref name="read"/> is as for <see cref="Weapon.FromFiles"/>.
        /// </summary>
        public static string GetInherited(string name, Func<string, string?> read, string key)
        {
            var (path, wanted) = (NamedTexts.Terminated(name, nameof(name)), NamedTexts.Terminated(key, nameof(key)));
            var lineage = Lineage(name, read);
            return Answer((text, capacity, size, message) => lineage.AsFiles((files, count) =>
            {
                // Sound because both are pinned for the call, and end in a NUL.
                fixed (byte* pathAt = path, keyAt = wanted)
                {
                    return NativeMethods.sct_weapon_files_get(
                        pathAt, files, count, keyAt, text, capacity, size, message, MessageBytes);
                }
            }));
        }

        /// <summary>The same for a plain number, whatever the culture. Any other value is refused.</summary>
        public static double GetInheritedNumber(string name, Func<string, string?> read, string key)
        {
            var (path, wanted) = (NamedTexts.Terminated(name, nameof(name)), NamedTexts.Terminated(key, nameof(key)));
            var (lineage, number, message) = (Lineage(name, read), new double[1], new byte[MessageBytes]);
            Library.Load();
            var cause = (Cause)lineage.AsFiles((files, count) =>
            {
                // Sound because all are pinned for the call, and both names end in a NUL.
                fixed (byte* pathAt = path, keyAt = wanted, messageAt = message)
                fixed (double* numberAt = number)
                {
                    return NativeMethods.sct_weapon_files_get_number(
                        pathAt, files, count, keyAt, numberAt, messageAt, MessageBytes);
                }
            });
            return Refusal(cause, message) is { } refusal ? throw refusal : number[0];
        }

        /// <summary>
        /// The path of the file that the one called <paramref name="name"/> extends, or null if there is none.
        /// A game that fetches its files in the background can find them all with this first.
        /// </summary>
        public static string? Parent(string name, string json) =>
            FindParent(name, json, out string? parent) is { } refusal ? throw refusal : parent;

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

        /// <summary>A file and its parents, as far as they can be found. The library then says what is wrong.</summary>
        internal static NamedTexts Lineage(string name, Func<string, string?> read)
        {
            Guard.NotNull(read, nameof(read));
            var files = new NamedTexts();
            // One too many lets it tell a long chain from a missing file.
            for (string? next = name; next != null && files.Count <= (int)NativeMethods.SCT_MAX_LINEAGE;)
            {
                if (read(next) is not { } json)
                {
                    break;
                }
                files.Add(next, json, nameof(name));
                _ = FindParent(next, json, out next);
            }
            return files;
        }

        private static ScattershotException? FindParent(string name, string json, out string? parent)
        {
            var file = new NamedTexts();
            file.Add(name, Guard.NotNull(json, nameof(json)), nameof(name));
            var refusal = Ask(out string path, (text, capacity, size, message) => file.AsFiles((only, _) =>
                NativeMethods.sct_weapon_file_parent(only, text, capacity, size, message, MessageBytes)));
            parent = path.Length > 0 ? path : null;
            return refusal;
        }

        private static string Edited(string json, (string Name, string Value)[] changes, bool is2D)
        {
            var (list, file) = (NamedTexts.OfChanges(changes), Utf8(json));
            return Answer((text, capacity, size, message) => list.AsChanges((all, count) =>
            {
                // Sound because the file is pinned for the call, and goes with its own length.
                fixed (byte* fileAt = file)
                {
                    return is2D
                        ? NativeMethods.sct_weapon2_file_edit(
                            fileAt, (nuint)file.Length, all, count, text, capacity, size, message, MessageBytes)
                        : NativeMethods.sct_weapon_file_edit(
                            fileAt, (nuint)file.Length, all, count, text, capacity, size, message, MessageBytes);
                }
            }));
        }

        private static string Answer(Call call) => Ask(out string answer, call) is { } refusal ? throw refusal : answer;

        /// <summary>Gives the refusal, or null. The first try has no room, and gives the length.</summary>
        private static ScattershotException? Ask(out string answer, Call call)
        {
            Library.Load();
            byte* message = stackalloc byte[MessageBytes];
            nuint size = 0;
            answer = "";
            // Sound because each buffer is pinned or on this frame, and goes with its own length.
            var cause = (Cause)call(null, 0, &size, message);
            if (cause == Cause.TooShort)
            {
                fixed (byte* text = new byte[size + 1])
                {
                    cause = (Cause)call(text, size + 1, &size, message);
                    answer = cause == Cause.None ? Encoding.UTF8.GetString(text, (int)size) : "";
                }
            }
            return Refusal(cause, new ReadOnlySpan<byte>(message, MessageBytes));
        }
    }
}
