using System;
using System.Linq;
using System.Reflection;

namespace Game
{
    internal static class Program
    {
        // `draw` makes one call. `tests` runs each public method of each class named *Tests.
        private static int Main(string[] arguments)
        {
            if (arguments.Single() == "draw")
            {
                Console.WriteLine(Scattershot.Rng.Seeded(1).NextWord());
                return 0;
            }
            var classes = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal));
            var tests = classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));
            return tests.Count(test => !Passes(test));
        }

        private static bool Passes(MethodInfo test)
        {
            string name = $"{test.DeclaringType}.{test.Name}";
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok {name}");
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.Error.WriteLine($"FAILED {name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
