using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Scattershot;

namespace Game
{
    // Between the values of the C# layer and the C values that they stand for.
    internal static unsafe class Values
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        private const long TicksPerMicrosecond = 10;

        // A name as both languages have it: `halfAngle` is `half_angle_rad`.
        public static string Plain(string name) => Regex.Replace(name, "_(rad|us)$|_", "").ToUpperInvariant();

        public static Type Pointee(Type type) => type.GetElementType() ?? type;

        public static bool IsSpan(Type type) => type.IsByRefLike;

        public static Type RawType(Type type) =>
            IsSpan(type) ? RawType(type.GenericTypeArguments[0])
            : Nullable.GetUnderlyingType(type) is { } optional ? RawType(optional)
            : type == typeof(Angle) ? typeof(float)
            : type.GetField("raw", Own)?.FieldType ?? type.GetMethod("ToRaw")?.ReturnType ?? type;

        public static object Load(Type type, Type inC, IntPtr place)
        {
            if (place == IntPtr.Zero)
            {
                return Activator.CreateInstance(type)!;
            }
            if (type == typeof(string))
            {
                return Marshal.PtrToStringUTF8(place)!;
            }
            type = Nullable.GetUnderlyingType(type) ?? type;
            object raw = Catalogue.Read(inC, place);
            if (type == typeof(TimeSpan))
            {
                return TimeSpan.FromTicks(checked((long)raw * TicksPerMicrosecond));
            }
            if (type == typeof(Handedness))
            {
                return (uint)raw == Scattershot.Native.NativeMethods.SCT_LEFT_HANDED ? Handedness.Left : Handedness.Right;
            }
            if (type == typeof(int) || type == typeof(bool))
            {
                return Convert.ChangeType(raw is nuint size ? (ulong)size : raw, type, CultureInfo.InvariantCulture);
            }
            if (type.GetConstructor(Own, null, new[] { type.IsClass ? inC.MakeByRefType() : inC }, null) is { } fromRaw)
            {
                return fromRaw.Invoke(new[] { raw });
            }
            if (type == typeof(WeaponState))
            {
                return new WeaponState { Raw = (Scattershot.Native.sct_weapon_state)raw };
            }
            if (type.GetField("raw", Own) != null || type.GetMethod("ToRaw") == null)
            {
                return Catalogue.Read(type, place);
            }
            object value = Activator.CreateInstance(type)!;
            foreach (var property in type.GetProperties())
            {
                property.SetValue(value, Catalogue.Read(property.PropertyType, FieldFor(property, inC, place)!.Value));
            }
            return value;
        }

        public static void Store(object? value, Type inC, IntPtr place)
        {
            object raw = value switch
            {
                TimeSpan time when time == ShotTime.Never => long.MinValue,
                TimeSpan time => time.Ticks / TicksPerMicrosecond,
                int size when inC == typeof(nuint) => (nuint)size,
                _ => Unwrapped(value!),
            };
            Catalogue.Write(raw, place);

            // A property that is named after a field is written over it, so that a wrong one shows.
            foreach (var property in value?.GetType().GetProperties() ?? Array.Empty<PropertyInfo>())
            {
                if (FieldFor(property, raw.GetType(), place) is { } field)
                {
                    Catalogue.Write(Unwrapped(property.GetValue(value)!), field);
                }
            }
        }

        private static object Unwrapped(object value) => value.GetType().GetField("raw", Own)?.GetValue(value) ?? value;

        private static IntPtr? FieldFor(PropertyInfo property, Type inC, IntPtr place) =>
            inC.GetFields(BindingFlags.Instance | BindingFlags.Public).FirstOrDefault(it => Plain(it.Name) == Plain(property.Name)) is { } field
                ? place + (int)Marshal.OffsetOf(inC, field.Name)
                : null;
    }
}
