#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>A rectangle of cells on one floor.</summary>
    [Mirrors("SmzArea")]
    public readonly struct CellArea
    {
        /// <summary>Its westernmost column.</summary>
        public int X { get; }

        /// <summary>Its northernmost row.</summary>
        public int Y { get; }

        /// <summary>Its floor, counted from the top.</summary>
        public int Layer { get; }

        /// <summary>Cells from west to east.</summary>
        public int Width { get; }

        /// <summary>Cells from north to south.</summary>
        public int Height { get; }
    }

    /// <summary>A room of a level.</summary>
    public readonly struct LevelRoom
    {
        internal LevelRoom(SmzLevelRoom raw, TextTable text) => (Area, Name) = (raw.area, text[raw.name]);

        /// <summary>The cells that it covers.</summary>
        public CellArea Area { get; }

        /// <summary>Its name, or empty.</summary>
        public string Name { get; }
    }

    /// <summary>A kit's module that stands in a level.</summary>
    public readonly struct LevelModule
    {
        internal LevelModule(SmzLevelModule raw, TextTable text) =>
            (Area, Id, Scene, Turn) = (raw.area, text[raw.id], text[raw.scene], (int)raw.turn);

        /// <summary>The tiles that it covers.</summary>
        public CellArea Area { get; }

        /// <summary>Its id.</summary>
        public string Id { get; }

        /// <summary>The scene or prefab that the kit names for it, or empty.</summary>
        public string Scene { get; }

        /// <summary>Clockwise quarter-turns, seen from above, from 0 to 3.</summary>
        public int Turn { get; }
    }

    /// <summary>A named tile of a module, where a game spawns something.</summary>
    public readonly struct LevelAnchor
    {
        internal LevelAnchor(SmzLevelAnchor raw, TextTable text) =>
            (Cell, Id, Kind, Module) = (raw.cell, text[raw.id], text[raw.kind], (int)raw.module);

        /// <summary>Its tile.</summary>
        public CellRef Cell { get; }

        /// <summary>Unique within its module.</summary>
        public string Id { get; }

        /// <summary>What the game spawns there.</summary>
        public string Kind { get; }

        /// <summary>The index of its module in <see cref="MazeLevelData.GetModules"/>.</summary>
        public int Module { get; }
    }
}
