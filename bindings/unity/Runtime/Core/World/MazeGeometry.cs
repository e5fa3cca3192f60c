#nullable enable

using System;
using System.Runtime.InteropServices;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>A cell's centre, as a node of the graph that things move along. Its id is its cell's index.</summary>
    [Mirrors("SmzRailNode")]
    public readonly struct RailNode
    {
        /// <summary>Where it is, on the floor.</summary>
        public Vec3 Position { get; }

        /// <summary>Its place in the grid.</summary>
        public Coord Coord { get; }

        private Ids Connections { get; }

        /// <summary>How many nodes <see cref="MazeGeometry.GetConnections"/> gives for it.</summary>
        public ushort ConnectionCount { get; }

        /// <summary>Its walls, and whether it is the centre or an exit.</summary>
        public Cell Cell { get; }

        [StructLayout(LayoutKind.Sequential)]
        private readonly struct Ids
        {
            private readonly int first, second, third, fourth;
        }
    }

    /// <summary>A layout as plain boxes and nodes. To draw a maze, <see cref="MazeMesh"/> does better.</summary>
    public sealed unsafe class MazeGeometry : IDisposable
    {
        private readonly Handle<SmzGeometry> handle;

        /// <summary>Builds the wall boxes, floor and ceiling quads, and nodes of a layout.</summary>
        public MazeGeometry(MazeLayout layout, MazeConfig? config = null)
        {
            using var leased = MazeLayout.Lease(layout);
            var raw = MazeConfig.Raw(config);
            SmzGeometry* made;
            SmzError error;
            Check(smz_geometry_build(leased, &raw, &made, &error), &error);
            handle = new Handle<SmzGeometry>(made, self => smz_geometry_free(self), nameof(MazeGeometry));
        }

        /// <summary>
        /// One box for each wall, a cell plus a wall thickness long. They come row-major: a cell's north and west
        /// walls, then its south on the last row and its east on the last column.
        /// </summary>
        public ArrayView<WorldBox> Walls => handle.View<WorldBox>((self, count) => smz_geometry_walls(self, count));

        /// <summary>The quad under the whole maze, which has half a cell of margin all round.</summary>
        public WorldBox Floor => handle.Get<WorldBox>((self, box) => smz_geometry_floor(self, box));

        /// <summary>One quad over each cell, at the wall height, by node id.</summary>
        public ArrayView<WorldBox> Ceilings =>
            handle.View<WorldBox>((self, count) => smz_geometry_ceilings(self, count));

        /// <summary>One node for each cell, by id.</summary>
        public ArrayView<RailNode> Nodes => handle.View<RailNode>((self, count) => smz_geometry_nodes(self, count));

        /// <summary>The id of the centre's node.</summary>
        public int CenterNode => handle.Get(self => (int)smz_geometry_center_node(self));

        /// <summary>The ids of the exits' nodes.</summary>
        public ArrayView<int> ExitNodes =>
            handle.View<int>((self, count) => (int*)smz_geometry_exit_nodes(self, count));

        /// <summary>The ids of the nodes one step from a node, in side order. An unknown id has none.</summary>
        public ArrayView<int> GetConnections(int node)
        {
            using var self = handle.Lease();
            nuint count;
            var ids = (int*)smz_geometry_node_connections(self, (uint)node, &count);
            return handle.Lent(ids, count);
        }

        /// <summary>The geometry as JSON, with the frame's two horizontal axes as x and z.</summary>
        public string ToJson() => handle.Print((self, made, error) => smz_geometry_to_json(self, made, error));

        /// <summary>Frees the geometry.</summary>
        public void Dispose() => handle.Dispose();
    }
}
