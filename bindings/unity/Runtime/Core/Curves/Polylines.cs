#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>Horizontal distances to polylines of your own. The frame says which way is up.</summary>
    public static unsafe class Polylines
    {
        /// <summary>The distance to one polyline, which is infinite if it has no points.</summary>
        public static float Distance(
            Vec3 position, ReadOnlySpan<Vec3> points, bool isClosed, MazeFrame frame = MazeFrame.Unity)
        {
            MazeLibrary.EnsureCompatible();
            float distance;
            SmzError error;
            fixed (Vec3* first = &First(points))
            {
                int status = smz_polyline_distance(
                    &position, first, (nuint)points.Length, Flag(isClosed), (uint)frame, &distance, &error);
                Check(status, &error);
            }
            return distance;
        }

        /// <summary>
        /// The distance to the nearest of many, which is infinite if there is none. It looks at every point, where
        /// <see cref="MazeCurves.FindNearestWall"/> has an index.
        /// </summary>
        public static float MinDistance(
            Vec3 position, ReadOnlySpan<Vec3> points, ReadOnlySpan<CurvedWall> walls, MazeFrame frame = MazeFrame.Unity)
        {
            MazeLibrary.EnsureCompatible();
            float distance;
            SmzError error;
            fixed (Vec3* first = &First(points))
            fixed (CurvedWall* ranges = &First(walls))
            {
                int status = smz_polylines_min_distance(
                    &position, first, (nuint)points.Length, ranges, (nuint)walls.Length, (uint)frame,
                    &distance, &error);
                Check(status, &error);
            }
            return distance;
        }
    }
}
