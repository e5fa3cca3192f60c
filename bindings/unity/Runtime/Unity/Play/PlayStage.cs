#nullable enable

using System.Collections.Generic;

namespace SeededMazes
{
    /// <summary>What <see cref="MazePlay"/> needs of the level that is shown.</summary>
    internal readonly struct PlayStage
    {
        public PlayStage(
            Progress progress, PlayerReach reach, IReadOnlyList<SeededMazeDoor?> doors, IReadOnlyList<SeededMazeKey> keys) =>
            (Progress, Reach, Doors, Keys) = (progress, reach, doors, keys);

        public Progress Progress { get; }

        public PlayerReach Reach { get; }

        public IReadOnlyList<SeededMazeDoor?> Doors { get; }

        public IReadOnlyList<SeededMazeKey> Keys { get; }
    }
}
