#nullable enable

using System.Collections.Generic;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;

namespace SeededMazes
{
    /// <summary>What can be reached from the start.</summary>
    public sealed unsafe class Solvability
    {
        private readonly string json;

        internal Solvability(SmzSolvability* made)
        {
            using var handle = new Handle<SmzSolvability>(
                made, self => smz_solvability_free(self), nameof(Solvability));
            IsSolvable = smz_solvability_is_solvable(made) != 0;
            int steps = smz_solvability_path_length(made);
            PathLength = steps < 0 ? null : steps;
            ReachablePerLayer = Read((self, count) => (int*)smz_solvability_reachable_per_layer(self, count));
            TotalPerLayer = Read((self, count) => (int*)smz_solvability_total_per_layer(self, count));
            UnreachableLayers = Read((self, count) => (int*)smz_solvability_unreachable_layers(self, count));
            json = handle.Print((self, text, error) => smz_solvability_to_json(self, text, error));

            int[] Read(Handle<SmzSolvability>.Lender<int> lend) => handle.View(lend).ToArray();
        }

        /// <summary>Whether the goal is reachable, and no layer is wholly unreachable.</summary>
        public bool IsSolvable { get; }

        /// <summary>Steps from the entry to the goal, or null if it is unreachable.</summary>
        public int? PathLength { get; }

        /// <summary>The number of reachable cells on each layer.</summary>
        public IReadOnlyList<int> ReachablePerLayer { get; }

        /// <summary>The number of all cells on each layer.</summary>
        public IReadOnlyList<int> TotalPerLayer { get; }

        /// <summary>The layers where no cell is reachable.</summary>
        public IReadOnlyList<int> UnreachableLayers { get; }

        /// <summary>The report as JSON.</summary>
        public string ToJson() => json;
    }
}
