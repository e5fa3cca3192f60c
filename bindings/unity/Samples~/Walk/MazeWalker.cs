#nullable enable

using UnityEngine;

namespace SeededMazes.Samples
{
    /// <summary>
    /// Walks the maze beside it, from its start through locked doors to a light at its goal, and then generates
    /// the next level from a new seed. The walker's lamp takes the colour of the last key that it found.
    /// </summary>
    [RequireComponent(typeof(SeededMaze))]
    internal sealed class MazeWalker : MonoBehaviour
    {
        private SeededMaze maze = null!;
        private FirstPerson walker = null!;
        private Transform beacon = null!;
        private int level = 1;

        private void Awake()
        {
            (maze, walker) = (GetComponent<SeededMaze>(), new FirstPerson());
            (maze.play.player, maze.viewer) = (walker.Feet, walker.Eyes);
            maze.generated.AddListener(Begin);
            maze.play.keyTaken.AddListener(key => walker.Lamp.color = maze.Keys[key].Color);
            beacon = FirstPerson.NewLamp("Goal", Color.green).transform;
        }

        private void Begin()
        {
            walker.StartAt(maze.EntryPosition);
            walker.Lamp.color = Color.white;
            beacon.position = maze.GetGoalPosition() + new Vector3(0, 1, 0);
        }

        private void Update()
        {
            if (walker.Walk() && Vector3.Distance(walker.Eyes.transform.position, beacon.position) < 1.5f)
            {
                maze.settings.seed = $"level-{++level}";
                maze.Generate();
            }
        }
    }
}
