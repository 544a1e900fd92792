namespace Scattershot
{
    /// <summary>
    /// Names a shot's random numbers: a seed for the whole match, who fires, and a count of that
    /// shooter's shots over all their weapons. Any values will do.
    /// </summary>
    public readonly partial struct ShotKey
    {
    }
}
