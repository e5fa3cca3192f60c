#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace SeededMazes.Samples
{
    /// <summary>
    /// Cuts the atlas into tiles and prefabs, and sets up the map, the hero and the camera. In a game of your own, you
    /// would do all this in the editor.
    /// </summary>
    internal sealed class TopDownStage : MonoBehaviour
    {
        private const int Side = 16, Columns = 8;

        public Texture2D atlas = null!;
        public TextAsset recipe = null!;

        // The first picture of each kind.
        private enum Picture { Walls = 0, Room = 47, Floors, Up = 52, Down, Gate, Key, Hero, Brazier = 58, Pot, Chest }

        public SeededMaze2D Maze { get; private set; } = null!;

        public Transform Hero { get; private set; } = null!;

        public GameObject Chest { get; private set; } = null!;

        private static GameObject Child(Transform? parent, string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent, false);
            return child;
        }

        private static void Tint(Component holder, Color color) =>
            System.Array.ForEach(holder.GetComponentsInChildren<SpriteRenderer>(true), look => look.color = color);

        private void Awake()
        {
            Hero = Draw(Picture.Hero, null, 3).AddComponent<TopDownHero>().transform;
            Chest = Draw(Picture.Chest, null);
            var view = Child(Hero, "Camera").AddComponent<Camera>();
            view.transform.localPosition = new Vector3(0, 0, -10);
            (view.orthographic, view.orthographicSize) = (true, 7);
            (view.clearFlags, view.backgroundColor) = (CameraClearFlags.SolidColor, new Color(0, 0, 0));

            var map = Child(gameObject.AddComponent<Grid>().transform, "Maze").AddComponent<Tilemap>();
            map.gameObject.AddComponent<TilemapRenderer>();
            Maze = map.gameObject.AddComponent<SeededMaze2D>();
            (Maze.recipeFile, Maze.seed, Maze.corridorWidth, Maze.wallWidth) = (recipe, "cellar", 2, 1);
            (Maze.play.player, Maze.fogOfWar) = (Hero, true);
            var set = Maze.tileSet;
            (set.walls, set.floors) = (Cut(Picture.Walls, 47), Cut(Picture.Floors, 3));
            (set.rooms, set.up, set.down) = (Cut(Picture.Room), Cut(Picture.Up), Cut(Picture.Down));
            AddPrefabs();
            Maze.generated.AddListener(Begin);
        }

        private void AddPrefabs()
        {
            var shelf = Child(transform, "Prefabs").transform;
            shelf.gameObject.SetActive(false);
            var gate = Child(shelf, "Gate");
            foreach (float x in new[] { -0.5f, 0.5f })
            {
                Draw(Picture.Gate, gate.transform).transform.localPosition = new Vector3(x, 0, 0);
            }
            Maze.doorLooks.lockedDoors.Add(gate);
            Maze.doorLooks.keys.Add(Draw(Picture.Key, shelf, 2));
            foreach (var (picture, rules) in new[]
            {
                (Picture.Brazier, new PropRules { label = "Brazier", count = 12, minSteps = 5, inCorridors = false }),
                (Picture.Pot, new PropRules { label = "Pot", count = 30, jitter = 1 }),
            })
            {
                var props = ScriptableObject.CreateInstance<SeededMazeProps>();
                props.prefabs.Add(Draw(picture, shelf));
                props.rules = rules;
                Maze.props.Add(props);
            }
        }

        private void Begin()
        {
            Hero.position = Maze.EntryPosition;
            Physics2D.SyncTransforms();
            foreach (var door in Maze.Doors.Where(door => door != null))
            {
                Tint(door!, door!.Color);
            }
            foreach (var key in Maze.Keys)
            {
                Tint(key, key.Color);
            }
        }

        /// <summary>A texture's rows count from the bottom.</summary>
        private Sprite SpriteAt(int index) => Sprite.Create(
            atlas, new Rect(index % Columns * Side, atlas.height - Side - (index / Columns * Side), Side, Side),
            new Vector2(0.5f, 0.5f), Side, 0, SpriteMeshType.FullRect);

        private List<TileBase?> Cut(Picture first, int count = 1) => Enumerable.Range((int)first, count)
            .Select(index =>
            {
                var tile = ScriptableObject.CreateInstance<Tile>();
                tile.sprite = SpriteAt(index);
                return (TileBase?)tile;
            })
            .ToList();

        private GameObject Draw(Picture picture, Transform? parent, int order = 1)
        {
            var look = Child(parent, picture.ToString()).AddComponent<SpriteRenderer>();
            (look.sprite, look.sortingOrder) = (SpriteAt((int)picture), order);
            return look.gameObject;
        }
    }
}
