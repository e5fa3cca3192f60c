#nullable enable

using System;

namespace SeededMazes
{
    /// <summary>A level, a layout, a stack or a composed maze.</summary>
    public interface IMaze : IDisposable
    {
        /// <summary>The cells that pathfinding, meshes and pictures work on.</summary>
        MazeGrid Grid { get; }
    }
}
