using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Scattershot;

namespace Game
{
    internal static class Check
    {
        public static void That(bool holds, string what = "false", [CallerLineNumber] int line = 0)
        {
            if (!holds)
            {
                throw new InvalidOperationException($"line {line}: {what}");
            }
        }

        public static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0) =>
            That(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual}, not {expected}", line);

        public static T Throws<T>(Action action, [CallerLineNumber] int line = 0)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                return exception;
            }
            throw new InvalidOperationException($"line {line}: no {typeof(T).Name}");
        }

        public static string Refuses(Cause cause, Action action, [CallerLineNumber] int line = 0)
        {
            var exception = Throws<ScattershotException>(action, line);
            Equal(cause, exception.Cause, line);
            return exception.Message;
        }
    }
}
