#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>How a level's cells become tiles.</summary>
    public sealed class TileOptions
    {
        private SmzTileOptions raw = SmzTileOptions.Default;

        /// <summary>Tiles across a cell, from 1 to 64. Default 1.</summary>
        public int CorridorWidth { get => raw.corridor_width; set => raw.corridor_width = value; }

        /// <summary>
        /// Tiles across a wall, from 0 to 64. With 0 only rock is solid, and other walls are thin. Default null, which
        /// is 0 for a level of modules or an imported tile map, and otherwise 1.
        /// </summary>
        public int? WallWidth
        {
            get => raw.wall_width == -1 ? null : raw.wall_width;
            set => raw.wall_width = value ?? -1;
        }

        internal static SmzTileOptions Raw(TileOptions? options) => options?.raw ?? SmzTileOptions.Default;
    }

    /// <summary>What an open tile is part of.</summary>
    [Flags]
    public enum TileMarks : byte
    {
        /// <summary>Nothing.</summary>
        None = 0,
        /// <summary>A room's floor.</summary>
        Room = SMZ_TILE_MARK_ROOM,
        /// <summary>An opening with a door. If walls take no tiles, it is on the door's own side.</summary>
        Door = SMZ_TILE_MARK_DOOR,
        /// <summary>A key's cell.</summary>
        Key = SMZ_TILE_MARK_KEY,
        /// <summary>A stair or a jump that leads up.</summary>
        Up = SMZ_TILE_MARK_UP,
        /// <summary>A stair that leads down.</summary>
        Down = SMZ_TILE_MARK_DOWN,
        /// <summary>A drop or a jump that leads down.</summary>
        Hole = SMZ_TILE_MARK_HOLE,
        /// <summary>The start's cell.</summary>
        Start = SMZ_TILE_MARK_START,
        /// <summary>A goal's cell.</summary>
        Goal = SMZ_TILE_MARK_GOAL,
    }

    /// <summary>A point, in tiles from the north-western corner of the first.</summary>
    [Mirrors("SmzVec2")]
    public readonly struct Vec2
    {
        /// <summary>To the east.</summary>
        public float X { get; }

        /// <summary>To the south.</summary>
        public float Y { get; }
    }

    /// <summary>A rectangle, in tiles from the north-western corner of the first.</summary>
    [Mirrors("SmzTileRect")]
    public readonly struct TileRect
    {
        /// <summary>Its western edge.</summary>
        public float X { get; }

        /// <summary>Its northern edge.</summary>
        public float Y { get; }

        /// <summary>From west to east.</summary>
        public float Width { get; }

        /// <summary>From north to south.</summary>
        public float Height { get; }
    }

    /// <summary>A closed loop, whose points <see cref="MazeTileShapes.GetPoints"/> gives.</summary>
    [Mirrors("SmzTilePolygon")]
    public readonly struct TilePolygon
    {
        internal int FirstPoint { get; }

        internal int PointCount { get; }

#pragma warning disable CS0649 // The library fills it in.
        private readonly int door;
#pragma warning restore CS0649

        /// <summary>The number of the door that a navigation polygon lies in, or null.</summary>
        public int? Door => door < 0 ? null : door;
    }

    /// <summary>A door among tiles.</summary>
    [Mirrors("SmzTileDoor")]
    public readonly struct TileDoor
    {
        /// <summary>Its number in the grid.</summary>
        public int Door { get; }

        /// <summary>What it fills while it is shut.</summary>
        public TileRect Rect { get; }

        /// <summary>A point on the edge of the navigation polygons on its own side.</summary>
        public Vec2 From { get; }

        /// <summary>The point across from it, on the far side.</summary>
        public Vec2 To { get; }
    }

    /// <summary>A stair or a hole by which a floor of tiles can be left.</summary>
    [Mirrors("SmzTileConnector")]
    public readonly struct TileConnector
    {
        /// <summary>Its index in <see cref="MazeGrid.Connectors"/>.</summary>
        public int Connector { get; }

        /// <summary>The floor that it takes: its stairwell, or else the cell at this end.</summary>
        public TileRect Rect { get; }

        /// <summary>The cell at its other end.</summary>
        public CellRef To { get; }
    }
}
