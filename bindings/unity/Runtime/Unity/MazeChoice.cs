#nullable enable

namespace SeededMazes
{
    /// <summary>A switch that may be left to the level. Unity cannot save a <c>bool?</c>.</summary>
    public enum MazeChoice
    {
        /// <summary>The level decides.</summary>
        Auto,
        /// <summary>On, whatever the level.</summary>
        On,
        /// <summary>Off, whatever the level.</summary>
        Off,
    }
}
