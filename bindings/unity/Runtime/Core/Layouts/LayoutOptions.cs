#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>How a layout is generated. The same options are needed to get a seed's maze again.</summary>
    public sealed class LayoutOptions
    {
        private SmzLayoutOptions raw = SmzLayoutOptions.Default;

        /// <summary>
        /// How often carving goes on from the newest cell, in thousandths: 0 gives short, bushy corridors and 1000
        /// long, winding ones. Default 700.
        /// </summary>
        public int Bias { get => raw.bias; set => raw.bias = value; }

        /// <summary>Whether an even width or height stays even. By default it grows by one.</summary>
        public bool ExactSize { get => raw.exact_size != 0; set => raw.exact_size = Marshalling.Flag(value); }

        /// <summary>The sides that get an exit. Default all.</summary>
        public Sides Exits { get => (Sides)raw.exits; set => raw.exits = (uint)value; }

        /// <summary>The share of dead ends that is opened into loops, in thousandths, 0 to 1000. Default 0.</summary>
        public int Braid { get => raw.braid; set => raw.braid = value; }

        /// <summary>How many open rectangles there are. Default 0.</summary>
        public int Rooms { get => raw.rooms; set => raw.rooms = value; }

        /// <summary>The minimum width and height of a room, in cells: 2 or more. Default 3.</summary>
        public int RoomMinSize { get => raw.room_min_size; set => raw.room_min_size = value; }

        /// <summary>The maximum width and height of a room, in cells. Default 5.</summary>
        public int RoomMaxSize { get => raw.room_max_size; set => raw.room_max_size = value; }

        internal static SmzLayoutOptions Raw(LayoutOptions? options) => options?.raw ?? SmzLayoutOptions.Default;
    }
}
