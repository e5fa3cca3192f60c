using System;
using System.Linq;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    internal static class ShapeTests
    {
        private static MazeRecipe Lair()
        {
            var recipe = new MazeRecipe { Seed = "a", Layers = 2, Connectors = 1 };
            recipe.SetMask("#....\r\n.....\r\n.....\r\n.....\r\n");
            recipe.SetFixedRooms(new FixedRoom("lair", 2, 2, layer: 1, doors: (1, 1)));
            recipe.SetStairs(new CellRef(1, 3));
            recipe.SetStart(RecipeEndpoint.AtExit(Side.West));
            recipe.SetGoal(RecipeEndpoint.InRoom("lair"));
            return recipe;
        }

        public static void TheSettersWriteTheKeysOfTheJson()
        {
            using var recipe = Lair();
            Equal("[\"#....\",\".....\",\".....\",\".....\"]", recipe.MaskJson);
            Equal("[{\"name\":\"lair\",\"width\":2,\"height\":2,\"layer\":1,\"doors\":1}]", recipe.FixedRoomsJson);
            Equal(("{\"exit\":\"west\"}", "{\"room\":\"lair\"}"), (recipe.StartJson, recipe.GoalJson));
            Equal("[{\"layer\":0,\"x\":1,\"y\":3}]", recipe.StairsJson);
            recipe.SetStart(RecipeEndpoint.AtCell(new CellRef(4, 2, 1)));
            recipe.SetGoal(RecipeEndpoint.WithinSteps(3, 8));
            Equal(("{\"layer\":1,\"x\":4,\"y\":2}", "{\"steps\":[3,8]}"), (recipe.StartJson, recipe.GoalJson));
            recipe.SetFixedRooms(new FixedRoom("é", 2, 3, x: 1, y: 0));
            Equal("[{\"name\":\"é\",\"width\":2,\"height\":3,\"x\":1,\"y\":0}]", recipe.FixedRoomsJson);
            recipe.SetFarthestGoal();
            recipe.SetFarStairs();
            recipe.SetMask(null);
            Equal(("\"farthest\"", "\"far\"", null), (recipe.GoalJson, recipe.StairsJson, recipe.MaskJson));
        }

        public static void ARoomGraphOutlivesItsLevel()
        {
            using var recipe = Lair();
            var level = recipe.Generate();
            var (goal, steps) = (level.Grid.IndexOf(level.FindGoal().Value), level.Grid.FindSolution().Length - 1);
            using var graph = new MazeRoomGraph(level);
            var doorway = graph.Doorways.Single();
            int inside = level.Grid.IndexOf(doorway.Cell);
            Equal((0, 2, false), (doorway.Room, doorway.Beyond, level.Grid[doorway.Cell].HasWall(doorway.Side)));
            level.Dispose();
            Same(new[] { (1, 4), (0, 19), (1, 15) }, graph.Regions.Select(region => (region.Layer, region.CellCount)));
            Same(new[] { (0, 2), (1, 2) }, graph.Links.Select(link => (link.First, link.Second)));
            Equal((MazeRoomGraph.None, 0), (graph.CellRegions[0], graph.CellRegions[goal]));
            Equal((steps, steps, 0), (graph.Depths[goal], graph.Figures.SolutionLength, graph.Figures.Loops));
            Equal(graph.Depths[inside], graph.Regions[0].Depth);
            Contains("\"links\":[[0,2],[1,2]]", graph.ToJson());
            using var split = MazeRaster.Read(RasterKind.Tiles, 3, 1, new byte[] { 0, 1, 0 }, new CellRef(0, 0));
            Same(new[] { 0, MazeRoomGraph.None }, new MazeRoomGraph(split).Regions.Select(region => region.Depth));
        }

        public static void AShownLevelTellsWhichRoomAPositionIsIn()
        {
            using var recipe = Lair();
            var level = new MazeLevel(recipe.Generate());
            Equal((0, 1), (level.GetRegionAt(level.FindGoal()), level.GetRegionAt(level.Entry)));
            Equal((null, null), (level.GetRegionAt(level.CellToWorld(default)), level.GetRegionAt(new Vec3(99, 0, 0))));
            level.Dispose();
            Throws<ObjectDisposedException>(() => level.RoomGraph.Regions);
        }
    }
}
