using System;
using System.Runtime.InteropServices;
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// A value for each of many shooters. Assign it an array or a span, which it only views, or one
    /// value for all. The default value is not in use.
    /// </summary>
    public readonly ref struct Column<T>
        where T : unmanaged
    {
        internal readonly T shared;
        private readonly ReadOnlySpan<T> each;
        private readonly Kind kind;

        private Column(Kind kind, ReadOnlySpan<T> each, T shared)
        {
            this.kind = kind;
            this.each = each;
            this.shared = shared;
        }

        private enum Kind
        {
            Unused,
            Shared,
            Each,
        }

        internal ref T First => ref MemoryMarshal.GetReference(each);

        /// <summary>One value for all.</summary>
        public static implicit operator Column<T>(T forAll) => new(Kind.Shared, default, forAll);

        /// <summary>A value for each.</summary>
        public static implicit operator Column<T>(ReadOnlySpan<T> each) => new(Kind.Each, each, default);

        /// <summary>A value for each.</summary>
        public static implicit operator Column<T>(Span<T> each) => (ReadOnlySpan<T>)each;

        /// <summary>A value for each. Null is empty.</summary>
        public static implicit operator Column<T>(T[] each) => new ReadOnlySpan<T>(each);

        /// <summary>
        /// The column's pointer and stride for C, given where its two fields are pinned. Sound because
        /// it reads through neither, and refuses a span that C would overrun.
        /// </summary>
        internal unsafe T* Describe(T* pinnedEach, T* pinnedShared, int count, out nuint stride)
        {
            if (kind == Kind.Each && each.Length != count)
            {
                throw Cause.LengthMismatch.ToException();
            }
            // An empty span may pin as null, which C would take for a missing column.
            stride = each.IsEmpty ? NativeMethods.SCT_SHARED : (nuint)sizeof(T);
            return kind == Kind.Unused ? null : each.IsEmpty ? pinnedShared : pinnedEach;
        }
    }
}
