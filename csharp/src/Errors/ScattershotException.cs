#nullable enable
using System;

namespace Scattershot
{
    /// <summary>
    /// The library refused a call, which then drew nothing and changed nothing. Only <c>ShootEach</c>
    /// writes its other shots first.
    /// </summary>
    public sealed class ScattershotException : Exception
    {
        internal ScattershotException(Cause cause, string message, Exception? inner = null)
            : base(message, inner) => Cause = cause;

        /// <summary>Why. Test this, since a message's wording may change.</summary>
        public Cause Cause { get; }
    }
}
