#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace SeededMazes
{
    /// <summary>The secret doors of one floor, which are painted as wall while they are shut.</summary>
    internal sealed class SecretWalls
    {
        private readonly FlatLevel level;
        private readonly int layer;
        private readonly int[] doors;
        private readonly bool[] isShut;

        public SecretWalls(FlatLevel level, int layer, bool hasPrefab)
        {
            (this.level, this.layer) = (level, layer);
            doors = level.Shapes[layer].Doors.Select(place => place.Door)
                .Where(door => Covers(level, level.Grid.Doors[door], hasPrefab))
                .ToArray();
            isShut = new bool[doors.Length];
        }

        /// <summary>Where walls take no tiles, a door is drawn as a thin wall is.</summary>
        public static bool Covers(FlatLevel level, GridDoor door, bool hasPrefab) =>
            door.Kind == DoorKind.Secret && !hasPrefab && level.Tiles[0].WallWidth > 0;

        /// <summary>Returns whether any has opened or shut since the last call. It makes no garbage.</summary>
        public bool Follow(Progress progress)
        {
            bool hasChanged = false;
            for (int at = 0; at < doors.Length; at++)
            {
                bool wasShut = isShut[at];
                isShut[at] = !progress.IsOpen(doors[at]);
                hasChanged |= wasShut != isShut[at];
            }
            return hasChanged;
        }

        /// <summary>The floor's tiles, with walls for those that are shut.</summary>
        public MazeTiles BuildTiles()
        {
            var edits = doors.Where((_, at) => isShut[at]).SelectMany(door => Close(level.Grid.Doors[door])).ToArray();
            using var walled = edits.Length > 0 ? level.Data.Edit(edits) : null;
            return new MazeTiles(walled ?? level.Data, layer, level.Widths);
        }

        private static IEnumerable<LevelEdit> Close(GridDoor door)
        {
            var (first, east) = (door.Cell, door.Side is Side.North or Side.South ? 1 : 0);
            return Enumerable.Range(0, door.Width).Select(step => LevelEdit.Close(
                new CellRef(first.X + (step * east), first.Y + (step * (1 - east)), first.Layer), door.Side));
        }
    }
}
