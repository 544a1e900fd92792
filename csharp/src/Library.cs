#nullable enable
using System;
using System.Runtime.InteropServices;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>The native library behind these types.</summary>
    public static class Library
    {
        /// <summary>
        /// Room for any saved generator or weapon state. It may grow in a later version.
        /// </summary>
        public const int MaxSavedBytes = (int)NativeMethods.SCT_MAX_SAVED_BYTES;

        private const uint OurVersion = (NativeMethods.SCT_VERSION_MAJOR * 1_000_000)
            + (NativeMethods.SCT_VERSION_MINOR * 1_000) + NativeMethods.SCT_VERSION_PATCH;

        private const string Remedy =
            "Build the package again with `cargo xtask dotnet --out DIR --target TARGET`, for the Rust target "
            + "of this platform. "
#if UNITY_5_3_OR_NEWER
            + "Copy it into Packages, restart the editor, and build the player again.";
#else
            + "Then build or publish the game again, and ship all that this writes. On plain Mono, copy the "
            + "library from the package's runtimes folder to beside the program.";
#endif

        // Threads that race here only repeat the check.
        private static bool isLoaded;

        /// <summary>
        /// Loads the native library, and checks that it has all that this assembly calls. Every call
        /// does this first, even a Try form, so call it only to get the work done at start-up.
        /// </summary>
        /// <exception cref="DllNotFoundException">There is none for this platform.</exception>
        /// <exception cref="ScattershotException">Its version does not suit this assembly.</exception>
        public static void Load()
        {
            if (!isLoaded)
            {
                LoadAndCheck();
            }
        }

        /// <summary>
        /// Checks that this device, on this thread, gives the same bits as every other. It takes
        /// milliseconds. The exception's cause is the first part that differed.
        /// </summary>
        public static void SelfTest() => sct_self_test().OrThrow();

        /// <summary><see cref="SelfTest"/>, giving the part that differed instead of throwing.</summary>
        public static bool TrySelfTest(out Cause cause) => (cause = sct_self_test()) == Cause.None;

        private static void LoadAndCheck()
        {
            try
            {
                if (NativeMethods.sct_version_check(OurVersion) != NativeMethods.SCT_OK)
                {
                    throw Mismatch(null);
                }
#if !ENABLE_IL2CPP
                // Builds between two releases share a version, but not their functions. An IL2CPP player
                // has no JIT to bind them early, and gets its plug-in from the same package.
                Marshal.PrelinkAll(typeof(NativeMethods));
#endif
            }
            catch (EntryPointNotFoundException error)
            {
                throw Mismatch(error);
            }
            catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
            {
                // Only .NET's own name for the platform tells musl from glibc.
                object platform = AppContext.GetData("RUNTIME_IDENTIFIER")
                    ?? $"{RuntimeInformation.OSDescription}, {RuntimeInformation.ProcessArchitecture}";
                throw new DllNotFoundException(
                    $"Scattershot's native library is missing, or is not for this platform ({platform}). {Remedy}",
                    error);
            }
            isLoaded = true;
        }

        private static ScattershotException Mismatch(Exception? inner) => new(
            Cause.VersionMismatch,
            $"Scattershot's native library is of another version than its C# code. Remove any stray copy of it. {Remedy}",
            inner);
    }
}
