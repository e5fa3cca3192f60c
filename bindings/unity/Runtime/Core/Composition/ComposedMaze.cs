#nullable enable

using System;
using System.Collections.Generic;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>
    /// A layout with a module in each cell: a grid of tiles, some of them solid. Every open tile can be reached from
    /// every other.
    /// </summary>
    public sealed unsafe class ComposedMaze : IMaze
    {
        private readonly Handle<SmzComposedMaze> handle;
        private MazeGrid? grid;

        internal ComposedMaze(Handle<SmzComposedMaze> handle) => this.handle = handle;

        internal ComposedMaze(SmzComposedMaze* made) =>
            handle = new Handle<SmzComposedMaze>(made, maze => smz_composed_maze_free(maze), nameof(ComposedMaze));

        /// <summary>
        /// The view that pathfinding, meshes and pictures work on, whose cells are the maze's tiles. It starts in the
        /// middle module, and its goals are the tiles of the exit ports.
        /// </summary>
        public MazeGrid Grid
        {
            get
            {
                using var maze = handle.Lease();
                return grid ??= new MazeGrid(handle.Lent(smz_composed_maze_grid(maze)), this);
            }
        }

        /// <summary>Tiles from west to east.</summary>
        public int Width => handle.Get(maze => smz_composed_maze_width(maze));

        /// <summary>Tiles from north to south.</summary>
        public int Height => handle.Get(maze => smz_composed_maze_height(maze));

        /// <summary>Tiles from west to east in each module.</summary>
        public int ModuleWidth => handle.Get(maze => smz_composed_maze_module_width(maze));

        /// <summary>Tiles from north to south in each module.</summary>
        public int ModuleHeight => handle.Get(maze => smz_composed_maze_module_height(maze));

        /// <summary>How many tiles are not solid, all of which are reachable.</summary>
        public int ReachableTiles => handle.Get(maze => (int)smz_composed_maze_reachable_tiles(maze));

        /// <summary>Every tile, row-major.</summary>
        public ArrayView<Cell> Tiles => handle.View<Cell>((maze, count) => smz_composed_maze_tiles(maze, count));

        /// <summary>The pairs of <see cref="GetPorts"/> that were opened into each other.</summary>
        public ArrayView<PortJoin> Joins =>
            handle.View<PortJoin>((maze, count) => smz_composed_maze_joins(maze, count));

        /// <summary>
        /// Stamps a module into each cell, and opens its ports where the cell has no wall. Nothing is chosen, turned or
        /// repaired: <see cref="MazeKit"/> does that.
        /// </summary>
        /// <param name="layout">Says which sides of each module are open.</param>
        /// <param name="placements">
        /// Each cell once, in any order. The modules must be of one size, and each is checked once. An open
        /// side needs ports, and a neighbour whose ports have the very same offsets and types.
        /// </param>
        public static ComposedMaze Compose(MazeLayout layout, IEnumerable<(Coord Cell, MazeModule Module)> placements)
        {
            using var leased = MazeLayout.Lease(layout);
            using var pins = new Pins();
            var raw = new PinnedPlacements(placements, pins);
            SmzComposedMaze* made;
            SmzError error;
            int status = smz_layout_compose(
                leased, raw.Modules, raw.ModuleCount, raw.Places, raw.PlaceCount, &made, &error);
            Check(status, &error);
            return new ComposedMaze(made);
        }

        /// <summary>Composes placements that are in JSON, as <see cref="MazeJson.OfPlacements"/> writes them.</summary>
        public static ComposedMaze ComposeJson(MazeLayout layout, string json)
        {
            using var leased = MazeLayout.Lease(layout);
            var pointer = leased.Pointer;
            return new ComposedMaze(Documents.Parse<SmzComposedMaze>(
                json, (text, length, made, error) => smz_layout_compose_json(pointer, text, length, made, error)));
        }

        /// <summary>Composes a JSON document that has a layout and its placements.</summary>
        public static ComposedMaze FromPlacementsJson(string json) => new ComposedMaze(Documents.Parse<SmzComposedMaze>(
            json, (text, length, made, error) => smz_composed_maze_from_placements_json(text, length, made, error)));

        /// <summary>Reads a composed maze, and checks it as composition does.</summary>
        public static ComposedMaze FromJson(string json) => new ComposedMaze(Documents.Parse<SmzComposedMaze>(
            json, (text, length, made, error) => smz_composed_maze_from_json(text, length, made, error)));

        /// <summary>The module in each cell, row-major.</summary>
        public PlacedModule[] GetPlacements() => WithText(
            handle.View<SmzPlacedModule>((maze, count) => smz_composed_maze_placements(maze, count)),
            (raw, text) => new PlacedModule(raw, text));

        /// <summary>Every anchor, by placement and then by id, in ordinal order.</summary>
        public ComposedAnchor[] GetAnchors() => WithText(
            handle.View<SmzComposedAnchor>((maze, count) => smz_composed_maze_anchors(maze, count)),
            (raw, text) => new ComposedAnchor(raw, text));

        /// <summary>Every port, open or not, by placement, side and offset.</summary>
        public ComposedPort[] GetPorts() => WithText(
            handle.View<SmzComposedPort>((maze, count) => smz_composed_maze_ports(maze, count)),
            (raw, text) => new ComposedPort(raw, text));

        /// <summary>The middle of the floor of one of <see cref="GetPlacements"/>, which it turns about.</summary>
        public Vec3 GetPlacementCenter(int placement, MazeConfig? config = null)
        {
            using var maze = handle.Lease();
            var raw = MazeConfig.Raw(config);
            Vec3 center;
            SmzError error;
            Check(smz_composed_maze_placement_center(maze, &raw, Unsigned(placement), &center, &error), &error);
            return center;
        }

        /// <summary>Where a tile came from, solid or not.</summary>
        public Provenance GetProvenance(Coord tile)
        {
            using var maze = handle.Lease();
            Provenance provenance;
            SmzError error;
            Check(smz_composed_maze_provenance(maze, tile.X, tile.Y, &provenance, &error), &error);
            return provenance;
        }

        /// <summary>The whole maze as JSON, at about 150 bytes for each open tile.</summary>
        public string ToJson() => handle.Print((maze, made, error) => smz_composed_maze_to_json(maze, made, error));

        /// <summary>The top-down map that <see cref="MazeGrid.ToSvg"/> draws, with modules and anchors too.</summary>
        public string ToSvg(MazeConfig? config = null, SvgOptions? options = null) =>
            SvgOptions.Draw(handle, config, options, (maze, size, curves, route, raw, made, error) =>
                smz_composed_maze_to_svg(maze, size, curves, route, raw, made, error));

        /// <summary>Frees the maze.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease<SmzComposedMaze> Lease() => handle.Lease();

        private T[] WithText<TRaw, T>(ArrayView<TRaw> items, Func<TRaw, TextTable, T> convert)
            where TRaw : unmanaged
        {
            var text = new TextTable(handle.View<byte>((maze, length) => smz_composed_maze_text(maze, length)));
            return Array.ConvertAll(items.ToArray(), item => convert(item, text));
        }
    }
}
