#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Scattershot.Native
{
    /// <summary>A list of files or of changes, in UTF-8, to lend to C.</summary>
    internal sealed unsafe class NamedTexts
    {
        private readonly List<byte> bytes = new();
        private readonly List<(int Name, int Text, int Size)> places = new();

        /// <summary>A call that may read the list until it returns.</summary>
        internal delegate int Borrower<T>(T* items, nuint count)
            where T : unmanaged;

        private delegate T Item<T>(byte* name, byte* text, nuint size);

        internal int Count => places.Count;

        internal static byte[] Terminated(string text, string parameter) =>
            Encoding.UTF8.GetBytes(WithoutNul(text, parameter) + '\0');

        internal static NamedTexts OfFiles((string, string)[] files, string parameter)
        {
            var all = new NamedTexts();
            foreach (var (name, text) in Guard.NotNull(files, parameter))
            {
                all.Add(name, text, parameter);
            }
            return all;
        }

        internal static NamedTexts OfChanges((string, string)[] changes)
        {
            var all = new NamedTexts();
            foreach (var (name, value) in Guard.NotNull(changes, nameof(changes)))
            {
                all.Add(name, WithoutNul(value, nameof(changes)), nameof(changes));
            }
            return all;
        }

        internal void Add(string name, string text, string parameter)
        {
            int start = bytes.Count;
            bytes.AddRange(Terminated(name, parameter));
            byte[] utf8 = Encoding.UTF8.GetBytes(Guard.NotNull(text, parameter));
            places.Add((start, bytes.Count, utf8.Length));
            bytes.AddRange(utf8);
            bytes.Add(0);
        }

        internal int AsFiles(Borrower<sct_file> call) =>
            Lend(call, (name, text, size) => new sct_file { name = name, text = text, size = size });

        internal int AsChanges(Borrower<sct_setting_change> call) =>
            Lend(call, (name, text, _) => new sct_setting_change { name = name, text = text });

        private static string WithoutNul(string text, string parameter) =>
            Guard.NotNull(text, parameter).Contains('\0')
                ? throw new ArgumentException("A name or a value cannot hold a NUL character.", parameter)
                : text;

        private int Lend<T>(Borrower<T> call, Item<T> item)
            where T : unmanaged
        {
            // Sound because both arrays are pinned for the call, and each string ends in a NUL.
            fixed (byte* first = bytes.ToArray())
            fixed (T* items = new T[Count])
            {
                for (int index = 0; index < Count; index++)
                {
                    var (name, text, size) = places[index];
                    items[index] = item(first + name, first + text, (nuint)size);
                }
                return call(items, (nuint)Count);
            }
        }
    }
}
