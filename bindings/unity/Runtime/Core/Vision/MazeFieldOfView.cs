#nullable enable

using System;
using System.Collections.Generic;
using SeededMazes.Interop;
using static SeededMazes.Interop.Marshalling;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>How far and how wide a field of view reaches. By default it has no limit.</summary>
    public readonly struct ViewOptions
    {
        /// <summary>A view. Whatever is left out is no limit.</summary>
        public ViewOptions(float? radius = null, float? angle = null, Vec3 facing = default, bool thickWalls = false) =>
            (Radius, Angle, Facing, ThickWalls) = (radius, angle, facing, thickWalls);

        /// <summary>From the eye to the middle of the farthest cell that it sees, in cells.</summary>
        public float? Radius { get; }

        /// <summary>The whole width of the cone, in degrees.</summary>
        public float? Angle { get; }

        /// <summary>The middle of the cone. Its length and its height do not matter.</summary>
        public Vec3 Facing { get; }

        /// <summary>Whether walls and shut doors have the config's wall thickness, as those of tiles do.</summary>
        public bool ThickWalls { get; }

        internal SmzViewOptions ToRaw()
        {
            var raw = SmzViewOptions.Default;
            (raw.radius, raw.angle, raw.facing) = (Radius ?? raw.radius, Angle ?? raw.angle, Facing);
            raw.thick_walls = ThickWalls ? 1u : 0u;
            return raw;
        }
    }

    /// <summary>
    /// A field of view: the cells that one eye sees on its layer, for fog of war and for guards. Walls, rock and
    /// obstacles stop sight. A look costs what it sees, and makes no garbage.
    /// </summary>
    public sealed unsafe class MazeFieldOfView : IDisposable
    {
        // A look may move the array of cells.
        private readonly object gate = new object();
        private readonly Handle<SmzFieldOfView> handle;

        /// <summary>Makes one for grids of this one's size, which has seen nothing yet.</summary>
        public MazeFieldOfView(MazeGrid grid)
        {
            using var leased = MazeGrid.Lease(grid);
            SmzFieldOfView* made;
            SmzError error;
            Check(smz_field_of_view_create(leased, &made, &error), &error);
            handle = new Handle<SmzFieldOfView>(made, self => smz_field_of_view_free(self), nameof(MazeFieldOfView));
        }

        /// <summary>Sees the cells whose middles are in sight. With no cone, they see the eye's cell too.</summary>
        public void LookFromCell(
            MazeGrid grid,
            CellRef eye,
            ViewOptions options = default,
            MazeObstacles? obstacles = null,
            MazeConfig? config = null)
        {
            using var self = handle.Lease();
            using var leased = MazeGrid.Lease(grid);
            using var state = MazeObstacles.Lease(obstacles);
            var (size, raw) = (MazeConfig.Raw(config), options.ToRaw());
            SmzError error;
            lock (gate)
            {
                Check(smz_field_of_view_look_from_cell(self, leased, &size, &eye, &raw, state, &error), &error);
            }
        }

        /// <summary>Sees the cells of which any part is in sight from a position.</summary>
        public void LookFromPoint(
            MazeGrid grid,
            Vec3 eye,
            ViewOptions options = default,
            MazeObstacles? obstacles = null,
            MazeConfig? config = null)
        {
            using var self = handle.Lease();
            using var leased = MazeGrid.Lease(grid);
            using var state = MazeObstacles.Lease(obstacles);
            var (size, raw) = (MazeConfig.Raw(config), options.ToRaw());
            SmzError error;
            lock (gate)
            {
                Check(smz_field_of_view_look_from_point(self, leased, &size, &eye, &raw, state, &error), &error);
            }
        }

        /// <summary>Puts the cells that the last look saw in place of what a list holds.</summary>
        public void GetCells(List<CellRef> cells)
        {
            using var self = handle.Lease();
            NotNull(cells, nameof(cells)).Clear();
            lock (gate)
            {
                foreach (var cell in Seen(self))
                {
                    cells.Add(cell);
                }
            }
        }

        /// <summary>Adds what the last look saw to the explored cells, and returns how many were new.</summary>
        public int AddTo(MazeExplored explored)
        {
            using var self = handle.Lease();
            lock (gate)
            {
                return NotNull(explored, nameof(explored)).Add(Seen(self));
            }
        }

        /// <summary>Whether the last look saw a cell.</summary>
        public bool Contains(CellRef cell)
        {
            using var self = handle.Lease();
            lock (gate)
            {
                return smz_field_of_view_contains(self, &cell) != 0;
            }
        }

        /// <summary>Frees the field of view.</summary>
        public void Dispose() => handle.Dispose();

        private static ReadOnlySpan<CellRef> Seen(SmzFieldOfView* self)
        {
            nuint count;
            CellRef* cells = smz_field_of_view_cells(self, &count);
            return new ReadOnlySpan<CellRef>(cells, (int)count);
        }
    }
}
