#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>One floor of a maze. It never changes, so any number of threads may read it.</summary>
    public sealed unsafe class MazeLayout : IMaze
    {
        private readonly Handle<SmzLayout> handle;
        private MazeGrid? grid;

        internal MazeLayout(Handle<SmzLayout> handle) => this.handle = handle;

        internal MazeLayout(SmzLayout* made)
            : this(new Handle<SmzLayout>(made, layout => smz_layout_free(layout), nameof(MazeLayout)))
        {
        }

        /// <inheritdoc/>
        public MazeGrid Grid
        {
            get
            {
                using var layout = handle.Lease();
                return grid ??= new MazeGrid(handle.Lent(smz_layout_grid(layout)), this);
            }
        }

        /// <summary>Cells from west to east.</summary>
        public int Width => handle.Get(layout => smz_layout_width(layout));

        /// <summary>Cells from north to south.</summary>
        public int Height => handle.Get(layout => smz_layout_height(layout));

        /// <summary>Every cell, row-major.</summary>
        public ArrayView<Cell> Cells => handle.View<Cell>((layout, count) => smz_layout_cells(layout, count));

        /// <summary>The cell where carving began, and where the solution starts.</summary>
        public Coord Center => handle.Get<Coord>((layout, cell) => smz_layout_center(layout, cell));

        /// <summary>The cells that open to the outside. Generated ones come in side order.</summary>
        public ArrayView<Coord> Exits => handle.View<Coord>((layout, count) => smz_layout_exits(layout, count));

        /// <summary>The rooms.</summary>
        public ArrayView<MazeRoom> Rooms => handle.View<MazeRoom>((layout, count) => smz_layout_rooms(layout, count));

        /// <summary>One cell.</summary>
        /// <exception cref="MazeException">The cell is outside the grid.</exception>
        public Cell this[int x, int y] => Grid[new Coord(x, y)];

        /// <summary>
        /// Generates a maze. By default it is perfect, with every cell reachable and no loop, and has an exit on each
        /// side.
        /// </summary>
        /// <param name="width">Cells from west to east, 2 or more. An even number grows by one by default.</param>
        /// <param name="height">Cells from north to south, likewise.</param>
        /// <param name="seed">Any text or bytes.</param>
        /// <param name="options">How to shape it, or null for the defaults.</param>
        public static MazeLayout Generate(int width, int height, MazeSeed seed, LayoutOptions? options = null)
        {
            var raw = LayoutOptions.Raw(options);
            SmzLayout* made;
            SmzError error;
            fixed (byte* bytes = &First(seed.Bytes))
            {
                Check(smz_layout_generate(width, height, bytes, seed.Length, &raw, &made, &error), &error);
            }
            return new MazeLayout(made);
        }

        /// <summary>
        /// Builds a layout from one <see cref="Sides"/> mask for each cell, row-major. Any size from 1 x 1 will do, and
        /// so will loops and unreachable parts, but neighbours must agree on the wall between them.
        /// </summary>
        public static MazeLayout FromWallMasks(int width, int height, ReadOnlySpan<byte> masks)
        {
            MazeLibrary.EnsureCompatible();
            SmzLayout* made;
            SmzError error;
            fixed (byte* first = &First(masks))
            {
                Check(smz_layout_from_wall_masks(width, height, first, (nuint)masks.Length, &made, &error), &error);
            }
            return new MazeLayout(made);
        }

        /// <summary>Reads a layout. It needs only the width, the height and each cell's walls.</summary>
        public static MazeLayout FromJson(string json) => new MazeLayout(Documents.Parse<SmzLayout>(
            json, (text, length, made, error) => smz_layout_from_json(text, length, made, error)));

        /// <summary>
        /// A copy with the edits made in order, for doors and for walls that break. Exits and passages follow the
        /// walls; the centre and the rooms stay.
        /// </summary>
        public MazeLayout Edit(params WallEdit[] edits)
        {
            using var layout = handle.Lease();
            SmzLayout* made;
            SmzError error;
            fixed (WallEdit* first = NotNull(edits, nameof(edits)))
            {
                Check(smz_layout_edit(layout, first, (nuint)edits.Length, &made, &error), &error);
            }
            return new MazeLayout(made);
        }

        /// <summary>
        /// A 64-bit hash of the size and the walls, the same on every machine and in every release, so that two players
        /// can check that they have the same maze.
        /// </summary>
        public ulong GetFingerprint() => handle.Get(layout => smz_layout_fingerprint(layout));

        /// <summary>The wall masks, row-major. With the size, they are the compact way to save a layout.</summary>
        public byte[] GetWallMasks()
        {
            var masks = new byte[Cells.Count];
            CopyWallMasks(masks);
            return masks;
        }

        /// <summary>Copies as many wall masks as fit, and returns how many there are.</summary>
        public int CopyWallMasks(Span<byte> destination) =>
            handle.CopyTo(destination, (layout, buffer, room) => smz_layout_copy_wall_masks(layout, buffer, room));

        /// <summary>The passages: the carved ones in carving order, then any others row-major.</summary>
        public Passage[] GetPassages()
        {
            var passages = new Passage[CopyPassages(Span<Passage>.Empty)];
            CopyPassages(passages);
            return passages;
        }

        /// <summary>Copies as many passages as fit, and returns how many there are.</summary>
        public int CopyPassages(Span<Passage> destination) =>
            handle.CopyTo(destination, (layout, buffer, room) => smz_layout_copy_passages(layout, buffer, room));

        /// <summary>
        /// The steps that can be taken from a cell, in side order. There is none from outside the grid.
        /// </summary>
        public Connection[] GetConnections(Coord cell)
        {
            Span<Connection> connections = stackalloc Connection[4];
            return connections.Slice(0, CopyConnections(cell, connections)).ToArray();
        }

        /// <summary>Copies as many of a cell's connections as fit, and returns how many there are: at most 4.</summary>
        public int CopyConnections(Coord cell, Span<Connection> destination)
        {
            using var layout = handle.Lease();
            fixed (Connection* buffer = destination)
            {
                return (int)smz_layout_copy_connections(layout, cell.X, cell.Y, buffer, (nuint)destination.Length);
            }
        }

        /// <summary>The whole layout as JSON, at about 190 bytes a cell.</summary>
        public string ToJson() => handle.Print((layout, made, error) => smz_layout_to_json(layout, made, error));

        /// <summary>Frees the layout, unless it is a stack's layer, which goes with its stack.</summary>
        public void Dispose() => handle.Dispose();

        internal static Lease<SmzLayout> Lease(MazeLayout layout) => NotNull(layout, nameof(layout)).handle.Lease();
    }
}
