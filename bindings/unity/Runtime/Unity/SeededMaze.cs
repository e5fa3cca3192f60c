#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Events;

namespace SeededMazes
{
    /// <summary>
    /// A maze in a scene. In the editor it shows a preview that is not saved. In play it builds meshes, colliders and a
    /// NavMesh before other scripts' <c>Start</c>, unless it is threaded.
    /// </summary>
    [ExecuteAlways, DisallowMultipleComponent, DefaultExecutionOrder(-100), AddComponentMenu("Seeded Maze")]
    public sealed partial class SeededMaze : MazeComponent
    {
        // Not DontSave, which would also keep the preview in memory after its scene has closed.
        private const HideFlags PreviewFlags =
            HideFlags.DontSaveInEditor | HideFlags.DontSaveInBuild | HideFlags.NotEditable;

#pragma warning disable CS1591 // Each field's tooltip is its documentation.
        [Tooltip("The player, and the events of doors and keys.")]
        public MazePlay play = new MazePlay();

        [Foldout("Occlusion culling")]
        [Tooltip("In play, hides what the viewer cannot see. It needs small chunks: 8 cells, or 4 with curves.")]
        public bool hideUnseen;
        [Tooltip("The camera that it hides them from. If it is not set, the main camera.")]
        public Camera? viewer;
        [Tooltip("Also hides what is behind shut doors. Leave it off if yours have bars, or shut slowly.")]
        public bool opaqueDoors;

        [Foldout("Meshes")]
        [Tooltip("The width of a texel in the lightmap UVs that Bake gives meshes. At 0 they get none."), Min(0)]
        public float lightmapTexelSize = 0.2f;

        [Foldout("Generation")]
        [Tooltip("Generates when play starts.")]
        public bool autoGenerate = true;
        [Tooltip("When play starts, generates off the main thread. Wait for the Generated event.")]
        public bool threaded;
        [Tooltip("Milliseconds in a frame for making objects, when threaded. It makes at least one."), Min(0)]
        public float frameBudget = 4;

        [Foldout("Events")]
        [Tooltip("Raised on the main thread, once the maze and its NavMesh are ready.")]
        public UnityEvent generated = new UnityEvent();
        [Tooltip("Raised for each module's prefab just before that, with its ports, depth and zone.")]
        public UnityEvent<PlacedPrefab> modulePlaced = new UnityEvent<PlacedPrefab>();
        [Tooltip("Raised in place of Generated, with the reason, when the settings are refused. The level is then empty.")]
        public UnityEvent<string> failed = new UnityEvent<string>();
#pragma warning restore CS1591

        private BakedNavigation? baked;

        // Not serialised, so that a duplicate leaves the original's alone. It does outlast a script reload.
        private List<UnityEngine.Object> ownAssets = new List<UnityEngine.Object>();

        private Lazy<KitReport?>? kitReport;
        private MazeOutcome? built;
        private LevelObjects? objects;
        private GameObject? content;
        private SeededMazeProps[]? requestedProps;

        // Counts requests, so that a slow one can tell that a later one has overtaken it.
        private int request, builtRequest;
        private bool isCustom;

        // What frees Source, which may be only a part of it.
        private IMaze? owner;

        /// <summary>What is shown, or null if nothing is. It is disposed when the next one takes its place.</summary>
        public MazeLevel? Level { get; private set; }

        /// <summary>
        /// The maze that was given or generated, which the component owns. A generated one is a layout or a stack from
        /// before the kit filled it, or a <see cref="MazeLevelData"/> if the recipe needs more than those can hold.
        /// </summary>
        public IMaze? Source { get; private set; }

        /// <summary>Why the last request was refused, or null if it was not.</summary>
        public string? Refusal { get; private set; }

        /// <summary>
        /// Why a stair, corridor or walkway is too narrow for the player or an agent, or null if none is.
        /// </summary>
        public string? Warning { get; private set; }

        /// <summary>
        /// The path that the recipe gives for its kit, while <see cref="MazeComponent.kit"/> is not set.
        /// </summary>
        internal string? MissingKit { get; private set; }

