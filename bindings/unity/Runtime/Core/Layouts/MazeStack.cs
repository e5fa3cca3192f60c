#nullable enable

using System;
using System.Collections.Generic;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>A maze of several floors, with layer 0 at the top. Any number of threads may read it.</summary>
    public sealed unsafe class MazeStack : IMaze
    {
        private readonly Handle<SmzStack> handle;
        private MazeGrid? grid;
        private IReadOnlyList<MazeLayout>? layers;

        internal MazeStack(Handle<SmzStack> handle) => this.handle = handle;

        private MazeStack(SmzStack* made) =>
            handle = new Handle<SmzStack>(made, stack => smz_stack_free(stack), nameof(MazeStack));

        /// <inheritdoc/>
        public MazeGrid Grid
        {
            get
            {
                using var stack = handle.Lease();
                return grid ??= new MazeGrid(handle.Lent(smz_stack_grid(stack)), this);
            }
        }

        /// <summary>The floors, top first. They belong to the stack, and throw once it is disposed.</summary>
        public IReadOnlyList<MazeLayout> Layers
        {
            get
            {
                using var stack = handle.Lease();
                return layers ??= Array.AsReadOnly(LendLayers(stack));
            }
        }

        /// <summary>The ways between floors. Generated ones come from the top down.</summary>
        public ArrayView<Connector> Connectors =>
            handle.View<Connector>((stack, count) => smz_stack_connectors(stack, count));

        /// <summary>Where the player starts: the centre of the top layer, if generated.</summary>
        public CellRef Entry => handle.Get<CellRef>((stack, cell) => smz_stack_entry(stack, cell));

        /// <summary>Where the player must get to: the centre of the bottom layer, if generated.</summary>
        public CellRef Goal => handle.Get<CellRef>((stack, cell) => smz_stack_goal(stack, cell));

        /// <summary>
        /// Generates mazes, each joined to the next by vertical connectors. The size and the seed are as for
        /// <see cref="MazeLayout.Generate"/>, and layer 0 is that very layout.
        /// </summary>
        public static MazeStack Generate(int width, int height, int layers, MazeSeed seed, StackOptions? options = null)
        {
            var layout = LayoutOptions.Raw(options?.Layout);
            var raw = StackOptions.Raw(options);
            SmzStack* made;
            SmzError error;
            fixed (byte* bytes = &First(seed.Bytes))
            {
                int status = smz_stack_generate(
                    width, height, layers, bytes, seed.Length, &layout, &raw, &made, &error);
                Check(status, &error);
            }
            return new MazeStack(made);
        }

        /// <summary>
        /// Builds a stack from copies of some layouts, top first. It need not be solvable. Layers of different sizes
        /// are aligned at their north-west corners, and the stack's grid pads them with solid cells.
        /// </summary>
        public static MazeStack FromLayers(
            IEnumerable<MazeLayout> layers, ReadOnlySpan<Connector> connectors, CellRef entry, CellRef goal)
        {
            MazeLibrary.EnsureCompatible();
            using var leased = new LeaseList<SmzLayout>();
            foreach (var layer in NotNull(layers, nameof(layers)))
            {
                leased.Add(MazeLayout.Lease(layer));
            }
            SmzStack* made;
            SmzError error;
            fixed (IntPtr* pointers = leased.ToArray())
            fixed (Connector* first = &First(connectors))
            {
                int status = smz_stack_from_layers(
                    (SmzLayout**)pointers, leased.Count, first, (nuint)connectors.Length, &entry, &goal, &made, &error);
                Check(status, &error);
            }
            return new MazeStack(made);
        }

        /// <summary>Reads a stack: its layers, connectors, entry and goal.</summary>
        public static MazeStack FromJson(string json) => new MazeStack(Documents.Parse<SmzStack>(
            json, (text, length, made, error) => smz_stack_from_json(text, length, made, error)));

        /// <summary>A copy with the edits made in order, as <see cref="MazeLayout.Edit"/> makes them.</summary>
        public MazeStack Edit(params WallEdit[] edits)
        {
            using var stack = handle.Lease();
            SmzStack* made;
            SmzError error;
            fixed (WallEdit* first = NotNull(edits, nameof(edits)))
            {
                Check(smz_stack_edit(stack, first, (nuint)edits.Length, &made, &error), &error);
            }
            return new MazeStack(made);
        }

        /// <summary>A 64-bit hash of the layers' sizes and walls, the connectors, the entry and the goal.</summary>
        public ulong GetFingerprint() => handle.Get(stack => smz_stack_fingerprint(stack));

        /// <summary>Searches from the entry, never up a drop. An unsolvable stack gives a report too.</summary>
        public Solvability CheckSolvability()
        {
            using var stack = handle.Lease();
            SmzSolvability* made;
            SmzError error;
            Check(smz_solvability_check(stack, &made, &error), &error);
            return new Solvability(made);
        }

        /// <summary>The whole stack as JSON, at about 190 bytes a cell.</summary>
        public string ToJson() => handle.Print((stack, made, error) => smz_stack_to_json(stack, made, error));

        /// <summary>Frees the stack, with its layers.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease<SmzStack> Lease() => handle.Lease();

        private MazeLayout[] LendLayers(SmzStack* stack)
        {
            var lent = new MazeLayout[smz_stack_layer_count(stack)];
            for (int layer = 0; layer < lent.Length; layer++)
            {
                lent[layer] = new MazeLayout(handle.Lent(smz_stack_layer(stack, layer)));
            }
            return lent;
        }
    }
}
