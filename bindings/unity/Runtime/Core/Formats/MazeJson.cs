#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Documents;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>What a JSON document holds. Later releases may add more.</summary>
    public enum MazeJsonKind
    {
        /// <summary>A layout.</summary>
        Layout = SMZ_JSON_LAYOUT,
        /// <summary>A stack.</summary>
        Stack = SMZ_JSON_STACK,
        /// <summary>One module.</summary>
        Module = SMZ_JSON_MODULE,
        /// <summary>Modules in their places.</summary>
        Placements = SMZ_JSON_PLACEMENTS,
        /// <summary>A composed maze.</summary>
        ComposedMaze = SMZ_JSON_COMPOSED_MAZE,
        /// <summary>A kit.</summary>
        Kit = SMZ_JSON_KIT,
        /// <summary>A saved level.</summary>
        Level = SMZ_JSON_LEVEL,
        /// <summary>A recipe that has a seed.</summary>
        Recipe = SMZ_JSON_RECIPE,
    }

    /// <summary>JSON for results that are plain values. Everything else has a <c>ToJson</c> of its own.</summary>
    public static unsafe class MazeJson
    {
        /// <summary>What a document's top-level keys say that it holds, and so which reader takes it.</summary>
        public static MazeJsonKind KindOf(string json)
        {
            MazeLibrary.EnsureCompatible();
            using var pins = new Pins();
            byte* text = pins.Add(NotNull(json, nameof(json)), out nuint length);
            uint kind;
            SmzError error;
            Check(smz_json_kind(text, length, &kind, &error), &error);
            return (MazeJsonKind)kind;
        }

        /// <summary>Writes cells of a grid. Only a stack's have a layer.</summary>
        public static string OfPath(MazeGrid grid, ReadOnlySpan<CellRef> cells)
        {
            using var leased = MazeGrid.Lease(grid);
            SmzBytes* made;
            SmzError error;
            fixed (CellRef* first = &First(cells))
            {
                Check(smz_path_to_json(leased, first, (nuint)cells.Length, &made, &error), &error);
            }
            return TakeText(made);
        }

        /// <summary>Writes dead ends of a grid. Only a stack's have a layer.</summary>
        public static string OfDeadEnds(MazeGrid grid, ReadOnlySpan<DeadEnd> deadEnds)
        {
            using var leased = MazeGrid.Lease(grid);
            SmzBytes* made;
            SmzError error;
            fixed (DeadEnd* first = &First(deadEnds))
            {
                Check(smz_dead_ends_to_json(leased, first, (nuint)deadEnds.Length, &made, &error), &error);
            }
            return TakeText(made);
        }

        /// <summary>Writes an array of placements, each of which holds its whole module.</summary>
        public static string OfPlacements(IEnumerable<(Coord Cell, MazeModule Module)> placements)
        {
            MazeLibrary.EnsureCompatible();
            using var pins = new Pins();
            var raw = new PinnedPlacements(placements, pins);
            SmzBytes* made;
            SmzError error;
            int status = smz_placements_to_json(
                raw.Modules, raw.ModuleCount, raw.Places, raw.PlaceCount, &made, &error);
            Check(status, &error);
            return TakeText(made);
        }

        /// <summary>Writes a maze's figures.</summary>
        public static string OfFigures(MazeFigures figures)
        {
            MazeLibrary.EnsureCompatible();
            SmzBytes* made;
            SmzError error;
            Check(smz_figures_to_json(&figures, &made, &error), &error);
            return TakeText(made);
        }

        /// <summary>Writes the seeds that a search found under a prefix, with their figures.</summary>
        public static string OfSeedMatches(string prefix, IEnumerable<SeedMatch> matches)
        {
            MazeLibrary.EnsureCompatible();
            using var pins = new Pins();
            byte* text = pins.Add(NotNull(prefix, nameof(prefix)), out nuint length);
            var raw = matches.Select(match => new SmzSeedMatch { number = match.Number, figures = match.Figures });
            var first = pins.Add(raw.ToArray(), out nuint count);
            SmzBytes* made;
            SmzError error;
            Check(smz_seed_matches_to_json(first, count, text, length, &made, &error), &error);
            return TakeText(made);
        }
    }
}
