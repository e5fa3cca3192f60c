#nullable enable

using UnityEditor;

namespace SeededMazes
{
    /// <summary>A component's settings, in groups that are folded away at first.</summary>
    [CustomEditor(typeof(MazeComponent), true)]
    internal class MazeComponentInspector : Editor
    {
        public override void OnInspectorGUI() => DrawGroups();

        /// <summary>Returns whether a setting changed.</summary>
        protected bool DrawGroups()
        {
            serializedObject.Update();
            bool hasFile = serializedObject.FindProperty(nameof(MazeComponent.recipeFile)).objectReferenceValue != null;
            foreach (var group in FoldoutAttribute.Group(target.GetType(), hasFile))
            {
                if (IsOpen(group.Key))
                {
                    foreach (string path in group)
                    {
                        EditorGUILayout.PropertyField(serializedObject.FindProperty(path), true);
                    }
                }
            }
            return serializedObject.ApplyModifiedProperties();
        }

        /// <summary>Draws a group's title, if it has one.</summary>
        private static bool IsOpen(string title)
        {
            if (title.Length == 0)
            {
                return true;
            }
            string key = $"SeededMaze.Foldout.{title}";
            bool isOpen = EditorGUILayout.Foldout(SessionState.GetBool(key, title == "Seed"), title, true);
            SessionState.SetBool(key, isOpen);
            return isOpen;
        }
    }
}
