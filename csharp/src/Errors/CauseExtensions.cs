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

        /// <summary>Throws for a name that is unknown, and says which.</summary>
        internal static Cause Naming(this Cause cause, string name) =>
            cause == Cause.UnknownName
                ? throw new ScattershotException(cause, $"`{name}`: {Message(cause)}")
                : cause;

        internal static ScattershotException ToException(this Cause cause) => new(cause, Message(cause));

        // Where C speaks of zero-filling, pointers and strides, these say what a C# caller did.
        private static string Message(Cause cause) => cause switch
        {
            Cause.NotBuilt =>
                "a value is still its type's default, as in a field that was never assigned: give it a "
                + "value first. For no spread, use Spread.None or Fan.None",
            Cause.NullPointer =>
                "a column of the shooters is not set: set MatchSeed, Shooter, ShotNumber, and either Forward "
                + "or both From and To",
            Cause.BadBuffer => "the shooters have more than one kind of aim, or an output shares memory with an input",
            _ => sct_status_message(cause),
        };
    }
}
