#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>Where a grid lies in an endless level.</summary>
    [Mirrors("SmzWindow")]
    public readonly struct GridWindow
    {
        /// <summary>The endless level's column that is the grid's column 0.</summary>
        public long X { get; }

        /// <summary>The endless level's row that is the grid's row 0.</summary>
        public long Y { get; }

        /// <summary>Cells on each side that only tell what lies round it. Geometry is built for the rest.</summary>
        public int Margin { get; }

        private uint Reserved { get; }
    }

    public sealed unsafe partial class MazeGrid
    {
        /// <summary>Its place if it is a window of an endless level, and otherwise null.</summary>
        public GridWindow? Window
        {
            get
            {
                using var grid = Lease();
                GridWindow window;
                return smz_grid_window(grid, &window) == 0 ? null : window;
            }
        }
    }
}
