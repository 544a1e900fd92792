#nullable enable
using System;
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>
    /// Builds a 3D or 2D weapon's C struct from several texts. Each method gives the refusal, or null.
    /// </summary>
    internal static unsafe class Drafts
    {
        private const int Room = WeaponFile.MessageBytes;

        internal delegate int Loader<T>(T* made, byte* name, sct_file* files, nuint count, byte* message, nuint room)
            where T : unmanaged;

        internal delegate int Changer<T, TItem>(
            T* made, T* weapon, TItem* items, nuint count, byte* message, nuint room)
            where T : unmanaged
            where TItem : unmanaged;

        private delegate int InPlace<T>(T* weapon, byte* message)
            where T : unmanaged;

        internal static ScattershotException? Load<T>(
            Loader<T> load, string name, Func<string, string?> read, out T made)
            where T : unmanaged
        {
            var (path, lineage) = (NamedTexts.Terminated(name, nameof(name)), WeaponFile.Lineage(name, read));
            return Build(default, out made, (weapon, message) => lineage.AsFiles((files, count) =>
            {
                // Sound because the name is pinned for the call, and ends in a NUL.
                fixed (byte* pathAt = path)
                {
                    return load(weapon, pathAt, files, count, message, Room);
                }
            }));
        }

        internal static ScattershotException? Lay<T>(
            Changer<T, sct_file> lay, in T start, (string, string)[] layers, out T made)
            where T : unmanaged =>
            Build(start, out made, (weapon, message) => NamedTexts.OfFiles(layers, nameof(layers))
                .AsFiles((files, count) => lay(weapon, weapon, files, count, message, Room)));

        internal static ScattershotException? Edit<T>(
            Changer<T, sct_setting_change> edit, in T start, (string, string)[] changes, out T made)
            where T : unmanaged =>
            Build(start, out made, (weapon, message) => NamedTexts.OfChanges(changes)
                .AsChanges((list, count) => edit(weapon, weapon, list, count, message, Room)));

        private static ScattershotException? Build<T>(T weapon, out T made, InPlace<T> call)
            where T : unmanaged
        {
            Library.Load();
            byte* message = stackalloc byte[Room];
            // Sound because both are on this frame, which outlasts the call.
            var cause = (Cause)call(&weapon, message);
            made = weapon;
            return WeaponFile.Refusal(cause, new ReadOnlySpan<byte>(message, Room));
        }
    }
}
