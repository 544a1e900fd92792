using System;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>Turns a call's status into an exception.</summary>
    internal static class CauseExtensions
    {
        internal static void OrThrow(this Cause cause)
        {
            if (cause != Cause.None)
            {
                throw cause.ToException();
            }
        }

        internal static T OrThrow<T>(this Cause cause, in T value) =>
            cause == Cause.None ? value : throw cause.ToException();

        internal static ScattershotException ToException(this Cause cause) =>
            new(cause, sct_status_message(cause));
    }
}
