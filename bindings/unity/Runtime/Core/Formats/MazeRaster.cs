#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>What the bytes of a raster mean.</summary>
    public enum RasterKind
    {
        /// <summary>A byte for each cell: 0 for floor, and anything else for rock.</summary>
        Tiles = SMZ_RASTER_TILES,
        /// <summary>
        /// <c>2 * width + 1</c> by <c>2 * height + 1</c> bytes: 0 for open, and anything else for solid. Cell <c>(x,
        /// y)</c> is at <c>(2x + 1, 2y + 1)</c>, with its walls beside it.
        /// </summary>
        ThinWalls = SMZ_RASTER_THIN_WALLS,
        /// <summary>A byte for each cell: its <see cref="Sides"/>, or <see cref="MazeRaster.Rock"/>.</summary>
        WallMasks = SMZ_RASTER_WALL_MASKS,
    }

    /// <summary>Maps to and from other tools: one floor as bytes, row-major from the north-west.</summary>
    public static unsafe class MazeRaster
    {
        /// <summary>Rock, among wall masks.</summary>
        public const byte Rock = SMZ_MASK_ROCK;

        /// <summary>Makes a level of one floor. Its parts need not be joined.</summary>
        /// <param name="kind">What the bytes mean.</param>
        /// <param name="width">Bytes in a row.</param>
        /// <param name="height">How many rows there are.</param>
        /// <param name="values">The bytes.</param>
        /// <param name="start">By default, the floor cell nearest to the middle.</param>
        /// <param name="goals">By default, the exits: the cells that open off the map or into rock.</param>
        public static MazeLevelData Read(
            RasterKind kind, int width, int height, ReadOnlySpan<byte> values, CellRef? start = null,
            ReadOnlySpan<CellRef> goals = default)
        {
            MazeLibrary.EnsureCompatible();
            var from = start.GetValueOrDefault();
            SmzLevel* made;
            SmzError error;
            fixed (byte* bytes = &First(values))
            fixed (CellRef* ends = &First(goals))
            {
                int status = smz_level_from_raster(
                    (uint)kind, width, height, bytes, (nuint)values.Length, start.HasValue ? &from : null, ends,
                    (nuint)goals.Length, &made, &error);
                Check(status, &error);
            }
            return new MazeLevelData(made);
        }

        /// <summary>
        /// Writes one floor, with 1 for solid. Tiles shut the exits, and are refused if a wall stands between two floor
        /// cells.
        /// </summary>
        public static byte[] Write(MazeGrid grid, RasterKind kind, int layer = 0)
        {
            using var leased = MazeGrid.Lease(grid);
            int Bytes(int cells) => kind == RasterKind.ThinWalls ? (2 * cells) + 1 : cells;
            var values = new byte[Bytes(grid.Width) * Bytes(grid.Height)];
            SmzError error;
            fixed (byte* bytes = values)
            {
                Check(smz_grid_to_raster(leased, (uint)kind, layer, bytes, (nuint)values.Length, &error), &error);
            }
            return values;
        }
    }
}
