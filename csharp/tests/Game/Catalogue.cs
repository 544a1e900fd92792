using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using Scattershot;

namespace Game
{
    // The calls of tests/catalogue, through ../catalogue.c.
    internal static unsafe class Catalogue
    {
        private const string Name = "catalogue";
        private const int ResultWords = 128;

        // Makes a call. Each of `arguments` is the pointer to pass, or points to the value to pass.
        public delegate void Caller(IntPtr* arguments, IntPtr result);

        public static (Cause Status, ulong Digest) InC(string function, uint round, bool isPacked) =>
            Run(function, round, isPacked, (_, result) => catalogue_call(result));

        public static (Cause Status, ulong Digest) Run(string function, uint round, bool isPacked, Caller call)
        {
            ulong* result = stackalloc ulong[ResultWords];
            *result = 0;
            call(catalogue_prepare(Encoding.UTF8.GetBytes(function + "\0"), round, isPacked ? 1 : 0), (IntPtr)result);
            ulong digest = catalogue_digest((IntPtr)result, out int status);
            return ((Cause)status, digest);
        }

        public static IEnumerable<uint> Rounds(MethodInfo function) =>
            Enumerable.Range(0, function.GetParameters().Length > 0 ? 32 : 1).Select(round => (uint)round);

        public static object Read(Type type, IntPtr place) => Generic(nameof(ReadAs), type, place)!;

        public static void Write(object value, IntPtr place) => Generic(nameof(WriteAs), value.GetType(), value, place);

        private static object? Generic(string method, Type type, params object[] arguments) =>
            typeof(Catalogue).GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static)!
                .MakeGenericMethod(type).Invoke(null, arguments);

        private static T ReadAs<T>(IntPtr place)
            where T : unmanaged => *(T*)place;

        private static void WriteAs<T>(T value, IntPtr place)
            where T : unmanaged => *(T*)place = value;

        [DllImport(Name)]
        private static extern IntPtr* catalogue_prepare(byte[] name, uint round, int isPacked);

        [DllImport(Name)]
        private static extern void catalogue_call(IntPtr result);

        [DllImport(Name)]
        private static extern ulong catalogue_digest(IntPtr result, out int status);
    }
}
