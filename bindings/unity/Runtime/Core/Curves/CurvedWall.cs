#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>One polyline: a range of an array of points.</summary>
    [Mirrors("SmzCurvedWall")]
    public readonly struct CurvedWall
    {
        /// <summary>The index of its first point.</summary>
        public int FirstPoint { get; }

        /// <summary>How many points it has.</summary>
        public int PointCount { get; }

        /// <summary>The layer that it stands on.</summary>
        public int Layer { get; }

        private readonly uint closed;

        /// <summary>A range of your own points, for <see cref="Polylines.MinDistance"/>.</summary>
        public CurvedWall(int firstPoint, int pointCount, bool isClosed) =>
            (FirstPoint, PointCount, Layer, closed) = (firstPoint, pointCount, 0, Marshalling.Flag(isClosed));

        /// <summary>Whether its last point joins its first, which it does not repeat.</summary>
        public bool IsClosed => closed != 0;
    }

    /// <summary>The place on a curved wall that is nearest to a position.</summary>
    [Mirrors("SmzNearestWall")]
    public readonly struct NearestWall
    {
        /// <summary>Where it is, on the floor and in the middle of the wall's thickness.</summary>
        public Vec3 Point { get; }

        /// <summary>The horizontal distance to it.</summary>
        public float Distance { get; }

        /// <summary>The wall's index in <see cref="MazeCurves.Walls"/>.</summary>
        public int Wall { get; }
    }
}
