#if !NET5_0_OR_GREATER
namespace System.Runtime.CompilerServices
{
    /// <summary>An <c>init</c> accessor needs this, and .NET Standard lacks it.</summary>
    internal static class IsExternalInit
    {
    }
}
#endif
