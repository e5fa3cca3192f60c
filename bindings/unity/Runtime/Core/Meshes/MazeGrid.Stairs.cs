#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>The dimensions of the spiral stairs that a config gives, in world units.</summary>
    [Mirrors("SmzStairSize")]
    public readonly struct StairSize
    {
        /// <summary>The width of each flight and landing, or 0 if no stair can be built.</summary>
        public float Width { get; }

        /// <summary>The minimum clear height over the stair.</summary>
        public float Headroom { get; }

        /// <summary>Rise over run.</summary>
        public float Slope { get; }

        /// <summary>The width of the walkway between a stair or a hole and its cell's walls.</summary>
        public float RingWidth { get; }
    }

    public sealed unsafe partial class MazeGrid
    {
        /// <summary>
        /// Where to put a character or an item in a cell: the middle of its floor, or a place beside the stair or
        /// the hole that is there.
        /// </summary>
        /// <exception cref="MazeException">The cell is outside the grid, or solid.</exception>
        public Vec3 GetStandingPlace(CellRef cell, MazeConfig? config = null)
        {
            using var grid = Lease();
            var raw = MazeConfig.Raw(config);
            Vec3 place;
            SmzError error;
            Check(smz_grid_standing_place(grid, &raw, &cell, &place, &error), &error);
            return place;
        }

        /// <summary>The dimensions of every spiral stair here, to check against a game's characters.</summary>
        public StairSize GetStairSize(MazeConfig? config = null)
        {
            using var grid = Lease();
            var raw = MazeConfig.Raw(config);
            StairSize size;
            SmzError error;
            Check(smz_grid_stair_size(grid, &raw, &size, &error), &error);
            return size;
        }

        /// <summary>
        /// Why the stairs are too small or steep for the walker in <paramref name="options"/>, with what would fit, or
        /// null if they are not. To warn rather than refuse, ask this, and build with no walker radius.
        /// </summary>
        public string? CheckStairs(MazeConfig? config = null, MeshOptions? options = null)
        {
            using var grid = Lease();
            var shape = new Shape(config, options);
            SmzError error;
            int status = smz_grid_check_stairs(grid, &shape.Config, &shape.Mesh, &error);
            if (status == SMZ_ERROR_DOES_NOT_FIT)
            {
                return Terminated(error.message);
            }
            Check(status, &error);
            return null;
        }

        /// <summary>
        /// The line that a walker's feet follow through one of <see cref="Connectors"/>, from the walkway of its upper
        /// cell to that of its lower. Follow it backwards to climb a stair.
        /// </summary>
        public Vec3[] FindConnectorPath(int connector, MazeConfig? config = null)
        {
            using var grid = Lease();
            var raw = MazeConfig.Raw(config);
            SmzConnectorPath* made;
            SmzError error;
            Check(smz_connector_path_find(grid, &raw, Unsigned(connector), &made, &error), &error);
            using var path = new Handle<SmzConnectorPath>(made, self => smz_connector_path_free(self), "ConnectorPath");
            return path.View<Vec3>((self, count) => smz_connector_path_points(self, count)).ToArray();
        }

        /// <summary>
        /// Turns a path of cells into points that a character can walk between in straight lines. They go round stairs
        /// and holes, and through the connectors that the path takes.
        /// </summary>
        public Vec3[] FindWaypoints(ReadOnlySpan<CellRef> path, MazeConfig? config = null)
        {
            using var grid = Lease();
            var raw = MazeConfig.Raw(config);
            SmzWaypoints* made;
            SmzError error;
            fixed (CellRef* first = &First(path))
            {
                Check(smz_waypoints_find(grid, &raw, first, (nuint)path.Length, &made, &error), &error);
            }
            using var points = new Handle<SmzWaypoints>(made, self => smz_waypoints_free(self), "Waypoints");
            return points.View<Vec3>((self, count) => smz_waypoints_points(self, count)).ToArray();
        }
    }
}
