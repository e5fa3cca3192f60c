#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace SeededMazes
{
    /// <summary>The colliders, doors, keys, props and fog of a flat level, with a parent for each floor.</summary>
    internal sealed class FlatObjects
    {
        // Adding a component costs more the more an object has.
        private const int BoxesPerObject = 128;
        private const int LookOrder = 1, FogOrder = 100;

        private readonly SeededMaze2D maze;
        private readonly FlatLevel level;
        private readonly PlainArt art;
        private readonly List<GameObject> floors = new List<GameObject>();
        private (GameObject Look, Texture2D Texture, Color32[] Pixels)? fog;

        /// <summary>They are inactive until they are shown, so a prefab's Awake can ask about the maze.</summary>
        public FlatObjects(SeededMaze2D maze, FlatLevel level, PlainArt art)
        {
            (this.maze, this.level, this.art) = (maze, level, art);
            Root = MazeObjects.Child(maze.transform, "Generated", maze.gameObject.layer);
            Doors = new SeededMazeDoor?[level.Grid.Doors.Count];
            foreach (var shapes in level.Shapes)
            {
                var floor = MazeObjects.Child(Root.transform, $"Floor {floors.Count}", Root.layer);
                floor.SetActive(false);
                floors.Add(floor);
                AddWalls(shapes, floor.transform);
                foreach (var place in shapes.Doors)
                {
                    Doors[place.Door] = MakeDoor(place, floor.transform);
                }
            }
            Keys = Enumerable.Range(0, level.Grid.Keys.Count).Select(MakeKey).ToArray();
        }

        public GameObject Root { get; }

        public SeededMazeDoor?[] Doors { get; }

        public SeededMazeKey[] Keys { get; }

        public Dictionary<string, List<GameObject>> Props { get; } = new Dictionary<string, List<GameObject>>();

        public void AddProps(SeededMazeProps kind, MazeSpot[] spots)
        {
            string label = kind.rules.label;
            var placed = Props.TryGetValue(label, out var earlier) ? earlier : Props[label] = new List<GameObject>();
            for (int index = 0; index < spots.Length; index++)
            {
                var holder = Stand($"{label} {index}", spots[index].Cell, spots[index].Position);
                var prefab = kind.Choose(index, level.Settings.seed);
                placed.Add(prefab != null ? MazeObjects.Copy(prefab, holder.transform) : holder);
            }
        }

        public void Show(FlatGame game)
        {
            for (int layer = 0; layer < floors.Count; layer++)
            {
                floors[layer].SetActive(layer == game.Layer);
            }
            foreach (var door in Doors.Where(door => door != null))
            {
                door!.Show(game.Progress.IsOpen(door.Number), atOnce: true);
            }
            foreach (var key in Keys.Where(key => key != null))
            {
                key.gameObject.SetActive(!game.Progress.IsTaken(key.Number));
            }
        }

        public void DrawFog(byte[] shades)
        {
            var (_, texture, pixels) = fog ??= NewFog();
            Color32 unexplored = maze.fogColor, outOfSight = maze.exploredColor, seen = outOfSight;
            seen.a = 0;
            for (int index = 0; index < shades.Length; index++)
            {
                pixels[index] = shades[index] switch
                {
                    FlatFog.Seen => seen,
                    FlatFog.OutOfSight => outOfSight,
                    _ => unexplored,
                };
            }
            texture.SetPixels32(pixels);
            texture.Apply();
        }

        public void ShowFog(bool isShown) => fog?.Look.SetActive(isShown);

        private (GameObject, Texture2D, Color32[]) NewFog()
        {
            var texture = art.Keep(new Texture2D(level.Width, level.Height, TextureFormat.RGBA32, false));
            texture.wrapMode = TextureWrapMode.Clamp;
            var middle = maze.Scaled((level.Width / 2f, level.Height / 2f));
            var look = art.Draw(
                Root.transform, middle, maze.Scaled((1, 1)), Color.white, FogOrder, art.SpriteOf(texture, 1));
            return (look, texture, new Color32[level.Width * level.Height]);
        }

        private void AddWalls(MazeTileShapes shapes, Transform floor)
        {
            foreach (var wall in shapes.ThinWalls)
            {
                art.Draw(floor, maze.Scaled(level.MiddleOf(wall)), SizeOf(wall), maze.tileSet.wallColor, LookOrder);
            }
            var (holder, count) = (floor.gameObject, 0);
            foreach (var rect in shapes.Blocks.Concat(shapes.ThinWalls).Where(_ => maze.collision))
            {
                if (count++ % BoxesPerObject == 0)
                {
                    holder = MazeObjects.Child(floor, "Walls", maze.collisionLayer);
                }
                var box = holder.AddComponent<BoxCollider2D>();
                (box.offset, box.size) = (maze.Scaled(level.MiddleOf(rect)), SizeOf(rect));
            }
        }

        private SeededMazeDoor MakeDoor(TileDoor place, Transform floor)
        {
            var data = level.Grid.Doors[place.Door];
            var (size, degrees) = (SizeOf(place.Rect), data.Side switch
            {
                Side.North => 0,
                Side.West => 90,
                Side.South => 180,
                _ => 270,
            });
            size = degrees % 180 == 0 ? size : new Vector2(size.y, size.x);
            var holder = MazeObjects.Child(floor, $"{data.Kind} door {place.Door}", maze.collisionLayer);
            holder.transform.localPosition = maze.Scaled(level.MiddleOf(place.Rect));
            holder.transform.localRotation = Quaternion.Euler(0, 0, degrees);
            var door = holder.AddComponent<SeededMazeDoor>();
            (door.Number, door.Kind, door.KeyId, door.Size) = (place.Door, data.Kind, data.Key, size);
            door.Color = data.Kind == DoorKind.Secret ? maze.tileSet.wallColor : maze.doorLooks.ColorOf(data);
            var box = holder.AddComponent<BoxCollider2D>();
            (box.size, door.FlatSolid) = (size, box);
            if (data.Kind == DoorKind.OneWay)
            {
                // It stops only what comes from its +Y.
                holder.AddComponent<PlatformEffector2D>().useOneWay = true;
            }
            var prefab = maze.doorLooks.PrefabOf(data);
            door.Look = prefab != null
                ? MazeObjects.Copy(prefab, holder.transform)
                : SecretWalls.Covers(level, data, hasPrefab: false) ? null
                : art.Draw(holder.transform, default, size, door.Color, LookOrder);
            return door;
        }

        private SeededMazeKey MakeKey(int number)
        {
            var (data, marker) = (level.Grid.Keys[number], level.Scene.GetMarkers(MarkerKind.Key)[number]);
            var key = Stand($"Key {number}", data.Cell, marker.Position).AddComponent<SeededMazeKey>();
            (key.Number, key.Id, key.Color) = (number, data.Id, maze.doorLooks.ColorOfKey(data.Id));
            var prefab = maze.doorLooks.PrefabOf(data);
            _ = prefab != null
                ? MazeObjects.Copy(prefab, key.transform)
                : art.Draw(key.transform, default, maze.Scaled((0.4f, 0.4f)), key.Color, LookOrder);
            return key;
        }

        private Vector2 SizeOf(TileRect rect) => maze.Scaled((rect.Width, rect.Height));

        private GameObject Stand(string name, CellRef cell, Vec3 position)
        {
            var holder = MazeObjects.Child(floors[cell.Layer].transform, name, Root.layer);
            holder.transform.localPosition = maze.Scaled(level.Flatten(position));
            return holder;
        }
    }
}
