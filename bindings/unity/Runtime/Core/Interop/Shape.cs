#nullable enable

namespace SeededMazes.Interop
{
    /// <summary>The structs that say what a level looks like. It must be a local, so that they stay put.</summary>
    internal unsafe ref struct Shape
    {
        public SmzConfig Config;
        public SmzMeshOptions Mesh;
        public SmzCurveOptions Curve;
        private readonly bool isCurved;

        public Shape(MazeConfig? config, MeshOptions? mesh)
            : this(config, mesh, mesh?.Curves)
        {
        }

        public Shape(MazeConfig? config, MeshOptions? mesh, CurveOptions? curves)
        {
            Config = MazeConfig.Raw(config);
            Mesh = MeshOptions.Raw(mesh);
            Curve = CurveOptions.Raw(curves);
            isCurved = curves != null;
        }

        /// <summary>What to pass for the curves: null means straight walls.</summary>
        public static SmzCurveOptions* Curves(Shape* shape) => shape->isCurved ? &shape->Curve : null;
    }
}
