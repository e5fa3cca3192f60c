#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>What a drawing in text shows.</summary>
    public sealed class TextOptions
    {
        private SmzTextOptions raw = SmzTextOptions.Default;

        /// <summary>The ends of the solution.</summary>
        public MazeRoute Route { get; set; }

        /// <summary>Whether the solution is drawn. Default false.</summary>
        public bool Solution { get => raw.solution != 0; set => raw.solution = Flag(value); }

        /// <summary>Whether it keeps to ASCII. By default, walls are box-drawing characters.</summary>
        public bool Ascii { get => raw.ascii != 0; set => raw.ascii = Flag(value); }

        internal static SmzTextOptions Raw(TextOptions? options) => options?.raw ?? SmzTextOptions.Default;
    }

    /// <summary>What an SVG map shows.</summary>
    public sealed class SvgOptions
    {
        private SmzSvgOptions raw = SmzSvgOptions.Default;

        /// <summary>The ends of the solution.</summary>
        public MazeRoute Route { get; set; }

        /// <summary>The shape of curved walls. Default null, for straight ones.</summary>
        public CurveOptions? Curves { get; set; }

        /// <summary>Whether the solution is drawn. Default true.</summary>
        public bool Solution { get => raw.solution != 0; set => raw.solution = Flag(value); }

        /// <summary>Whether there are captions, a legend, and the ids of modules and anchors. Default true.</summary>
        public bool Labels { get => raw.labels != 0; set => raw.labels = Flag(value); }

        /// <summary>The size of a cell in pixels, from 1 to 1000. Default 24.</summary>
        public int CellPixels { get => raw.cell_pixels; set => raw.cell_pixels = value; }

        internal unsafe delegate int Drawer<T>(
            T* self, SmzConfig* config, SmzCurveOptions* curves, SmzRoute* route, SmzSvgOptions* options,
            SmzBytes** made, SmzError* error)
            where T : unmanaged;

        internal static unsafe string Draw<T>(Handle<T> handle, MazeConfig? config, SvgOptions? options, Drawer<T> draw)
            where T : unmanaged
        {
            using var self = handle.Lease();
            options ??= new SvgOptions();
            var shape = new Shape(config, null, options.Curves);
            var route = options.Route.ToRaw();
            var raw = options.raw;
            SmzBytes* made;
            SmzError error;
            Check(draw(self, &shape.Config, Shape.Curves(&shape), &route, &raw, &made, &error), &error);
            return Documents.TakeText(made);
        }
    }
}
