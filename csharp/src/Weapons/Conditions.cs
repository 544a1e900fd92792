using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    /// <summary>
    /// Stance, movement, grips and perks, in 3D or 2D. The default value changes nothing. They count as
    /// having held since the state last changed.
    /// </summary>
    /// <remarks>size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat</remarks>
    public struct Conditions
    {
        // Threads that race here only ask the library twice.
        private static uint mark;

        // C# 9 starts a struct at zero, and a factor must start at 1.
        private float? multiplier, recoil, recovery, recoilRecovery;

        /// <summary>A factor on the spreads, from 0 to 1000.</summary>
        public float Multiplier { readonly get => multiplier ?? 1; set => multiplier = value; }

        /// <summary>
        /// An offset added to the shared error's size, from -pi to pi. In 2D it is in radians.
        /// </summary>
        public float Flat { get; set; }

        /// <summary>A factor on each kick and its noise, from 0 to 1000.</summary>
        public float Recoil { readonly get => recoil ?? 1; set => recoil = value; }

        /// <summary>A factor on how fast heat and lingering terms fall, from 0 to 1000.</summary>
        public float Recovery { readonly get => recovery ?? 1; set => recovery = value; }

        /// <summary>The same, for the recoil and the place in the list of kicks.</summary>
        public float RecoilRecovery { readonly get => recoilRecovery ?? 1; set => recoilRecovery = value; }

        /// <summary>
        /// Such as for driving and for turning a turret, each from -1000 to 1000. They add to bloom as
        /// squares.
        /// </summary>
        public ConditionTerms Terms { get; set; }

        // C refuses conditions without it. It is kept, so that a shot costs one call.
        private static uint Mark => mark != 0 ? mark : mark = sct_conditions_default().mark_;

        /// <summary>The C struct, for the raw declarations.</summary>
        public readonly sct_conditions ToRaw()
        {
            var raw = new sct_conditions
            {
                multiplier = Multiplier,
                flat = Flat,
                recoil = Recoil,
                recovery = Recovery,
                recoil_recovery = RecoilRecovery,
                mark_ = Mark,
            };
            // Sound because the array has four elements, as every release must keep it.
            unsafe
            {
                (raw.terms[0], raw.terms[1], raw.terms[2], raw.terms[3]) = Terms;
            }
            return raw;
        }
    }
}
