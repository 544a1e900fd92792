#nullable enable
using System;
using System.Text;
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>The text of weapon files, on its way to and from C.</summary>
    internal static class WeaponFile
    {
        internal const int MessageBytes = (int)NativeMethods.SCT_MAX_MESSAGE_BYTES;

        internal delegate Cause Writer(Span<byte> text, out nuint size);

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
    }
}
