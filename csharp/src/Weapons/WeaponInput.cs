#nullable enable
using Scattershot.Native;

namespace Scattershot
{
    /// <summary>An input that a weapon takes, for a menu or an editor.</summary>
    public sealed class WeaponInput
    {
        internal WeaponInput(sct_input_info info) =>
            (Name, HasCurve, Min, Max) = (Names.Of(info), info.has_curve != 0, info.min, info.max);

        /// <summary>What <c>SetInput</c> knows it by.</summary>
        public string Name { get; }

        /// <summary>Whether it is a quantity such as a speed, which a curve reads. If not, it is from 0 to 1.</summary>
        public bool HasCurve { get; }

        /// <summary>The least value that makes any difference, or 0 if that is less.</summary>
        public float Min { get; }

        /// <summary>The most.</summary>
        public float Max { get; }

        /// <summary>Its name.</summary>
        public override string ToString() => Name;
    }
}
