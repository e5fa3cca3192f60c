#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>The cell that takes the most steps to reach.</summary>
    [Mirrors("SmzFarthest")]
    public readonly struct Farthest
    {
        /// <summary>Where it is.</summary>
        public CellRef Cell { get; }

        /// <summary>Steps to it.</summary>
        public int Distance { get; }
    }

    /// <summary>A cell with one open side, off the solution: a place for loot.</summary>
    [Mirrors("SmzDeadEnd")]
    public readonly struct DeadEnd
    {
        /// <summary>Where it is.</summary>
        public CellRef Cell { get; }

        /// <summary>Steps to it from the nearest cell of the solution, 1 or more.</summary>
        public int Depth { get; }
    }

    /// <summary>How a maze plays, along one route.</summary>
    [Mirrors("SmzFigures")]
    public readonly struct MazeFigures
    {
        private readonly int solutionLength;

        /// <summary>Steps from the start to the goal, or null if it is unreachable.</summary>
        public int? SolutionLength => solutionLength < 0 ? null : solutionLength;

        /// <summary>Cells before the goal where the solution has more than one way on.</summary>
        public int Decisions { get; }

        /// <summary>How many dead ends <see cref="MazeGrid.FindDeadEnds"/> lists.</summary>
        public int DeadEnds { get; }

        /// <summary>Cells where three or more ways meet. An exit's opening is a way, and so is a connector.</summary>
        public int Junctions { get; }

        /// <summary>How many ways could be closed without parting any two cells. A perfect maze has none.</summary>
        public int Loops { get; }
    }
}
