#nullable enable

using System;
using System.Collections.Generic;

namespace SeededMazes
{
    /// <summary>What the player sees and has seen, as a shade for each tile.</summary>
    internal sealed class FlatFog : IDisposable
    {
        public const byte Unexplored = 0, OutOfSight = 1, Seen = 2;

        private readonly FlatLevel level;
        private readonly MazeFieldOfView view;
        private List<CellRef> seen = new List<CellRef>(), earlier = new List<CellRef>();
        private int shadedLayer = -1;

        /// <summary>It takes over what is explored.</summary>
        public FlatFog(FlatLevel level, MazeExplored explored)
        {
            (this.level, Explored, view) = (level, explored, new MazeFieldOfView(level.Grid));
            Shades = new byte[level.Width * level.Height];
        }

        public MazeExplored Explored { get; }

        /// <summary>Row-major from the south-west.</summary>
        public byte[] Shades { get; }

        public bool Sees(CellRef cell) => view.Contains(cell);

        /// <summary>Returns whether the shades changed. From rock or from outside, the last view stays.</summary>
        public bool Look((float X, float Y) from, int layer, float radius, MazeObstacles obstacles)
        {
            var (grid, eye) = (level.Grid, level.CellAt(from, layer));
            if (grid.Contains(eye) && (!grid[eye].IsSolid || grid[eye].HasConnector))
            {
                var options = new ViewOptions(radius > 0 ? radius : null, thickWalls: level.Tiles[layer].WallWidth > 0);
                view.LookFromPoint(grid, level.Lift(from, layer), options, obstacles, level.Config);
                view.AddTo(Explored);
            }
            (earlier, seen) = (seen, earlier);
            view.GetCells(seen);
            if (layer != shadedLayer)
            {
                ShadeAfresh(layer);
            }
            else if (AreSame(seen, earlier))
            {
                return false;
            }
            Shade(earlier, OutOfSight);
            Shade(seen, Seen);
            return true;
        }

        public void Dispose()
        {
            view.Dispose();
            Explored.Dispose();
        }

        private static bool AreSame(List<CellRef> these, List<CellRef> those)
        {
            bool areSame = these.Count == those.Count;
            for (int at = 0; areSame && at < these.Count; at++)
            {
                areSame = these[at] == those[at];
            }
            return areSame;
        }

        private void ShadeAfresh(int layer)
        {
            shadedLayer = layer;
            Array.Clear(Shades, 0, Shades.Length);
            earlier.Clear();
            for (int index = 0, width = level.Grid.Width; index < width * level.Grid.Height; index++)
            {
                var cell = new CellRef(index % width, index / width, layer);
                if (Explored.Contains(cell))
                {
                    earlier.Add(cell);
                }
            }
        }

        /// <summary>Whoever sees a cell sees its walls too.</summary>
        private void Shade(List<CellRef> cells, byte shade)
        {
            var (tiles, wall) = (level.Tiles[shadedLayer], level.Tiles[shadedLayer].WallWidth);
            foreach (var cell in cells)
            {
                var area = tiles.CellToTiles(new Coord(cell.X, cell.Y));
                for (int y = area.Y - wall; cell.Layer == shadedLayer && y < area.Y + area.Height + wall; y++)
                {
                    int first = ((level.Height - 1 - y) * level.Width) + area.X - wall;
                    Shades.AsSpan(first, area.Width + (2 * wall)).Fill(shade);
                }
            }
        }
    }
}
