#nullable enable

using System.Linq;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    // The keys that shape a dungeon, for those who want no JSON.
    public sealed unsafe partial class MazeRecipe
    {
        /// <summary>
        /// Sets the level's outline: lines of <c>#</c> (rock) and <c>.</c> (floor), with a blank line between layers.
        /// Null removes it.
        /// </summary>
        public void SetMask(string? lines) => SetText("mask", lines);

        /// <summary>Sets where the player starts.</summary>
        public void SetStart(RecipeEndpoint start) => SetEndpoint("start", start);

        /// <summary>Sets where the player must get to.</summary>
        public void SetGoal(RecipeEndpoint goal) => SetEndpoint("goal", goal);

        /// <summary>Puts the goal at the cell that is farthest from the start.</summary>
        public void SetFarthestGoal() => SetText("goal", "farthest");

        /// <summary>Replaces the fixed rooms, which come on top of <see cref="Rooms"/>.</summary>
        public void SetFixedRooms(params FixedRoom[] rooms) => Call((self, error) =>
        {
            using var pins = new Pins();
            var raw = NotNull(rooms, nameof(rooms)).Select(room => room.ToRaw(pins)).ToArray();
            return smz_recipe_set_fixed_rooms(self, pins.Add(raw, out nuint count), count, error);
        });

        /// <summary>Makes the stairs lead down from these cells.</summary>
        public void SetStairs(params CellRef[] cells) => Call((self, error) =>
        {
            fixed (CellRef* first = NotNull(cells, nameof(cells)))
            {
                return smz_recipe_set_stairs(self, first, (nuint)cells.Length, error);
            }
        });

        /// <summary>Puts each stair far from the last, so that the way to the goal crosses every floor.</summary>
        public void SetFarStairs() => SetText("stairs", "far");

        private void SetEndpoint(string key, RecipeEndpoint endpoint) => Set(key, true, (self, name, length, error) =>
        {
            using var pins = new Pins();
            var raw = endpoint.ToRaw(pins);
            return smz_recipe_set_endpoint(self, name, length, &raw, error);
        });
    }
}
