using System;
using System.Linq;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    /// <summary>The rules behind the 2D component.</summary>
    internal static class FlatTests
    {
        private static MazeLevelData Cellar(string seed) =>
            FlatLevel.Generate(Program.Source("bindings/unity/Samples~/TopDown/Cellar.json"), null, ref seed);

        private static TileOptions Widths(int corridor, int wall) =>
            new TileOptions { CorridorWidth = corridor, WallWidth = wall };

        private static int IndexOf(FlatLevel level, (float X, float Y) place) =>
            ((int)place.Y * level.Width) + (int)place.X;

        private static string[] Numbered(int count) => Enumerable.Range(0, count).Select(it => $"{it}").ToArray();

        public static void APlayerWhoFollowsTheWalkthroughFinishesTheSample()
        {
            foreach (var (seed, corridor, wall) in new[] { ("cellar", 2, 1), ("level-2", 1, 0), ("level-3", 3, 2) })
            {
                using var data = Cellar(seed);
                using var level = new FlatLevel(data, Widths(corridor, wall), seed);
                using var game = new FlatGame(level);
                var at = level.MiddleOf(level.Grid.Start);
                foreach (var cell in level.Grid.FindWalkthrough().Cells)
                {
                    // Heading for a stair's far end leads onto its steps.
                    var (from, to, layer) = (at, level.MiddleOf(cell), game.Layer);
                    for (int step = 1; step <= 16 && layer == game.Layer; step++)
                    {
                        at = (from.X + ((to.X - from.X) * step / 16), from.Y + ((to.Y - from.Y) * step / 16));
                        True(!IsBlocked(level, game, at), $"{seed} is blocked before {cell}");
                        at = Serve(level, game, at);
                    }
                }
                Equal(level.Scene.GetMarkers(MarkerKind.Goal)[0].Cell, level.CellAt(at, game.Layer));
                Equal(2, game.Progress.GetHeldIds().Length);
            }
        }

        public static void TilesLieUnderTheirCellsWithNorthUp()
        {
            using var data = Cellar("a");
            using var level = new FlatLevel(data, Widths(2, 1), "a");
            string[] rows = TilePalette.Choose<string>(
                level.Tiles[0], "a", new[] { "wall" }, new[] { "floor" },
                (TileMarks.Room, Array.Empty<string>()), (TileMarks.Start, new[] { "start" }));
            Equal("start", rows[IndexOf(level, level.MiddleOf(level.Grid.Start))]);
            for (int index = 0; index < level.Grid.Width * level.Grid.Height; index++)
            {
                var cell = new CellRef(index % level.Grid.Width, index / level.Grid.Width);
                var (x, y) = level.MiddleOf(cell);
                if (!level.Grid[cell].IsSolid && !level.Grid[cell].HasConnector)
                {
                    Equal(cell, level.CellAt((x, y), 0));
                    Equal(level.Grid[cell].HasWall(Side.North), rows[IndexOf(level, (x, y + 1.5f))] == "wall");
                    Equal(level.Grid[cell].HasWall(Side.East), rows[IndexOf(level, (x + 1.5f, y))] == "wall");
                }
            }
        }

        public static void ListsOf16And47FollowTheMasksAndOthersTheSeed()
        {
            using var data = Cellar("a");
            using var tiles = new MazeTiles(data, 0, Widths(2, 1));
            string[] Choose(int count, string seed) =>
                TilePalette.Choose<string>(tiles, seed, Numbered(count), Numbered(count));
            byte[] masks = tiles.GetMasks();
            Same(tiles.ToRowsFromSouth(index => $"{masks[index] & 15}"), Choose(16, "a"));

            // Godot's tile set lists the same atlas, with each tile's neighbours.
            string set = Program.Source("bindings/godot/addon/demo/top_down/tiles.tres");
            string[] bits =
            {
                "top_side", "right_side", "bottom_side", "left_side",
                "top_right_corner", "bottom_right_corner", "bottom_left_corner", "top_left_corner",
            };
            int MaskOf(int tile) => Enumerable.Range(0, 8)
                .Where(bit => set.Contains($"{tile % 8}:{tile / 8}/0/terrains_peering_bit/{bits[bit]}"))
                .Sum(bit => 1 << bit);
            int[] drawn = Enumerable.Range(0, 47).Select(MaskOf).ToArray();
            Same(tiles.ToRowsFromSouth(index => (int)masks[index]), Choose(47, "a").Select(it => drawn[int.Parse(it)]));

            Same(Choose(3, "a"), Choose(3, "a"));
            True(!Choose(3, "a").SequenceEqual(Choose(3, "b")) && Choose(3, "a").Distinct().Count() == 3);
            True(Choose(0, "a").All(tile => tile == null));
        }

        public static void FogLiftsWhereThePlayerLooksAndIsRestored()
        {
            using var data = TileTests.Level;
            using var level = new FlatLevel(data, Widths(2, 1), "a");
            using var game = new FlatGame(level);
            var middles = Enumerable.Range(0, 3).Select(x => level.MiddleOf(new CellRef(x, 0))).ToArray();
            string Look(FlatGame it, int x)
            {
                it.Fog.Look(middles[x], it.Layer, 0, it.Progress.Obstacles);
                return string.Concat(middles.Select(place => it.Fog.Shades[IndexOf(level, place)]));
            }
            Equal("200", Look(game, 0));
            True(!game.Fog.Look((-9, -9), 0, 0, game.Progress.Obstacles), "nothing is seen from outside");
            Equal("122", Look(game, 1));
            game.Layer = 1;
            Equal("222", Look(game, 0));

            using var restored = FlatGame.Restore(level, game.Save());
            Equal((1, game.Save()), (restored.Layer, restored.Save()));
            restored.Layer = 0;
            Equal("211", Look(restored, 0));
            string saved = game.Save();
            foreach (string damaged in new[] { null, game.Progress.Save(), saved.Replace("|1|", "|2|"), saved + "x" })
            {
                Throws<ArgumentException>(() => FlatGame.Restore(level, damaged));
            }
        }

        public static void ASecretDoorIsPaintedAsWallWhileItIsShut()
        {
            using var recipe = new MazeRecipe { Seed = "a", Width = 11, Height = 9, Secrets = 2, Locks = 1 };
            using var data = recipe.Generate();
            using var level = new FlatLevel(data, Widths(2, 1), "a");
            using var progress = new Progress(level.Grid);
            var secrets = new SecretWalls(level, 0, hasPrefab: false);
            var shut = level.Shapes[0].Doors.Where(it => level.Grid.Doors[it.Door].Kind == DoorKind.Secret).ToList();
            Equal(2, shut.Count);
            for (; shut.Count > 0; shut.RemoveAt(0))
            {
                True(secrets.Follow(progress) && !secrets.Follow(progress));
                using var tiles = secrets.BuildTiles();
                var expected = level.Tiles[0].ToRowsFromSouth(true, false).Select((isSolid, index) => isSolid
                    || shut.Any(it => level.Holds(it.Rect, ((index % level.Width) + 0.5f, (index / level.Width) + 0.5f))));
                Same(expected, tiles.ToRowsFromSouth(true, false));
                progress.SetOpen(shut[0].Door, true);
            }
            using var unplayed = new Progress(level.Grid);
            True(!new SecretWalls(level, 0, hasPrefab: true).Follow(unplayed));
        }

        private static bool IsBlocked(FlatLevel level, FlatGame game, (float X, float Y) at)
        {
            var shapes = level.Shapes[game.Layer];
            var shut = shapes.Doors.Where(door => !game.Progress.IsOpen(door.Door)).Select(door => door.Rect);
            return shapes.Blocks.Concat(shapes.ThinWalls).Concat(shut).Any(rect => level.Holds(rect, at));
        }

        /// <summary>What the component does in each frame. Returns where the player is then.</summary>
        private static (float X, float Y) Serve(FlatLevel level, FlatGame game, (float X, float Y) at)
        {
            var lifted = level.Lift(at, game.Layer);
            if (game.Reach.FindKey(lifted, 0.9f, game.Progress) is int key)
            {
                game.Progress.Take(key);
                game.Reach.ForgetTries();
            }
            else if (game.Reach.FindDoorToTry(lifted, 0.9f, game.Progress) is int door)
            {
                game.Progress.SetOpen(door, game.Progress.PayFor(door, game.Reach.IsOnOwnSide(door, lifted)));
            }
            else if (game.FindStairToTake(at) is TileConnector stair)
            {
                Equal(1, game.FindWaysAt(at).Length);
                game.Layer = stair.To.Layer;
                return level.MiddleOf(stair.To);
            }
            return at;
        }
    }
}
