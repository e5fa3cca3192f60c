#nullable enable
#pragma warning disable CS1591 // Each field's tooltip is its documentation.

using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace SeededMazes
{
    /// <summary>
    /// The tiles of a <see cref="SeededMaze2D"/>. A list of one, such as a Rule Tile, is used everywhere. A list of 16
    /// or 47 is in the order of the neighbour masks. From any other, the seed picks.
    /// </summary>
    [Serializable]
    public sealed class MazeTileSet
    {
        [Tooltip("For walls and rock: one tile or Rule Tile, 16 or 47 in the order of their masks, or variants.")]
        public List<TileBase?> walls = new List<TileBase?>();
        [Tooltip("For all that is open, likewise. With no walls and no floors, the level is drawn in plain colours.")]
        public List<TileBase?> floors = new List<TileBase?>();
        [Tooltip("For rooms, in place of the floor's.")]
        public List<TileBase?> rooms = new List<TileBase?>();
        [Tooltip("For stairs and jumps that lead up.")]
        public List<TileBase?> up = new List<TileBase?>();
        [Tooltip("For stairs that lead down.")]
        public List<TileBase?> down = new List<TileBase?>();
        [Tooltip("For drops and jumps that lead down.")]
        public List<TileBase?> holes = new List<TileBase?>();
        [Tooltip("For plain walls, and always for thin walls.")]
        public Color wallColor = new Color(0.78f, 0.73f, 0.65f);
        [Tooltip("For plain floors.")]
        public Color floorColor = new Color(0.2f, 0.23f, 0.27f);

        /// <summary>Row-major from the south-west.</summary>
        internal TileBase?[] Choose(MazeTiles tiles, string seed, PlainArt plain)
        {
            bool isPlain = walls.Count + floors.Count == 0;
            IReadOnlyList<TileBase?> Or(List<TileBase?> own, Color color) =>
                isPlain && own.Count == 0 ? new List<TileBase?> { plain.TileOf(color) } : own;
            return TilePalette.Choose(
                tiles,
                seed,
                Or(walls, wallColor),
                Or(floors, floorColor),
                (TileMarks.Down, Or(down, new Color(0.72f, 0.4f, 0.2f))),
                (TileMarks.Hole, Or(holes, new Color(0.06f, 0.07f, 0.08f))),
                (TileMarks.Up, Or(up, new Color(0.36f, 0.57f, 0.77f))),
                (TileMarks.Room, rooms));
        }
    }
}
