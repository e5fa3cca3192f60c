#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>A position, direction or size in world units, along the axes of a <see cref="MazeFrame"/>.</summary>
    [Mirrors("SmzVec3")]
    public readonly struct Vec3
    {
        /// <summary>The vector with these parts.</summary>
        public Vec3(float x, float y, float z) => (X, Y, Z) = (x, y, z);

        /// <summary>East, in every frame.</summary>
        public float X { get; }

        /// <summary>Up, or south in Unreal's frame.</summary>
        public float Y { get; }

        /// <summary>North in Unity's frame, south in glTF's and Godot's, and up in Unreal's.</summary>
        public float Z { get; }

        /// <inheritdoc/>
        public override string ToString() => System.FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A box whose edges lie along the axes.</summary>
    [Mirrors("SmzBox")]
    public readonly struct WorldBox
    {
        /// <summary>Its middle.</summary>
        public Vec3 Center { get; }

        /// <summary>Its full size along each axis. A floor or ceiling quad has no height.</summary>
        public Vec3 Size { get; }
    }
}
