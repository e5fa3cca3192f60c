using System.Linq;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    internal static class ManualTests
    {
        public static void TheManualsExampleRuns()
        {
            // From here
            using var recipe = new MazeRecipe { Seed = "level-1", Width = 21, Height = 21, Layers = 3, Braid = 300 };
            using MazeLevelData level = recipe.Generate();
            CellRef[] solution = level.Grid.FindSolution();

            // A mesh, colliders, a navigation mesh and spawn points.
            using var scene = new MazeScene(level);
            Vec3 spawn = scene.GetMarkers(MarkerKind.Start)[0].Position;

            // A flow field: one search serves any number of agents.
            using var chase = new MazeField(level.Grid);
            chase.Fill(level.Grid, solution[solution.Length - 1]);
            chase.TryGetNext(level.Grid.Start, out CellRef next);

            // Break a wall, and rebuild only the chunks that changed.
            var cell = new CellRef(x: 4, y: 4, layer: 0);
            using var broken = level.Edit(LevelEdit.Open(cell, Side.East));
            var chunked = new MeshOptions { ChunkSize = 8 };
            foreach (int chunk in broken.Grid.FindDirtyChunks(new[] { WallEdit.Open(cell, Side.East) }, chunked))
            {
                using var mesh = new MazeMesh(broken.Grid, options: chunked, chunk: chunk);
                Vec3[] positions = mesh.Positions.ToArray();
            }
            // to here is in the manual.
            Equal(solution.Length - 2, chase.GetDistance(next));
            Equal(level.Grid.Start, level.Grid.WorldToCell(spawn));

            var lines = Program.Source("bindings/unity/DotNet~/Tests/ManualTests.cs").Split('\n');
            var example = lines.SkipWhile(line => !line.Contains("// From")).Skip(1)
                .TakeWhile(line => !line.Contains("// to"))
                .Select(line => string.Concat(line.Skip(12)));
            Contains(string.Join("\n", example), Program.Source("docs/unity.md"));
        }
    }
}
