namespace Scattershot
{
    /// <summary>
    /// The four <see cref="Conditions.Terms"/>: assign it a tuple. System.Text.Json would read a tuple
    /// itself back as zeros.
    /// </summary>
    public readonly struct ConditionTerms
    {
        /// <summary>The first term.</summary>
        public float Item1 { get; init; }

        /// <summary>The second.</summary>
        public float Item2 { get; init; }

        /// <summary>The third.</summary>
        public float Item3 { get; init; }

        /// <summary>The fourth.</summary>
        public float Item4 { get; init; }

        /// <summary>The same numbers.</summary>
        public static implicit operator ConditionTerms((float, float, float, float) terms) =>
            new() { Item1 = terms.Item1, Item2 = terms.Item2, Item3 = terms.Item3, Item4 = terms.Item4 };

        /// <summary>Gives its parts.</summary>
        public void Deconstruct(out float first, out float second, out float third, out float fourth) =>
            (first, second, third, fourth) = (Item1, Item2, Item3, Item4);
    }
}
