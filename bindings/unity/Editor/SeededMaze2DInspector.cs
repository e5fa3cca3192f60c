#nullable enable

using System;
using UnityEditor;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace SeededMazes
{
    /// <summary>Shows the level as preview tiles, which are not saved, while its component is selected.</summary>
    [CustomEditor(typeof(SeededMaze2D))]
    internal sealed class SeededMaze2DInspector : MazeComponentInspector
    {
        private readonly PlainArt art = new PlainArt();
        private Tilemap? previewed;
        private string? refusal;

        public override void OnInspectorGUI()
        {
            var maze = (SeededMaze2D)target;
            bool isStale = DrawGroups() || previewed == null;
            if (Application.isPlaying || EditorUtility.IsPersistent(maze))
            {
                return;
            }
            if (GUILayout.Button("Refresh preview") || isStale)
            {
                Preview(maze);
            }
            EditorGUILayout.HelpBox(
                refusal ?? "The preview has only the tiles. The rest is built in play.",
                refusal != null ? MessageType.Error : MessageType.Info);
        }

        private void Preview(SeededMaze2D maze)
        {
            OnDisable();
            (previewed, refusal) = (maze.GetComponent<Tilemap>(), null);
            try
            {
                foreach (var (cell, tile) in maze.Preview(art))
                {
                    previewed.SetEditorPreviewTile(cell, tile);
                }
            }
            catch (Exception fault) when (MazeOutcome.IsRefusal(fault))
            {
                refusal = fault.Message;
            }
        }

        private void OnDisable()
        {
            if (previewed != null)
            {
                previewed.ClearAllEditorPreviewTiles();
            }
            previewed = null;
            art.Clear();
        }
    }
}
