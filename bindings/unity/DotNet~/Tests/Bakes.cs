using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    /// <summary>Bakes towers by the component's rules with Recast, through bake.cpp, and adds no links.</summary>
    internal static class Bakes
    {
        private const int TowerCount = 6;

        internal static string Baker { get; set; }

        public static void StairsJoinEveryTower() => Equal(0, CountCut(ShippedVoxel, BakeRules.IsWalkable));

        public static void VoxelsOfAQuarterOfTheStripCutStairs()
        {
            static float Quarter(MazeLevel level, float radius) =>
                Math.Min((level.GetStairSize().Width - (2 * radius)) / 4, radius / 3);
            True(CountCut(Quarter, BakeRules.IsWalkable) > 0);
        }

        public static void WallTopsThatAreNotWalkableCutTheFloorAbove() =>
            True(CountCut(ShippedVoxel, part => part.Kind is SurfaceKind.Floor or SurfaceKind.Stair) > 0);

        private static float ShippedVoxel(MazeLevel level, float radius) => BakeRules.VoxelSize(level, radius).Value;

        private static int CountCut(Func<MazeLevel, float, float> voxel, Func<ColliderPart, bool> isWalkable,
            [CallerMemberName] string test = null)
        {
            int cut = 0;
            for (int tower = 0; tower < TowerCount; tower++)
            {
                var settings = new MazeSettings { width = 3, height = 3, layers = 3, connectorsPerLayer = 1 };
                (settings.seed, settings.exits, settings.ceilings) = ($"tower-{tower}", Sides.None, tower % 2 == 1);
                // Floors are as thick as walls, and a thin one shares its voxels with the wall tops under it.
                (settings.wallThickness, settings.wallHeight) = tower < 4 ? (0.2f, 5.5f) : (0.02f, 6.2f);
                using var source = settings.GenerateMaze();
                using var level = settings.BuildLevel(source);
                cut += new[] { 0.5f, 0.4f }.Count(radius => !IsJoined(
                    new[] { $"{voxel(level, radius)} {radius} {settings.walkerHeight}" }
                        .Append(Words(level.Entry, level.FindGoal()))
                        .Concat(Triangles(level.Colliders, isWalkable))));
            }
            Console.WriteLine($"{test}: {cut} of {2 * TowerCount} bakes are cut");
            return cut;
        }

        private static bool IsJoined(IEnumerable<string> input)
        {
            var start = new ProcessStartInfo(Baker) { RedirectStandardInput = true, RedirectStandardOutput = true };
            using var baker = Process.Start(start);
            baker.StandardInput.Write(string.Join("\n", input));
            baker.StandardInput.Close();
            string verdict = baker.StandardOutput.ReadToEnd();
            True(verdict is "joined" or "cut", "the bake failed");
            return verdict == "joined";
        }

        private static string Words(params Vec3[] points) =>
            string.Join(" ", points.Select(point => $"{point.X} {point.Y} {point.Z}"));

        private static IEnumerable<string> Triangles(MazeColliders colliders, Func<ColliderPart, bool> isWalkable)
        {
            foreach (var part in colliders.Parts)
            {
                var corners = colliders.Boxes.Slice(part.FirstBox, part.BoxCount).SelectMany(Corners)
                    .Concat(colliders.Indices.Slice(part.FirstIndex, part.IndexCount)
                        .Select(index => colliders.Positions[part.FirstVertex + index]))
                    .ToArray();
                for (int at = 0; at < corners.Length; at += 3)
                {
                    yield return $"{(isWalkable(part) ? 1 : 0)} {Words(corners[at], corners[at + 1], corners[at + 2])}";
                }
            }
        }

        /// <summary>A box's triangles. Bits 0, 1 and 2 of a corner's number pick its end of X, Y and Z.</summary>
        private static IEnumerable<Vec3> Corners(WorldBox box) =>
            "267273 015054 046062 137175 023031 457476".Where(char.IsDigit)
                .Select(digit => digit - '0')
                .Select(corner => new Vec3(
                    box.Center.X + (box.Size.X * ((corner & 1) - 0.5f)),
                    box.Center.Y + (box.Size.Y * (((corner >> 1) & 1) - 0.5f)),
                    box.Center.Z + (box.Size.Z * ((corner >> 2) - 0.5f))));
    }
}
