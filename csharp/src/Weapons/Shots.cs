namespace Scattershot
{
    /// <summary>
    /// One shot. The <see cref="Weapon"/> that fired it turns it into pellets, at any later time.
    /// </summary>
    public readonly partial struct Shot
    {
    }

    /// <summary>
    /// One shot. The <see cref="Weapon2"/> that fired it turns it into pellets, at any later time.
    /// </summary>
    public readonly partial struct Shot2
    {
    }
}
