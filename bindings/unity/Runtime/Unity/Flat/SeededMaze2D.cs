#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.Tilemaps;

namespace SeededMazes
{
    /// <summary>
    /// A level seen from above, one floor at a time, on the <see cref="Tilemap"/> beside it. It is built when play
    /// starts, before other scripts' <c>Start</c>. North is up, and its south-western tile is the map's cell (0, 0).
    /// </summary>
    [RequireComponent(typeof(Tilemap)), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    [AddComponentMenu("Seeded Maze 2D")]
    public sealed partial class SeededMaze2D : MonoBehaviour
    {
#pragma warning disable CS1591 // Each field's tooltip is its documentation.
        [Tooltip("A recipe in JSON. After changing anything from a script, call Generate."), TextArea]
        public string recipe = "{\"width\": 11, \"height\": 11}";
        [Tooltip("A recipe's file, in place of that.")]
        public TextAsset? recipeFile;
        [Tooltip("Any text. It counts if the recipe has no seed.")]
        public string seed = "level-1";
        [Tooltip("A kit in JSON, in place of the recipe's.")]
        public TextAsset? kit;
        [Tooltip("Generates when play starts.")]
        public bool autoGenerate = true;

        [Foldout("Dimensions")]
        [Tooltip("Tiles across a cell."), Range(1, 64)]
        public int corridorWidth = 1;
        [Tooltip("Tiles across a wall. With -1 it is 0 for a kit or a tile map, which are one to one, and else 1.")]
        [Range(-1, 64)]
        public int wallWidth = -1;

        [Foldout("Tiles")]
        [Tooltip("Only the map's empty places are painted, and only those are cleared again.")]
        public MazeTileSet tileSet = new MazeTileSet();

        [Foldout("Collision")]
        [Tooltip("Builds merged boxes for the walls. Doors have theirs either way.")]
        public bool collision = true;
        [Tooltip("The physics layer of the colliders."), Range(0, 31)]
        public int collisionLayer;

        [Foldout("Props")]
        [Tooltip("Prefabs for the floor and the walls. Here their lengths count in tiles, and they are not turned.")]
        public List<SeededMazeProps> props = new List<SeededMazeProps>();

        [Foldout("Doors and keys")]
        [Tooltip("Your prefabs for doors and keys. Here a door's +Y points out of its own cell.")]
        public MazeDoorLooks doorLooks = new MazeDoorLooks();

        [Tooltip("The player, who also takes stairs and clears the fog, and the events of doors and keys.")]
        public MazePlay play = new MazePlay { reach = 0.9f };

        [Foldout("Player")]
        [Tooltip("Holes, and a place with stairs both up and down, are left to TakeConnector either way.")]
        public bool playerTakesStairs = true;

        [Foldout("Fog of war")]
        [Tooltip("Covers what the player does not see.")]
        public bool fogOfWar;
        [Tooltip("How far the player sees, in cells. At 0 there is no limit."), Min(0)]
        public float sightRadius = 8;
        [Tooltip("Covers what has never been seen.")]
        public Color fogColor = new Color(0, 0, 0);
        [Tooltip("Covers what has been seen, but is out of sight now.")]
        public Color exploredColor = new Color(0, 0, 0, 0.55f);

        [Foldout("Events")]
        [Tooltip("Raised once the level is ready.")]
        public UnityEvent generated = new UnityEvent();
        [Tooltip("Raised in place of Generated, with the reason, when the settings are refused.")]
        public UnityEvent<string> failed = new UnityEvent<string>();
        [Tooltip("Raised with a floor's number when it is shown in place of another.")]
        public UnityEvent<int> layerChanged = new UnityEvent<int>();
#pragma warning restore CS1591

        private readonly PlainArt art = new PlainArt();

        // Row-major from the south-west.
        private TileBase?[] painted = Array.Empty<TileBase?>();
        private SecretWalls? secrets;
        private FlatLevel? flat;
        private FlatObjects? objects;

        /// <summary>What is shown, or null if nothing is. It is disposed when the next one takes its place.</summary>
        public MazeLevelData? Level { get; private set; }

        /// <summary>The tiles of the floor that is shown, whose rows count from the north.</summary>
        public MazeTiles Tiles => Flat.Tiles[Layer];

        /// <summary>Its outlines and navigation polygons, for shadows and agents of your own.</summary>
        public MazeTileShapes Shapes => Flat.Shapes[Layer];

        /// <summary>Where the player starts.</summary>
        public Vector3 EntryPosition => CellToWorld(Flat.Grid.Start);

        /// <summary>The cell in which the solution ends, which may be on another floor.</summary>
        public CellRef GoalCell => Flat.Scene.GetMarkers(MarkerKind.Goal)[0].Cell;

        private Tilemap Map => GetComponent<Tilemap>();

        private FlatLevel Flat => WhileShown(flat);

        private FlatObjects Objects => WhileShown(objects);

        private TileOptions Widths =>
            new TileOptions { CorridorWidth = corridorWidth, WallWidth = wallWidth == -1 ? null : wallWidth };

        /// <summary>Generates the recipe's level, in place of the last.</summary>
        /// <returns>False if the settings are refused, which empties the level and raises the failed event.</returns>
        public bool Generate() => Build(null);

        /// <summary>Shows a level of your own, such as an imported map, and takes it over.</summary>
        /// <returns>False if the settings are refused, as for <see cref="Generate"/>.</returns>
        public bool Show(MazeLevelData level) => Build(level ?? throw new ArgumentNullException(nameof(level)));

        /// <summary>Removes the maze and its tiles, and frees its memory.</summary>
        public void Clear()
        {
            Erase();
            if (objects != null && objects.Root != null)
            {
                // Destruction waits for the end of the frame, and old walls must not be hit till then.
                objects.Root.SetActive(false);
                MazeContent.Discard(objects.Root);
            }
            art.Clear();
            game?.Dispose();
            flat?.Dispose();
            Level?.Dispose();
            (objects, secrets, game, flat, Level) = (null, null, null, null, null);
        }

        /// <summary>The middle of a cell.</summary>
        public Vector3 CellToWorld(CellRef cell) => ToWorld(Flat.MiddleOf(cell));

        /// <summary>The cell of the shown floor that holds a position, which may be outside the grid.</summary>
        public CellRef WorldToCell(Vector3 position) => Flat.CellAt(ToTiles(position), Layer);

        /// <summary>Spawn points of one kind on all floors, and the cell of each.</summary>
        public (Vector3 Position, CellRef Cell)[] GetMarkers(MarkerKind kind) => Flat.Scene.GetMarkers(kind)
            .Select(marker => (ToWorld(Flat.Flatten(marker.Position)), marker.Cell))
            .ToArray();

        /// <summary>What was placed for the props with a label, less those that have been destroyed.</summary>
        public GameObject[] GetPlacedProps(string label) => Objects.Props.TryGetValue(label, out var placed)
            ? placed.Where(prop => prop != null).ToArray()
            : throw new ArgumentException($"No props have the label \"{label}\".", nameof(label));

        /// <summary>From tiles to the map's own space.</summary>
        internal Vector2 Scaled((float X, float Y) length)
        {
            var size = Map.cellSize;
            return new Vector2(length.X * size.x, length.Y * size.y);
        }

        /// <summary>The tiles of the floor that play would start on. It builds nothing.</summary>
        internal (Vector3Int Cell, TileBase Tile)[] Preview(PlainArt plain)
        {
            using var level = GenerateLevel(out string used);
            using var floor = new MazeTiles(level, level.Grid.Start.Layer, Widths);
            var (map, width) = (Map, floor.Width);
            return tileSet.Choose(floor, used, plain)
                .Select((tile, index) => (Cell: new Vector3Int(index % width, index / width, 0), Tile: tile!))
                .Where(place => place.Tile != null && !map.HasTile(place.Cell))
                .ToArray();
        }

        private static T WhileShown<T>(T? part)
            where T : class => part ?? throw new InvalidOperationException(
                "The maze is not generated yet: call Generate, or wait for the generated event.");

        private Vector3 ToWorld((float X, float Y) place) => transform.TransformPoint(Scaled(place));

        private (float X, float Y) ToTiles(Vector3 position)
        {
            var (local, size) = (transform.InverseTransformPoint(position), Map.cellSize);
            return (local.x / size.x, local.y / size.y);
        }

        private MazeLevelData GenerateLevel(out string used)
        {
            used = seed;
            return FlatLevel.Generate(
                recipeFile != null ? recipeFile.text : recipe, kit != null ? kit.text : null, ref used);
        }

        private bool Build(MazeLevelData? given)
        {
            // The level on show, if it is given again, must outlive its objects.
            Level = Level == given ? null : Level;
            Clear();
            try
            {
                string used = seed;
                Level = given ?? GenerateLevel(out used);
                if (Map.cellLayout != GridLayout.CellLayout.Rectangle)
                {
                    throw new InvalidOperationException("The Grid's Cell Layout must be Rectangle.");
                }
                flat = new FlatLevel(Level, Widths, used);
                var kinds = props.Where(kind => kind != null).ToArray();
                var spots = PropRules.FindSpots(kinds.Select(kind => kind.rules), Level, flat.Settings);
                objects = new FlatObjects(this, flat, art);
                for (int kind = 0; kind < kinds.Length; kind++)
                {
                    objects.AddProps(kinds[kind], spots[kind]);
                }
            }
            catch (Exception refusal) when (MazeOutcome.IsRefusal(refusal))
            {
                Clear();
                Debug.LogError(refusal.Message, this);
                failed.Invoke(refusal.Message);
                return false;
            }
            Play(new FlatGame(flat));
            generated.Invoke();
            return true;
        }

        private void ShowLayer()
        {
            Erase();
            painted = new TileBase?[Flat.Width * Flat.Height];
            secrets = new SecretWalls(Flat, Layer, hasPrefab: doorLooks.secretDoor != null);
            secrets.Follow(Game.Progress);
            PaintFloor();
            Objects.Show(Game);
        }

        private void PaintFloor()
        {
            using var floor = secrets!.BuildTiles();
            Paint(tileSet.Choose(floor, Flat.Settings.seed, art));
        }

        private void Erase()
        {
            if (Map != null && painted.Length > 0)
            {
                Paint(new TileBase?[painted.Length]);
            }
            painted = Array.Empty<TileBase?>();
        }

        /// <summary>Sets those that differ. A tile that the game has put there is the game's.</summary>
        private void Paint(TileBase?[] wanted)
        {
            var (map, width, cells, tiles) = (Map, flat!.Width, new List<Vector3Int>(), new List<TileBase?>());
            foreach (int index in Enumerable.Range(0, wanted.Length).Where(index => wanted[index] != painted[index]))
            {
                var cell = new Vector3Int(index % width, index / width, 0);
                bool isOurs = !map.HasTile(cell) || map.GetTile(cell) == painted[index];
                painted[index] = isOurs ? wanted[index] : null;
                if (isOurs)
                {
                    cells.Add(cell);
                    tiles.Add(wanted[index]);
                }
            }
            map.SetTiles(cells.ToArray(), tiles.ToArray());
        }

        private void Start()
        {
            if (autoGenerate && Level == null)
            {
                Generate();
            }
        }

        private void OnDestroy() => Clear();
    }
}
