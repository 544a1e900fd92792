using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Reflection.Emit;
using Scattershot;
using Scattershot.Native;

namespace Game
{
    // A public method that calls one C function, and the C parameter that each of its own stands for.
    internal sealed unsafe class Wrapper
    {
        private readonly ParameterInfo[] inC;
        // `this` comes first, if there is one.
        private readonly (Type Type, string Name, bool IsOut)[] parameters;
        private readonly int[] places;
        // The C parameter that takes the output, or -1 for C's result.
        private readonly int output;
        private readonly Func<object?[], object?> invoke;

        private Wrapper(MethodInfo method, MethodInfo function)
        {
            (Method, Function, inC) = (method, function, function.GetParameters());
            var own = method.GetParameters().Select(it => (Values.Pointee(it.ParameterType), it.Name!, it.IsOut));
            parameters = (method.IsStatic ? own : own.Prepend((method.DeclaringType!, "", false))).ToArray();

            // Names decide first, so that two numbers in the wrong order show. Then types, in order.
            var free = inC.Where(it => it.Name != "out" || parameters.Any(each => Values.IsSpan(each.Type))).ToList();
            places = Enumerable.Repeat(-1, parameters.Length).ToArray();
            Bind(free, (index, c) => Values.Plain(parameters[index].Name) == Values.Plain(c.Name!));
            Bind(free, (index, c) => Values.RawType(parameters[index].Type) == Values.Pointee(c.ParameterType));
            Bind(free, (_, c) => !c.ParameterType.IsPointer);
            output = inC.LastOrDefault(it => it.ParameterType.IsPointer && !places.Contains(it.Position))?.Position ?? -1;
            invoke = Compile();
        }

        public MethodInfo Method { get; }

        public MethodInfo Function { get; }

        // `Rekey` returns nothing, and the text of a cause is a string: other tests have those.
        public static IEnumerable<Wrapper> All() =>
            from type in typeof(Library).Assembly.GetExportedTypes()
            where type.Namespace == typeof(Library).Namespace
            from method in type.GetMethods(
                BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly)
            where method.Name != nameof(Rng.Rekey) && method.ReturnType != typeof(string)
            let called = FunctionsCalledBy(method).ToList()
            where called.Count == 1
            select new Wrapper(method, typeof(NativeMethods).GetMethod(called[0])!);

        public override string ToString() => $"{Method.DeclaringType!.Name}.{Method.Name}";

        // Calls it on C's arguments, and puts all that it gives where C would. False if a `Try` fails.
        public bool Call(IntPtr* given, IntPtr result)
        {
            var values = new object?[parameters.Length];
            for (int index = 0; index < values.Length; index++)
            {
                var (type, place) = (parameters[index].Type, places[index]);
                values[index] = place < 0 ? null
                    : Values.IsSpan(type) ? (given[place], (int)*(nuint*)given[place + 1])
                    : Values.Load(type, Values.Pointee(inC[place].ParameterType), given[place]);
            }
            object? value = invoke(values);
            if (Method.Name.StartsWith("Try", StringComparison.Ordinal))
            {
                if (!(bool)value!)
                {
                    return false;
                }
                int index = Array.FindIndex(parameters, it => it.IsOut);
                value = index < 0 ? null : values[index];
            }
            for (int index = 0; index < values.Length; index++)
            {
                if (values[index] is Rng or WeaponState && places[index] >= 0)
                {
                    Values.Store(values[index], typeof(void), given[places[index]]);
                }
            }
            if (output >= 0)
            {
                Values.Store(value, Values.Pointee(inC[output].ParameterType), given[output]);
            }
            else if (value != null)
            {
                Values.Store(value, Function.ReturnType, result);
            }
            return true;
        }

        private static IEnumerable<string> FunctionsCalledBy(MethodInfo method)
        {
            const byte DefinedMethod = 6;
            var calls = typeof(Library).Assembly.GetType("Scattershot.Native.Calls")!
                .GetMethods(BindingFlags.NonPublic | BindingFlags.Static);
            byte[] code = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            return from at in Enumerable.Range(0, Math.Max(code.Length - 4, 0))
                   where code[at] == OpCodes.Call.Value && code[at + 4] == DefinedMethod
                   join call in calls on BitConverter.ToInt32(code, at + 1) equals call.MetadataToken
                   select call.Name;
        }

        private static Span<T> AsSpan<T>(object pair)
        {
            var (start, length) = ((IntPtr, int))pair;
            return new Span<T>((void*)start, length);
        }

        private void Bind(List<ParameterInfo> free, Func<int, ParameterInfo, bool> fits)
        {
            for (int index = 0; index < places.Length; index++)
            {
                if (places[index] < 0 && !parameters[index].IsOut && free.Find(c => fits(index, c)) is { } found)
                {
                    places[index] = found.Position;
                    free.Remove(found);
                }
            }
        }

        // Reflection alone cannot pass a span. `out` values go back into the array.
        private Func<object?[], object?> Compile()
        {
            var array = Expression.Parameter(typeof(object?[]));
            Expression Slot(int index) => Expression.ArrayAccess(array, Expression.Constant(index));
            var outs = parameters.Where(it => it.IsOut).Select(it => Expression.Variable(it.Type)).ToList();
            var passed = parameters.Select((it, index) =>
                it.IsOut ? (Expression)outs[0]
                : Expression.Convert(
                    Values.IsSpan(it.Type)
                        ? Expression.Call(typeof(Wrapper), nameof(AsSpan), it.Type.GenericTypeArguments, Slot(index))
                        : Slot(index),
                    it.Type)).ToList();
            Expression call = Method.IsStatic
                ? Expression.Call(Method, passed)
                : Expression.Call(passed[0], Method, passed.Skip(1));
            var value = Expression.Variable(typeof(object));
            var steps = outs.Select(it => (Expression)Expression.Assign(
                    Slot(Array.FindIndex(parameters, each => each.IsOut)), Expression.Convert(it, typeof(object))))
                .Prepend(call.Type == typeof(void) ? call : Expression.Assign(value, Expression.Convert(call, typeof(object))))
                .Append(value);
            return Expression.Lambda<Func<object?[], object?>>(Expression.Block(outs.Append(value), steps), array).Compile();
        }
    }
}
