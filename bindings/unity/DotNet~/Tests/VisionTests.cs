using System.Collections.Generic;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    internal static class VisionTests
    {
        private static readonly CellRef West = new CellRef(0, 0, 0), East = new CellRef(2, 0, 0);

        public static void AViewAddsToTheExploredCells()
        {
            using var level = ObstacleTests.Hall();
            var grid = level.Grid;
            using var obstacles = new MazeObstacles(grid);
            using var view = new MazeFieldOfView(grid);
            using var explored = new MazeExplored(grid);
            var cells = new List<CellRef>();
            var cone = new ViewOptions(2, 10, new Vec3(1, 0, 0));
            True(cone.Radius == 2 && cone.Angle == 10 && cone.Facing.X == 1);
            view.LookFromPoint(grid, grid.CellToWorld(West), cone);
            view.GetCells(cells);
            True(cells.Count == 3 && view.Contains(East));
            view.LookFromCell(grid, West, obstacles: obstacles);
            Equal((2, 0), (view.AddTo(explored), view.AddTo(explored)));
            using var restored = MazeExplored.FromBytes(grid, explored.ToBytes(grid));
            Same(new byte[] { 255, 0, 0, 255, 0, 0 }, restored.Mask);
            True(restored.Contains(West) && !restored.Contains(East));
            Contains("\u00b7", restored.ToText(grid));
            Contains("fog", restored.ToSvg(grid));
            Equal(1, restored.Add(new[] { West, East }));
        }

        public static void ThickWallsHideWhatIsRoundACorner()
        {
            using var bend = MazeLevelData.FromJson("{\"floors\": [[\"d3\", \"#e\"]]}");
            using var view = new MazeFieldOfView(bend.Grid);
            var config = new MazeSettings { cellSize = 2, wallThickness = 1 }.ToConfig();
            var middle = bend.Grid.CellToWorld(West, config);
            foreach (var options in new[] { default, new ViewOptions(thickWalls: true) })
            {
                view.LookFromPoint(bend.Grid, middle, options, config: config);
                Equal(!options.ThickWalls, view.Contains(new CellRef(1, 1, 0)));
            }
        }

        public static void MostOfALevelIsHidden()
        {
            using var level = MazeLevelData.FromJson("{\"seed\": 1, \"width\": 31, \"height\": 31, \"rooms\": 3}");
            using var visibility = new MazeVisibility(level, options: new MeshOptions { ChunkSize = 4 });
            visibility.Update(level.Grid.CellToWorld(West));
            True(visibility.Chunks[0] == 0 && visibility.Chunks.Count < 10 && visibility.Contains(West));
            visibility.Update(new Vec3(0, 100, 0));
            Equal((64, 3, 0), (visibility.Chunks.Count, visibility.Rooms.Count, visibility.Modules.Count));
        }
    }
}
