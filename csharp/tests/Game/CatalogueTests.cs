using System;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;
using Scattershot;
using Scattershot.Native;

namespace Game
{
    // C# gives C's bits. Nothing here lists a function: reflection finds them.
    internal static unsafe class CatalogueTests
    {
        // A wrapper's name may have these words without its C function's having them.
        private static readonly string[] OwnWords = { "Try", "Make", "Next", "Word", "Sample", "Time" };

        public static void EveryDeclarationGivesTheBitsOfC()
        {
            var functions = typeof(NativeMethods).GetMethods(BindingFlags.Public | BindingFlags.Static)
                .Where(function => function.ReturnType != typeof(void));
            foreach (var function in functions)
            {
                var call = CallerOf(function);
                foreach (uint round in Catalogue.Rounds(function))
                {
                    var ours = Catalogue.Run(function.Name, round, false, call);
                    Check.That(ours == Catalogue.InC(function.Name, round, false), $"{function.Name}, round {round}");
                }
            }
        }

        public static void EveryWrapperGivesTheBitsOfC()
        {
            var wrappers = Wrapper.All().ToList();
            Check.That(wrappers.Count > 150, $"only {wrappers.Count} wrappers were found");
            foreach (var wrapper in wrappers)
            {
                int accepted = Catalogue.Rounds(wrapper.Function).Count(round => IsAcceptedAlike(wrapper, round));
                Check.That(accepted > 0, $"{wrapper} never succeeds");
            }
        }

        // The test above asks a wrapper which function it calls, so this one checks that choice.
        public static void EveryWrapperIsNamedAfterItsFunction()
        {
            foreach (var group in Wrapper.All().GroupBy(wrapper => wrapper.Function.Name))
            {
                var names = group.Select(wrapper => string.Join(".*", WordsOf(wrapper.Method))).Distinct().ToList();
                Check.That(
                    names.Count == 1 && Regex.IsMatch(group.Key, names[0], RegexOptions.IgnoreCase),
                    $"{group.Key} is called by {string.Join(" and ", group)}");
            }
        }

        // These call no one function themselves.
        public static void AimsAndOppositesAgreeWithTheWrappers()
        {
            var (origin, ahead, roll) = (default(Point3), new Vec3(1, 0.3f, -3), new Vec3(1, 5, 0));
            foreach (var hand in new[] { Handedness.Right, Handedness.Left })
            {
                Check.Equal(Aim.Between(origin, origin + ahead, roll, hand), Aim.Make(ahead, roll, hand));
            }
            Check.Equal(ahead * -1, -ahead);
            Check.Equal(new Vec2(-3, 1), -new Vec2(3, -1));
            Check.Equal(Direction3.Make(-ahead), -Direction3.Make(ahead));
            Check.Equal(Direction2.Make(new Vec2(-3, 1)), -Direction2.Make(new Vec2(3, -1)));
            Check.Equal(Angle.FromDegrees(-20), -Angle.FromDegrees(20));
        }

        // An ordinary call, as a game would make it. Mono's reflection mishandles structs of floats.
        private static Catalogue.Caller CallerOf(MethodInfo function)
        {
            var method = new DynamicMethod(function.Name, null, new[] { typeof(IntPtr*), typeof(IntPtr) }, true);
            var code = method.GetILGenerator();
            code.Emit(OpCodes.Ldarg_1);
            foreach (var parameter in function.GetParameters())
            {
                code.Emit(OpCodes.Ldarg_0);
                code.Emit(OpCodes.Ldc_I4, parameter.Position * IntPtr.Size);
                code.Emit(OpCodes.Add);
                code.Emit(OpCodes.Ldind_I);
                if (!parameter.ParameterType.IsPointer)
                {
                    code.Emit(OpCodes.Ldobj, parameter.ParameterType);
                }
            }
            code.Emit(OpCodes.Call, function);
            code.Emit(OpCodes.Stobj, function.ReturnType.IsPointer ? typeof(IntPtr) : function.ReturnType);
            code.Emit(OpCodes.Ret);
            return (Catalogue.Caller)method.CreateDelegate(typeof(Catalogue.Caller));
        }

        private static bool IsAcceptedAlike(Wrapper wrapper, uint round)
        {
            var (name, what) = (wrapper.Function.Name, $"{wrapper}, round {round}");
            var expected = Catalogue.InC(name, round, true);
            try
            {
                bool succeeds = false;
                var found = Catalogue.Run(name, round, true, (given, result) => succeeds = wrapper.Call(given, result));
                Check.That(succeeds ? found == expected : expected.Status != Cause.None, what);
                return succeeds;
            }
            catch (ScattershotException refusal)
            {
                Check.That(refusal.Cause == expected.Status, $"{what}: {refusal.Cause}");
            }
            catch (OverflowException)
            {
                // C takes times and counts that a TimeSpan or an int cannot hold.
            }
            return false;
        }

        private static string[] WordsOf(MethodInfo method) =>
            method.Name.StartsWith("op_", StringComparison.Ordinal)
                ? Array.Empty<string>()
                : Regex.Matches(method.Name, "[A-Z][a-z]*").Select(word => word.Value).Except(OwnWords).ToArray();
    }
}
