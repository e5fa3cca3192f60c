#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>Where a recipe's level starts or ends.</summary>
    public readonly struct RecipeEndpoint
    {
        private readonly SmzEndpoint raw;
        private readonly string? room;

        private RecipeEndpoint(SmzEndpoint raw, string? room = null) => (this.raw, this.room) = (raw, room);

        /// <summary>One cell.</summary>
        public static RecipeEndpoint AtCell(CellRef cell) =>
            new RecipeEndpoint(new SmzEndpoint { kind = SMZ_ENDPOINT_CELL, cell = cell });

        /// <summary>The middle of the fixed room of that name.</summary>
        public static RecipeEndpoint InRoom(string name) =>
            new RecipeEndpoint(new SmzEndpoint { kind = SMZ_ENDPOINT_ROOM }, name);

        /// <summary>An exit on that side.</summary>
        public static RecipeEndpoint AtExit(Side side) =>
            new RecipeEndpoint(new SmzEndpoint { kind = SMZ_ENDPOINT_EXIT, side = (uint)side });

        /// <summary>A goal that is so many steps from the start.</summary>
        public static RecipeEndpoint WithinSteps(int min, int max) => new RecipeEndpoint(
            new SmzEndpoint { kind = SMZ_ENDPOINT_STEPS, steps = new SmzRange { min = min, max = max } });

        internal unsafe SmzEndpoint ToRaw(Pins pins)
        {
            var pinned = raw;
            pinned.room = pins.Add(room, out pinned.room_length);
            return pinned;
        }
    }
}
