#nullable enable

using System.Runtime.InteropServices;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>What it takes to pass a door.</summary>
    public enum DoorKind
    {
        /// <summary>Anyone opens it, from either side.</summary>
        Plain = SMZ_DOOR_PLAIN,
        /// <summary>Its key opens it, from either side.</summary>
        Locked = SMZ_DOOR_LOCKED,
        /// <summary>It looks like a wall. Whoever finds it opens it, from either side.</summary>
        Secret = SMZ_DOOR_SECRET,
        /// <summary>It is first opened from its own cell, and then stays open.</summary>
        Shortcut = SMZ_DOOR_SHORTCUT,
        /// <summary>It is passed only from its own cell.</summary>
        OneWay = SMZ_DOOR_ONE_WAY,
    }

    /// <summary>A door. It stands in an opening and changes no wall: whether it is shut is the game's state.</summary>
    [Mirrors("SmzDoor")]
    public readonly struct GridDoor
    {
        /// <summary>Its own cell, or the northern or western one of several.</summary>
        public CellRef Cell { get; }

        /// <summary>The side of that cell on which it stands.</summary>
        public Side Side { get; }

        /// <summary>The cells that it spans, counted east or south.</summary>
        public int Width { get; }

        /// <summary>What it takes to pass.</summary>
        public DoorKind Kind { get; }

        /// <summary>The <see cref="DoorKey.Id"/> of the keys that open it if it is locked, and otherwise 0.</summary>
        public int Key { get; }
    }

    /// <summary>A key, which the player picks up on entering its cell.</summary>
    [Mirrors("SmzDoorKey")]
    public readonly struct DoorKey
    {
        /// <summary>A key that the game gives the player, or restores from a save.</summary>
        public DoorKey(CellRef cell, int id, bool isConsumed) =>
            (Cell, Id, Consumed, Reserved) = (cell, id, (byte)(isConsumed ? 1 : 0), default);

        /// <summary>Where it lies.</summary>
        public CellRef Cell { get; }

        /// <summary>It opens the locked doors whose <see cref="GridDoor.Key"/> is this.</summary>
        public int Id { get; }

        private byte Consumed { get; }

        private ThreeBytes Reserved { get; }

        /// <summary>Whether it is a small key, which the first door that it opens uses up.</summary>
        public bool IsConsumed => Consumed != 0;

        [StructLayout(LayoutKind.Sequential, Size = 3)]
        private readonly struct ThreeBytes { }
    }
}
