#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace SeededMazes
{
    /// <summary>What the player has done in a level: the keys taken, and the doors unlocked.</summary>
    internal sealed class Progress : IDisposable
    {
        private const string Format = "maze-state-1";

        private readonly MazeGrid grid;
        private readonly GridDoor[] doors;
        private readonly DoorKey[] keys;

        // Doors and keys are known by their places, since an edit may change their numbers.
        private readonly HashSet<(CellRef, Side)> unlocked = new HashSet<(CellRef, Side)>();
        private readonly HashSet<(CellRef, int)> taken = new HashSet<(CellRef, int)>();
        private readonly List<int> lastingKeys = new List<int>(), smallKeys = new List<int>();

        /// <summary>Starts a game, or carries one on from an earlier form of the level, which may be gone.</summary>
        public Progress(MazeGrid grid, Progress? earlier = null)
            : this(grid, earlier?.Obstacles.CopyFor(grid) ?? new MazeObstacles(grid))
        {
            if (earlier != null)
            {
                unlocked.UnionWith(earlier.unlocked);
                taken.UnionWith(earlier.taken);
                lastingKeys.AddRange(earlier.lastingKeys);
                smallKeys.AddRange(earlier.smallKeys);
            }
        }

        private Progress(MazeGrid grid, MazeObstacles obstacles) =>
            (this.grid, doors, keys, Obstacles) = (grid, grid.Doors.ToArray(), grid.Keys.ToArray(), obstacles);

        public MazeObstacles Obstacles { get; }

        /// <exception cref="ArgumentException">The text is damaged, or is of another level.</exception>
        public static Progress Restore(MazeGrid grid, string state)
        {
            Progress? restored = null;
            try
            {
                string[] parts = (state ?? "").Trim().TrimStart('\uFEFF').Split(';');
                if (parts.Length != 6 || parts[0] != Format)
                {
                    throw new FormatException("It is not from SaveState.");
                }
                restored = new Progress(grid, MazeObstacles.FromBytes(grid, Convert.FromBase64String(parts[1])));
                restored.unlocked.UnionWith(Numbers(parts[2]).Select(restored.PlaceOfDoor));
                restored.taken.UnionWith(Numbers(parts[3]).Select(restored.PlaceOfKey));
                restored.lastingKeys.AddRange(Numbers(parts[4]));
                restored.smallKeys.AddRange(Numbers(parts[5]));
                return restored;
            }
            catch (Exception fault) when (IsDamage(fault))
            {
                restored?.Dispose();
                throw Damaged(fault, nameof(state));
            }
        }

        public static bool IsDamage(Exception fault) =>
            fault is FormatException or OverflowException or ArgumentException or MazeException;

        public static ArgumentException Damaged(Exception fault, string parameter) =>
            new ArgumentException($"The state cannot be restored: {fault.Message}", parameter, fault);

        public string Save() => string.Join(
            ";",
            Format,
            Convert.ToBase64String(Obstacles.ToBytes(grid)),
            Text(Enumerable.Range(0, doors.Length).Where(door => unlocked.Contains(PlaceOfDoor(door)))),
            Text(Enumerable.Range(0, keys.Length).Where(IsTaken)),
            Text(lastingKeys),
            Text(smallKeys));

        public int[] GetHeldIds() => lastingKeys.Concat(smallKeys).ToArray();

        public bool IsOpen(int door) => !Obstacles.IsDoorShut(Checked(door, doors.Length, nameof(door)));

        public bool IsTaken(int key) => taken.Contains(PlaceOfKey(key));

        /// <summary>Returns whether that changed the door.</summary>
        public bool SetOpen(int door, bool open)
        {
            bool wasOpen = IsOpen(door);
            Obstacles.SetDoor(door, !open);
            if (open)
            {
                unlocked.Add(PlaceOfDoor(door));
            }
            return wasOpen != open;
        }

        /// <summary>Returns false if the key was taken before.</summary>
        public bool Take(int key)
        {
            if (!taken.Add(PlaceOfKey(key)))
            {
                return false;
            }
            (keys[key].IsConsumed ? smallKeys : lastingKeys).Add(keys[key].Id);
            return true;
        }

        /// <summary>Whether the player can open a door. If that takes a small key, it is used up.</summary>
        public bool PayFor(int door, bool isOnOwnSide)
        {
            if ((IsOpen(door) || unlocked.Contains(PlaceOfDoor(door))) && doors[door].Kind != DoorKind.OneWay)
            {
                return true;
            }
            var (cell, side) = PlaceOfDoor(door);
            var held = GetHeldIds().Select((id, place) => new DoorKey(cell, id, place >= lastingKeys.Count)).ToArray();
            bool opens = grid.TryDoor(door, isOnOwnSide ? cell : Beyond(cell, side), held, out int? spentKey);
            if (spentKey is int spent)
            {
                smallKeys.RemoveAt(spent - lastingKeys.Count);
            }
            return opens;
        }

        public void Dispose() => Obstacles.Dispose();

        public static int Checked(int number, int count, string name) => number >= 0 && number < count
            ? number
            : throw new ArgumentOutOfRangeException(name, $"There is no {name} {number}: the level has {count}.");

        private static CellRef Beyond(CellRef cell, Side side) => new CellRef(
            cell.X + (side == Side.East ? 1 : side == Side.West ? -1 : 0),
            cell.Y + (side == Side.South ? 1 : side == Side.North ? -1 : 0),
            cell.Layer);

        private static string Text(IEnumerable<int> numbers) =>
            string.Join(",", numbers.Select(number => number.ToString(CultureInfo.InvariantCulture)));

        private static IEnumerable<int> Numbers(string text) => text.Split(',')
            .Where(word => word.Length > 0)
            .Select(word => int.Parse(word, CultureInfo.InvariantCulture));

        private (CellRef, Side) PlaceOfDoor(int door) =>
            (doors[Checked(door, doors.Length, nameof(door))].Cell, doors[door].Side);

        private (CellRef, int) PlaceOfKey(int key) => (keys[Checked(key, keys.Length, nameof(key))].Cell, keys[key].Id);
    }
}
