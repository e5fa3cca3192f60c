#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>A room, or all the corridor of one floor that can be walked without passing through a room.</summary>
    [Mirrors("SmzRegion")]
    public readonly struct MazeRegion
    {
        /// <summary>Its floor.</summary>
        public int Layer { get; }

        /// <summary>How many floor cells it has.</summary>
        public int CellCount { get; }

        /// <summary>Steps from the start to its nearest cell, or <see cref="MazeRoomGraph.None"/>.</summary>
        public int Depth { get; }
    }

    /// <summary>An opening in a room's outline, other than an exit.</summary>
    [Mirrors("SmzDoorway")]
    public readonly struct RoomDoorway
    {
        /// <summary>The room's own cell.</summary>
        public CellRef Cell { get; }

        /// <summary>The side of that cell that is open.</summary>
        public Side Side { get; }

        /// <summary>The room, which is also its region.</summary>
        public int Room { get; }

        /// <summary>The region that it leads to.</summary>
        public int Beyond { get; }
    }

    /// <summary>Two regions that a doorway or a connector joins.</summary>
    [Mirrors("SmzRegionLink")]
    public readonly struct RegionLink
    {
        /// <summary>The one with the lower number.</summary>
        public int First { get; }

        /// <summary>The other.</summary>
        public int Second { get; }
    }
}
