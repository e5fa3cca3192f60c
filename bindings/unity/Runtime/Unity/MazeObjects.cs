#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace SeededMazes
{
    /// <summary>Turns a level into ordinary renderers, colliders and prefabs under one parent.</summary>
    internal static class MazeObjects
    {
        // Adding a component costs more the more an object has.
        private const int BoxesPerObject = 128;

        public delegate GameObject PrefabPlacer(GameObject prefab, Transform parent);

        /// <summary>Returns the meshes that it made.</summary>
        public static List<Mesh> Build(SeededMaze maze, MazeLevel level, Transform parent, PrefabPlacer place)
        {
            var meshes = new List<Mesh>();
            foreach (var surface in maze.meshes ? level.Mesh.Surfaces : default)
            {
                var mesh = level.Mesh.CreateMesh(surface);
                var chunk = Child(parent, mesh.name, maze.gameObject.layer);
                chunk.AddComponent<MeshFilter>().sharedMesh = mesh;
                chunk.AddComponent<MeshRenderer>().sharedMaterial = maze.materials.For(surface.Kind);
                meshes.Add(mesh);
            }
            if (maze.collision)
            {
                AddColliders(level.Colliders, parent, maze.collisionLayer, meshes);
            }
            var (modules, pivots) = (level.Data.GetModules(), level.Scene.GetMarkers(MarkerKind.Module));
            for (int index = 0; index < modules.Length; index++)
            {
                var module = modules[index];
                var prefab = maze.modulePrefabs.Find(entry => entry.Serves(module))?.prefab;
                if (prefab != null)
                {
                    var placed = place(prefab, parent).transform;
                    placed.localPosition = pivots[index].Position.ToVector3();
                    placed.localRotation = Quaternion.Euler(0, 90 * module.Turn, 0) * placed.localRotation;
                }
            }
            return meshes;
        }

        public static GameObject Child(Transform parent, string name, int layer)
        {
            var child = new GameObject(name) { layer = layer };
            child.transform.SetParent(parent, false);
            return child;
        }

        private static void AddColliders(MazeColliders colliders, Transform parent, int layer, List<Mesh> meshes)
        {
            foreach (var part in colliders.Parts)
            {
                for (int first = 0; first < part.BoxCount; first += BoxesPerObject)
                {
                    var holder = Child(parent, $"{part.Kind} boxes {part.Layer}", layer);
                    int count = System.Math.Min(BoxesPerObject, part.BoxCount - first);
                    foreach (var box in colliders.Boxes.Slice(part.FirstBox + first, count))
                    {
                        var collider = holder.AddComponent<BoxCollider>();
                        collider.center = box.Center.ToVector3();
                        collider.size = box.Size.ToVector3();
                    }
                }
                if (part.IndexCount > 0)
                {
                    var mesh = colliders.CreateMesh(part);
                    Child(parent, mesh.name, layer).AddComponent<MeshCollider>().sharedMesh = mesh;
                    meshes.Add(mesh);
                }
            }
        }
    }
}
