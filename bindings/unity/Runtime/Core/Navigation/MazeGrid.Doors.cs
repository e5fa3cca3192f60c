#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    public sealed unsafe partial class MazeGrid
    {
        /// <summary>The doors. A door's place in this list is its number everywhere.</summary>
        public ArrayView<GridDoor> Doors => handle.View<GridDoor>((grid, count) => smz_grid_doors(grid, count));

        /// <summary>The keys to the locked doors.</summary>
        public ArrayView<DoorKey> Keys => handle.View<DoorKey>((grid, count) => smz_grid_keys(grid, count));

        /// <summary>The number of the door on one side of a cell, from either side of the door, or null.</summary>
        public int? DoorAt(CellRef cell, Side side)
        {
            using var grid = Lease();
            int door;
            SmzError error;
            Check(smz_grid_door_at(grid, &cell, (uint)side, &door, &error), &error);
            return door < 0 ? null : door;
        }

        /// <summary>
        /// Whether a player in the cell <paramref name="from"/> can open a shut door with the keys that they hold. It
        /// changes nothing. <paramref name="spentKey"/> is the place among those of the small key that this uses up.
        /// </summary>
        public bool TryDoor(int door, CellRef from, ReadOnlySpan<DoorKey> held, out int? spentKey)
        {
            using var grid = Lease();
            SmzDoorTry tried;
            SmzError error;
            fixed (DoorKey* first = &First(held))
            {
                Check(smz_grid_try_door(grid, Unsigned(door), &from, first, (nuint)held.Length, &tried, &error), &error);
            }
            spentKey = tried.spent_key < 0 ? null : tried.spent_key;
            return tried.opens != 0;
        }

        /// <summary>Finds the zones into which the doors cut the level.</summary>
        public MazeZones FindZones()
        {
            using var grid = Lease();
            SmzZones* made;
            SmzError error;
            Check(smz_zones_find(grid, &made, &error), &error);
            return new MazeZones(made, Width, Height, LayerCount);
        }

        /// <summary>
        /// A way along a route that fetches the keys it needs and no others, and uses a secret door only if there is no
        /// way without it. It has no cells if no goal can be reached.
        /// </summary>
        /// <exception cref="MazeException">The level has too many states to decide.</exception>
        public Walkthrough FindWalkthrough(MazeRoute route = default)
        {
            using var grid = Lease();
            var raw = route.ToRaw();
            SmzWalkthrough* made;
            SmzError error;
            Check(smz_walkthrough_find(grid, &raw, &made, &error), &error);
            using var walk = new Handle<SmzWalkthrough>(made, self => smz_walkthrough_free(self), nameof(Walkthrough));
            return new Walkthrough(walk);
        }

        /// <summary>
        /// Plays the level in every way that matters, with its doors, keys and drops. Bad news is a report too. Where
        /// the route forbids jumps, their holes are drops.
        /// </summary>
        public CheckReport CheckForTraps(MazeRoute route = default)
        {
            using var grid = Lease();
            var raw = route.ToRaw();
            SmzCheck* made;
            SmzError error;
            Check(smz_grid_check(grid, &raw, &made, &error), &error);
            return new CheckReport(made);
        }
    }
}
