#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using Scattershot.Native;

namespace Scattershot
{
    // Weapons from several texts: a file with its parents, attachments, and rows of changes.
    public sealed unsafe partial class Weapon
    {
        /// <summary>The weapon of the file called <paramref name="name"/>, laid over those that it extends.</summary>
        /// <param name="name">A path, with either kind of slash between its folders.</param>
        /// <param name="read">
        /// Gives the text of each file that is needed, or null if there is none. <c>File.ReadAllText</c> will do.
        /// </param>
        public static Weapon FromFiles(string name, Func<string, string?> read) =>
            Load(name, read, out var made) is { } refusal ? throw refusal : new Weapon(made);

        /// <summary>The same, or false and what is wrong in which file. It lets the reader's exceptions pass.</summary>
        public static bool TryFromFiles(
            string name, Func<string, string?> read,
            [NotNullWhen(true)] out Weapon? weapon, [NotNullWhen(false)] out string? message) =>
            Accept(Load(name, read, out var made), made, out weapon, out message);

        /// <summary>
        /// A copy with up to 16 files laid over it, such as attachments. Their order does not matter, and
        /// two that give one setting conflict. The names are for messages.
        /// </summary>
        public Weapon Layered(params (string Name, string Json)[] layers) =>
            Lay(layers, out var made) is { } refusal ? throw refusal : new Weapon(made);

        /// <summary>The same, or false and what is wrong in which file.</summary>
        public bool TryLayered(
            (string Name, string Json)[] layers,
            [NotNullWhen(true)] out Weapon? weapon, [NotNullWhen(false)] out string? message) =>
            Accept(Lay(layers, out var made), made, out weapon, out message);

        /// <summary>
        /// A copy with some values changed, all at once, as by a spreadsheet's row. A name is a path, such as
        /// <c>bloom.max_scale</c>, <c>times.spread</c> or <c>modifiers.crouch.times.spread</c>. A value is
        /// written as in a file. An empty one changes nothing, and <c>"null"</c> is the default.
        /// </summary>
        public Weapon Edited(params (string Name, string Value)[] changes) =>
            Edit(changes, out var made) is { } refusal ? throw refusal : new Weapon(made);

        /// <summary>The same, or false and what is wrong.</summary>
        public bool TryEdited(
            (string Name, string Value)[] changes,
            [NotNullWhen(true)] out Weapon? weapon, [NotNullWhen(false)] out string? message) =>
            Accept(Edit(changes, out var made), made, out weapon, out message);

        private static bool Accept(
            ScattershotException? refusal, in sct_weapon made,
            [NotNullWhen(true)] out Weapon? weapon, [NotNullWhen(false)] out string? message)
        {
            (weapon, message) = (refusal == null ? new Weapon(made) : null, refusal?.Message);
            return refusal == null;
        }

        private static ScattershotException? Load(string name, Func<string, string?> read, out sct_weapon made) =>
            Drafts.Load(NativeMethods.sct_weapon_from_files, name, read, out made);

        private ScattershotException? Lay((string, string)[] layers, out sct_weapon made) =>
            Drafts.Lay(NativeMethods.sct_weapon_layer, raw, layers, out made);

        private ScattershotException? Edit((string, string)[] changes, out sct_weapon made) =>
            Drafts.Edit(NativeMethods.sct_weapon_edit, raw, changes, out made);
    }
}
