using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Scattershot.Native;

namespace Game
{
    // interface.txt has the layouts that the header makes every C compiler confirm.
    internal static class LayoutTests
    {
        private static IEnumerable<Type> Structs => typeof(NativeMethods).Assembly.GetExportedTypes()
            .Where(type => type.Name.StartsWith("sct_", StringComparison.Ordinal));

        public static void EveryStructHasTheSizeOfC()
        {
            var sizes = Rows(@"^struct (\w+) has size (\d+)/(\d+)");
            Check.Equal(Sorted(sizes.Select(row => row[1].Value)), Sorted(Structs.Select(type => type.Name)));
            sizes.ForEach(row => Check.That(Bytes(row) == Marshal.SizeOf(Struct(row)), row[0].Value));
        }

        public static void EveryFieldHasTheOffsetOfC()
        {
            var fields = Rows(@"^struct (\w+) holds .*?(\w+)(?:\[\w+\])? at (\d+)/(\d+)");
            Check.That(fields.Count > Structs.Count());
            foreach (var row in fields)
            {
                // An array of structs is a field for each element.
                var field = Struct(row).GetField(row[2].Value) ?? Struct(row).GetField(row[2].Value + "_0")!;
                Check.That(Bytes(row) == (int)Marshal.OffsetOf(Struct(row), field.Name), row[0].Value);
            }
        }

        public static void EveryFunctionIsDeclared()
        {
            var declared = typeof(NativeMethods).GetMethods(BindingFlags.Public | BindingFlags.Static);
            var exported = Rows(@"^function (\w+)").Select(row => row[1].Value);
            Check.Equal(Sorted(exported), Sorted(declared.Select(function => function.Name)));
        }

        // Unity needs this, and only a blittable struct can be pinned on Mono.
        public static void EveryStructIsBlittable()
        {
            foreach (var type in Structs)
            {
                var pinned = GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned);
                Check.That(pinned.AddrOfPinnedObject() != IntPtr.Zero, type.Name);
                pinned.Free();
            }
        }

        private static List<GroupCollection> Rows(string pattern) =>
            Regex.Matches(File.ReadAllText("interface.txt"), pattern, RegexOptions.Multiline)
                .Select(match => match.Groups).ToList();

        private static Type Struct(GroupCollection row) => Structs.Single(type => type.Name == row[1].Value);

        private static int Bytes(GroupCollection row) =>
            int.Parse(row[row.Count - (IntPtr.Size == 8 ? 2 : 1)].Value, CultureInfo.InvariantCulture);

        private static string Sorted(IEnumerable<string> names) =>
            string.Join(" ", names.OrderBy(name => name, StringComparer.Ordinal));
    }
}
