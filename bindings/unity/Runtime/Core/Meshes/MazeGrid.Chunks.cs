#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    public sealed unsafe partial class MazeGrid
    {
        /// <summary>How many chunks there are, on all layers.</summary>
        public int GetChunkCount(MeshOptions? options)
        {
            using var grid = Lease();
            var raw = MeshOptions.Raw(options);
            uint count;
            SmzError error;
            Check(smz_grid_chunk_count(grid, &raw, &count, &error), &error);
            return (int)count;
        }

        /// <summary>The chunk that holds a cell, with its north and west walls.</summary>
        public int CellToChunk(CellRef cell, MeshOptions? options)
        {
            using var grid = Lease();
            var raw = MeshOptions.Raw(options);
            uint chunk;
            SmzError error;
            Check(smz_grid_cell_to_chunk(grid, &raw, &cell, &chunk, &error), &error);
            return (int)chunk;
        }

        /// <summary>
        /// The chunks to rebuild, in ascending order, given the edits that made this grid. Every other chunk is
        /// unchanged, in a mesh and in colliders.
        /// </summary>
        public int[] FindDirtyChunks(ReadOnlySpan<WallEdit> edits, MeshOptions? options)
        {
            using var grid = Lease();
            var shape = new Shape(null, options);
            var curves = Shape.Curves(&shape);
            SmzDirtyChunks* made;
            SmzError error;
            fixed (WallEdit* first = &First(edits))
            {
                int status = smz_dirty_chunks_find(
                    grid, curves, &shape.Mesh, first, (nuint)edits.Length, &made, &error);
                Check(status, &error);
            }
            return TakeChunks(made);
        }

        /// <summary>
        /// The chunks in which this grid differs from an earlier one, in ascending order. Every other is the same in
        /// <see cref="MazeMesh.OfChunks"/> and <see cref="MazeColliders.OfChunks"/>. All differ, unless edits could have
        /// made this grid from that.
        /// </summary>
        public int[] FindChangedChunks(MazeGrid before, MazeConfig? config, MeshOptions? options)
        {
            using var grid = Lease();
            using var earlier = Lease(before);
            var shape = new Shape(config, options);
            SmzDirtyChunks* made;
            SmzError error;
            int status = smz_dirty_chunks_find_since(
                grid, earlier, &shape.Config, Shape.Curves(&shape), &shape.Mesh, &made, &error);
            Check(status, &error);
            return TakeChunks(made);
        }

        private static int[] TakeChunks(SmzDirtyChunks* made)
        {
            using var found = new Handle<SmzDirtyChunks>(made, self => smz_dirty_chunks_free(self), "DirtyChunks");
            return found.View<int>((self, count) => (int*)smz_dirty_chunks_items(self, count)).ToArray();
        }
    }
}
