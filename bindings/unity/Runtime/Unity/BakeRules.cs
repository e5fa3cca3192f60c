#nullable enable

using System;

namespace SeededMazes
{
    /// <summary>How a level's NavMesh is baked. It needs nothing of Unity's, so the tests bake by it too.</summary>
    internal static class BakeRules
    {
        /// <summary>Walkways must fit an agent this much wider, which leaves room for the voxels.</summary>
        public const float RadiusMargin = 1.25f;

        // Each edge of the strip loses voxels to the walkway's outline and to the rounded radius. Four are too few.
        private const int VoxelsAcrossStrip = 6;

        /// <summary>
        /// Null for Unity's default, a third of the radius. That would lose the strip that is left on a narrow walkway.
        /// </summary>
        public static float? VoxelSize(MazeLevel level, float agentRadius)
        {
            float walkway = level.GetNarrowestWalkway(), voxel = (walkway - (2 * agentRadius)) / VoxelsAcrossStrip;
            // Narrower ones have been warned of, and their voxels would be too many to bake.
            return Fits(walkway, agentRadius) && voxel < agentRadius / 3 ? voxel : null;
        }

        /// <summary>Why a bake might cut the level's narrowest walkway, or null.</summary>
        public static string? CheckWalkways(MazeLevel level, float agentRadius)
        {
            float walkway = level.GetNarrowestWalkway();
            return Fits(walkway, agentRadius) ? null : Explain(agentRadius, FormattableString.Invariant(
                $"a corridor or the floor round a hole is only {walkway:G3} wide: use larger cells or thinner walls"));
        }

        public static string Explain(float agentRadius, string fault) => FormattableString.Invariant(
            $"A NavMesh needs room for {RadiusMargin} times the agent radius of {agentRadius}: {fault}");

        /// <summary>
        /// Only the top floor's walls and ceiling are Not Walkable. The others lie just under a floor, which covers
        /// them, and which that mark can cut.
        /// </summary>
        public static bool IsWalkable(ColliderPart part) =>
            part.Kind is SurfaceKind.Floor or SurfaceKind.Stair || part.Layer > 0;

        private static bool Fits(float walkway, float agentRadius) => walkway >= 2 * RadiusMargin * agentRadius;
    }
}
