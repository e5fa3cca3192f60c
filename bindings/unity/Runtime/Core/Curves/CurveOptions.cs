#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>
    /// The shape of curved walls: smoothing first, then wobble. Where a call builds either straight or curved walls,
    /// null means straight.
    /// </summary>
    public sealed unsafe class CurveOptions
    {
        private SmzCurveOptions raw = SmzCurveOptions.Default;
        private MazeSeed wobbleSeed;

        /// <summary>
        /// Passes of corner cutting, up to <see cref="MazeLibrary.MaxSmoothing"/>. Default 2, and 0 keeps corners
        /// sharp.
        /// </summary>
        public int Smoothing { get => raw.smoothing; set => raw.smoothing = value; }

        /// <summary>
        /// The height of the wobble's crests, in world units. More than <see cref="MazeConfig.MaxDeviation"/> counts as
        /// that. Default 0, which is no wobble.
        /// </summary>
        public float WobbleAmplitude { get => raw.wobble_amplitude; set => raw.wobble_amplitude = value; }

        /// <summary>From one crest to the next in world units, above 0. Default 13.</summary>
        public float WobbleWavelength { get => raw.wobble_wavelength; set => raw.wobble_wavelength = value; }

        /// <summary>The wobble's seed, which need not be the maze's. Default empty.</summary>
        public MazeSeed WobbleSeed
        {
            get => wobbleSeed;
            set
            {
                // Only the key is taken, so that properties can be set in any order.
                var keyed = SmzCurveOptions.Default;
                SmzError error;
                fixed (byte* seed = &First(value.Bytes))
                {
                    Check(smz_curve_options_set_wobble(&keyed, 0, 1, seed, value.Length, &error), &error);
                }
                raw.wobble_key[0] = keyed.wobble_key[0];
                raw.wobble_key[1] = keyed.wobble_key[1];
                wobbleSeed = value;
            }
        }

        internal static SmzCurveOptions Raw(CurveOptions? options) => options?.raw ?? SmzCurveOptions.Default;
    }
}
