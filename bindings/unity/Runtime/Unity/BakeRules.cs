#nullable enable

using System;

namespace SeededMazes
{
    /// <summary>How a level's NavMesh is baked. It needs nothing of Unity's, so the tests bake by it too.</summary>
    internal static class BakeRules
    {
        /// <summary>Stairs must fit an agent this much wider, which leaves room for the voxels.</summary>
        public const float RadiusMargin = 1.25f;

        // Each edge of the strip loses voxels to the stair's outline and to the rounded radius. Four are too few.
        private const int VoxelsAcrossStrip = 6;

        /// <summary>Unity's default, a third of the radius, would lose the strip that is left on a stair.</summary>
        public static float? VoxelSize(MazeLevel level, float agentRadius)
        {
            float stair = level.GetStairSize().Width, strip = stair - (2 * agentRadius);
            // Narrower stairs have been warned of, and their voxels would be too many to bake.
            bool fits = stair >= 2 * RadiusMargin * agentRadius;
            return level.Connectors.Count > 0 && fits ? Math.Min(strip / VoxelsAcrossStrip, agentRadius / 3) : null;
        }

        /// <summary>
        /// Only the top floor's walls and ceiling are Not Walkable. The others lie just under a floor, which covers
        /// them, and which that mark can cut.
        /// </summary>
        public static bool IsWalkable(ColliderPart part) =>
            part.Kind is SurfaceKind.Floor or SurfaceKind.Stair || part.Layer > 0;
    }
}
