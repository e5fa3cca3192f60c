#nullable enable

using System;
using System.Collections.Generic;

namespace SeededMazes
{
    /// <summary>
    /// A level's floors as tiles and shapes. A place counts in tiles from the south-western corner, with north up, as
    /// a tile map's cells do. Sight, reach and props are worked out in three dimensions, whose unit is a tile too.
    /// </summary>
    internal sealed class FlatLevel : IDisposable
    {
        // The library takes no wall without thickness.
        private const float LeastThickness = 1f / 64;

        private readonly List<MazeTiles> tiles = new List<MazeTiles>();
        private readonly List<MazeTileShapes> shapes = new List<MazeTileShapes>();
        private readonly (float X, float Y) origin;

        /// <summary>The level stays the caller's.</summary>
        public FlatLevel(MazeLevelData data, TileOptions options, string seed)
        {
            try
            {
                Data = data;
                for (int layer = 0; layer < Grid.LayerCount; layer++)
                {
                    tiles.Add(new MazeTiles(data, layer, options));
                    shapes.Add(new MazeTileShapes(data, layer, options, 0));
                }
                (Width, Height) = (tiles[0].Width, tiles[0].Height);
                Widths = new TileOptions { CorridorWidth = options.CorridorWidth, WallWidth = tiles[0].WallWidth };
                var middle = tiles[0].CellToTiles(new Coord(Grid.Width / 2, Grid.Height / 2));
                origin = (middle.X + (middle.Width / 2f), Height - middle.Y - (middle.Height / 2f));
                Settings = new MazeSettings
                {
                    seed = seed,
                    cellSize = middle.Width + tiles[0].WallWidth,
                    wallThickness = Math.Max(LeastThickness, tiles[0].WallWidth),
                    hollowRock = MazeChoice.Off,
                };
                Config = Settings.ToConfig();
                Scene = new MazeScene(data, Config, parts: SceneParts.None);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        public MazeLevelData Data { get; }

        public MazeGrid Grid => Data.Grid;

        /// <summary>With the wall width settled.</summary>
        public TileOptions Widths { get; }

        public MazeSettings Settings { get; }

        public MazeConfig Config { get; }

        public MazeScene Scene { get; }

        public int Width { get; }

        public int Height { get; }

        public IReadOnlyList<MazeTiles> Tiles => tiles;

        public IReadOnlyList<MazeTileShapes> Shapes => shapes;

        public static MazeLevelData Generate(string recipeJson, string? kitJson, ref string seed)
        {
            using var recipe = MazeRecipe.FromJson(recipeJson);
            recipe.Seed = seed = recipe.Seed ?? seed;
            MazeOutcome.SetKit(recipe, kitJson);
            return recipe.Generate();
        }

        public (float X, float Y) Flatten(Vec3 point) => (origin.X + point.X, origin.Y + point.Z);

        /// <summary>A little above a layer's floor.</summary>
        public Vec3 Lift((float X, float Y) place, int layer) => new Vec3(
            place.X - origin.X, Grid.CellToWorld(new CellRef(0, 0, layer), Config).Y + 1, place.Y - origin.Y);

        public (float X, float Y) MiddleOf(CellRef cell) => Flatten(Grid.CellToWorld(cell, Config));

        public (float X, float Y) MiddleOf(TileRect rect) =>
            (rect.X + (rect.Width / 2), Height - rect.Y - (rect.Height / 2));

        public CellRef CellAt((float X, float Y) place, int layer) => Grid.WorldToCell(Lift(place, layer), Config);

        public bool Holds(TileRect rect, (float X, float Y) place) =>
            Math.Abs(place.X - MiddleOf(rect).X) < rect.Width / 2
            && Math.Abs(place.Y - MiddleOf(rect).Y) < rect.Height / 2;

        public void Dispose()
        {
            tiles.ForEach(floor => floor.Dispose());
            shapes.ForEach(floor => floor.Dispose());
            Scene?.Dispose();
        }
    }
}