        /// <summary>
        /// The coverage of the last request's kit, which is worked out when the inspector first asks.
        /// </summary>
        internal KitReport? Coverage => kitReport?.Value;

        private MazeLevel Shown => WhileShown(Level);

        private MazeOutcome Built => WhileShown(built);

        private LevelObjects Objects => WhileShown(objects);

        /// <summary>Generates the recipe's level, in place of the last.</summary>
        /// <returns>False if the settings are refused, which empties the level and raises the failed event.</returns>
        public bool Generate() => BuildNow(null);

        /// <summary>
        /// Shows a level or a maze of your own, such as an edited or a loaded one, at the component's dimensions. The
        /// kit fills a layout. The component takes it over.
        /// </summary>
        public bool Show(IMaze maze)
        {
            _ = maze ?? throw new ArgumentNullException(nameof(maze));
            // What belongs to the maze on show would be freed with it.
            var data = Level?.Data;
            if (maze == Level?.Maze || maze == data || maze == data?.Stack || maze == data?.ComposedMaze)
            {
                return Rebuild();
            }
            static bool IsFloorOf(IMaze? whole, IMaze part) => whole is MazeStack stack && stack.Layers.Contains(part);
            bool isLent = maze == data?.Layout || IsFloorOf(data?.Stack, maze) || IsFloorOf(Source, maze);
            return BuildNow(isLent && maze != Source ? ((MazeLayout)maze).Edit() : maze);
        }

        /// <summary>Builds the same <see cref="Source"/> again, after a change to dimensions or materials.</summary>
        public bool Rebuild() => BuildNow(Source);

        /// <summary>
        /// Generates on another thread, except on the web, makes the objects over several frames, and leaves the last
        /// maze in place meanwhile. Call it on the main thread.
        /// </summary>
        /// <returns>False if it was refused, or a later request or <see cref="Clear"/> overtook it.</returns>
        public async Task<bool> GenerateAsync()
        {
            var work = Request(null);
            int mine = request;
            var outcome = await WorkerThreads.Run(work);
            var staged = mine == request && outcome.Level != null ? await StageAsync(outcome, mine) : null;
            if (mine != request)
            {
                staged?.Discard();
                outcome.Free();
                return false;
            }
            Adopt(outcome, isGiven: false, staged);
            if (baked != null)
            {
                await baked.BakeAsync();
            }
            return mine == request && Announce();
        }

        /// <summary>Removes the maze, and frees its memory.</summary>
        public void Clear()
        {
            NoteRequest(wantsMaze: false);
            RemoveObjects();
            Release(keep: null);
        }

        /// <summary>Builds the maze that is shown once more, as ordinary objects, and returns their assets.</summary>
        internal List<UnityEngine.Object> BuildInto(Transform parent, KitPrefabs.Placer place)
        {
            var copy = new LevelObjects();
            _ = copy.Build(this, Built, new LevelChunks(Shown), requestedProps!, parent, place).Count();
            copy.Show(Game);
            if (lightmapTexelSize > 0 && Built.Pieces == null)
            {
                copy.AddLightmapUvs(Shown.Mesh, lightmapTexelSize);
            }
            return copy.Assets;
        }

        private T WhileShown<T>(T? part)
            where T : class => (Level != null ? part : null) ?? throw new InvalidOperationException(
                "The maze is not generated yet: call Generate, or wait for the generated event.");

        /// <summary>Returns the part of the work that any thread can do, on copies of the settings.</summary>
        private Func<MazeOutcome> Request(IMaze? given)
        {
            if (!gameObject.activeInHierarchy)
            {
                throw new InvalidOperationException($"{name} is inactive, so it might never free a maze.");
            }
            NoteRequest(wantsMaze: true);
            var copy = settings.Clone();
            string? kitJson;
            PieceVariant[]? variants;
            try
            {
                (kitJson, variants) = (ReadKit(), ReadPieces());
            }
            catch (Exception refusal) when (MazeOutcome.IsRefusal(refusal))
            {
                kitReport = null;
                return () => new MazeOutcome(given, refusal.Message);
            }
            string? recipeJson = RecipeJson;
            kitReport = new Lazy<KitReport?>(() => KitReport.Of(copy, kitJson, recipeJson));
            float? radius = BakedRadius;
            requestedProps = ReadProps(out var rules);
            return () => new MazeOutcome(copy, given, kitJson, radius, recipeJson, rules, pieces: variants);
        }

