using System;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    /// <summary>Runs against old_library.c, as an editor does after the package is upgraded under it.</summary>
    internal static class OldLibrary
    {
        public static void EveryWayInSaysToRestartUnity()
        {
            Func<object>[] firstCalls =
            {
                () => MazeLayout.Generate(9, 9, "seed"),
                () => MazeLayout.FromWallMasks(1, 1, new byte[] { 15 }),
                () => MazeStack.Generate(9, 9, 2, "seed"),
                () => MazeStack.FromLayers(Array.Empty<MazeLayout>(), default, default, default),
                () => new MazeRecipe(),
                () => MazeRecipe.GetJsonSchema(),
                () => MazeLevelData.FromJson("{}"),
                () => MazeRaster.Read(RasterKind.Tiles, 1, 1, new byte[1]),
                () => new MazeConfig(),
                () => new SeedSearch(),
                () => MazeLayout.FromJson("{}"),
                () => MazeJson.KindOf("{}"),
                () => MazeJson.OfFigures(default),
                () => MazeJson.OfPlacements(Array.Empty<(Coord, MazeModule)>()),
                () => MazeJson.OfSeedMatches("", Array.Empty<SeedMatch>()),
                () => CompositionTests.Hall().ToJson(),
                () => new KitModule(CompositionTests.Hall()),
                () => MazeKit.FromModules(Array.Empty<KitModule>()),
                () => Polylines.Distance(default, default, false),
                () => Polylines.MinDistance(default, default, default),
                () => new MazeSeed("seed").Draw("loot", 0),
            };
            foreach (var call in firstCalls)
            {
                string message = Throws<InvalidOperationException>(() => { _ = call(); }).Message;
                Contains("version 0.0.1", message);
                Contains("restart Unity", message);
            }
        }
    }
}
