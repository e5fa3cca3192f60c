#nullable enable

using SeededMazes.Interop;

namespace SeededMazes
{
    /// <summary>How a stack is generated. The same options are needed to get a seed's stack again.</summary>
    public sealed class StackOptions
    {
        private SmzStackOptions raw = SmzStackOptions.Default;

        /// <summary>How each layer is generated, or null for the defaults.</summary>
        public LayoutOptions? Layout { get; set; }

        /// <summary>
        /// Connectors between each two layers, 1 or more: a stair, then drops and jumps alternately. Default 3.
        /// </summary>
        public int ConnectorsPerLayer { get => raw.connectors_per_layer; set => raw.connectors_per_layer = value; }

        /// <summary>
        /// The exits that the layers above the bottom one keep. With none, no upper floor opens onto the void. Default
        /// all.
        /// </summary>
        public Sides UpperExits { get => (Sides)raw.upper_exits; set => raw.upper_exits = (uint)value; }

        internal static SmzStackOptions Raw(StackOptions? options) => options?.raw ?? SmzStackOptions.Default;
    }
}
