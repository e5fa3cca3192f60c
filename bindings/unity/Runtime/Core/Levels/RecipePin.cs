#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>
    /// A cell whose module a recipe chooses. It counts towards the module's minimum and maximum counts, and overrides
    /// its places and weight.
    /// </summary>
    public readonly struct RecipePin
    {
        private readonly CellRef cell;
        private readonly string moduleId;
        private readonly int? turn;

        /// <summary>Pins a module to a cell, with so many clockwise quarter-turns, or any turn that fits.</summary>
        public RecipePin(CellRef cell, string moduleId, int? turn = null) =>
            (this.cell, this.moduleId, this.turn) = (cell, moduleId, turn);

        internal unsafe SmzRecipePin ToRaw(Pins pins)
        {
            var raw = new SmzRecipePin { cell = cell, has_turn = Flag(turn.HasValue), turn = Unsigned(turn ?? 0) };
            raw.module_id = pins.Add(moduleId, out raw.module_id_length);
            return raw;
        }
    }
}
