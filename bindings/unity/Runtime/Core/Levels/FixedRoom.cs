#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>A walled room that every seed's level has, such as an entrance hall or a boss's lair.</summary>
    public readonly struct FixedRoom
    {
        private readonly SmzFixedRoom raw;
        private readonly string name;

        /// <summary>A room. The seed chooses whatever of its place is left out.</summary>
        /// <param name="name">What the start, the goal and the level's rooms call it.</param>
        /// <param name="width">Cells from west to east.</param>
        /// <param name="height">Cells from north to south.</param>
        /// <param name="x">Its westernmost column.</param>
        /// <param name="y">Its northernmost row.</param>
        /// <param name="layer">Its floor.</param>
        /// <param name="doors">How many doorways it has. By default, <see cref="MazeRecipe.RoomDoors"/>.</param>
        public FixedRoom(
            string name, int width, int height, int? x = null, int? y = null, int? layer = null,
            (int Min, int Max)? doors = null)
        {
            this.name = name;
            raw = new SmzFixedRoom
            {
                width = width,
                height = height,
                given = (uint)((x != null ? Native.SMZ_FIXED_ROOM_X : 0)
                    | (y != null ? Native.SMZ_FIXED_ROOM_Y : 0)
                    | (layer != null ? Native.SMZ_FIXED_ROOM_LAYER : 0)),
                corner = new CellRef(x ?? 0, y ?? 0, layer ?? 0),
                doors = new SmzRange { min = doors?.Min ?? 0, max = doors?.Max ?? 0 },
            };
        }

        internal unsafe SmzFixedRoom ToRaw(Pins pins)
        {
            var pinned = raw;
            pinned.name = pins.Add(name, out pinned.name_length);
            return pinned;
        }
    }
}
