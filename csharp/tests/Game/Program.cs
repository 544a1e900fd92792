using System;
using System.Linq;
using System.Reflection;

namespace Game
{
    internal static class Program
    {
        // `tour` prints what tour.cpp prints. `tests` runs each public method of each class named *Tests.
        private static int Main(string[] arguments)
        {
            if (arguments.Single() == "tour")
            {
                Tour.Print();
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