        private bool BuildNow(IMaze? given)
        {
            Adopt(Request(given)(), isGiven: given != null && (isCustom || given != Source));
            baked?.Bake();
            return Announce();
        }

        private void Adopt(MazeOutcome outcome, bool isGiven, Staged? staged = null)
        {
            RemoveObjects();
            Release(keep: outcome.Source);
            (Source, Level, Refusal, isCustom) = (outcome.Source, outcome.Level, outcome.Refusal, isGiven);
            (owner, Warning, MissingKit) = (owner ?? outcome.Owner, outcome.Warning, outcome.MissingKit);
            if (Level == null)
            {
                return;
            }
            using var chunks = outcome.Chunks!;
            content = staged?.Content ?? NewContent();
            content.AddComponent<MazeContent>();
            content.AddComponent<MazeWatcher>().Maze = this;
            (built, objects, builtRequest) = (outcome, staged?.Objects ?? new LevelObjects(), request);
            ownAssets = objects.Assets;
            if (staged == null)
            {
                MakeObjects();
            }
            content.SetActive(true);
            BeginGame(outcome.Settings);
            HidePreview();
            if (navigation && Application.IsPlaying(this))
            {
                baked = new BakedNavigation(this);
                baked.Add(Level, chunks, transform);
                baked.Register();
            }
        }

        private GameObject NewContent() => MazeObjects.Child(transform, "Generated", gameObject.layer);

        private void MakeObjects() =>
            _ = Objects.Build(this, Built, Built.Chunks!, requestedProps!, content!.transform, MazeObjects.Copy).Count();

        private void HidePreview()
        {
            if (!Application.IsPlaying(this))
            {
                foreach (var part in content!.GetComponentsInChildren<Transform>(true))
                {
                    part.gameObject.hideFlags = PreviewFlags;
                }
            }
        }

        private bool Announce()
        {
            // While a designer types, the inspector shows these, and the console stays quiet.
            if (Application.IsPlaying(this))
            {
                if (Refusal != null)
                {
                    Debug.LogError(Refusal, this);
                }
                else if (Warning != null)
                {
                    Debug.LogWarning(Warning, this);
                }
            }
            if (Refusal == null)
            {
                int mine = request;
                // A listener may ask for another maze, which is then announced in its own right.
                foreach (var prefab in Objects.NewModules.ToArray().TakeWhile(_ => mine == request))
                {
                    modulePlaced.Invoke(prefab);
                }
                if (mine == request)
                {
                    generated.Invoke();
                }
                return true;
            }
            failed.Invoke(Refusal);
            return false;
        }

        // Found by their mark, since a duplicate or a script reload leaves some that no field holds.
        private MazeContent[] FindContents() =>
            Array.FindAll(GetComponentsInChildren<MazeContent>(true), found => found.transform.parent == transform);

        private void RemoveObjects() => Remove(FindContents());

        private static void Remove(MazeContent[] contents)
        {
            foreach (var old in contents.Where(old => old != null))
            {
                MazeContent.Remove(old.gameObject);
            }
        }

        private void Release(IMaze? keep)
        {
            ownAssets.ForEach(MazeContent.Discard);
            ownAssets.Clear();
            (built, objects, content, playerReach) = (null, null, null, null);
            ReleaseQueries();
            if (keep == null)
            {
                EndGame();
            }
            baked?.Dispose();
            Level?.Dispose();
            if (Source != keep)
            {
                owner?.Dispose();
                owner = null;
            }
            (baked, Level, Source, Refusal, Warning, MissingKit) = (null, null, null, null, null, null);
        }
    }
}
