#nullable enable

using UnityEngine;

namespace SeededMazes
{
    // When the component generates by itself.
    public sealed partial class SeededMaze
    {
        /// <summary>Whether the editor shows the maze. The inspector's buttons set it.</summary>
        [SerializeField, HideInInspector]
        internal bool preview = true;

        // With reloading turned off, one instance lives on from the editor into play and back.
        private Mode modeOfLastRequest;
        private bool wasMazeWanted;
        private bool settingsChanged;

        private enum Mode { None, Editing, Playing }

        private Mode CurrentMode => Application.IsPlaying(this) ? Mode.Playing : Mode.Editing;

        private void NoteRequest(bool wantsMaze)
        {
            request++;
            (modeOfLastRequest, wasMazeWanted, settingsChanged) = (CurrentMode, wantsMaze, false);
        }

        /// <summary>
        /// Catches up with a new mode or with changed settings. It is async so that Unity logs a fault.
        /// </summary>
        private async void CatchUp()
        {
            bool isNewMode = CurrentMode != modeOfLastRequest;
            if (CurrentMode == Mode.Editing ? !preview : !(isNewMode ? autoGenerate : wasMazeWanted))
            {
                Clear();
            }
            else if (isCustom && Source != null && !isNewMode)
            {
                Rebuild();
            }
            else if (threaded && CurrentMode == Mode.Playing)
            {
                await GenerateAsync();
            }
            else
            {
                Generate();
            }
        }

        private void Start() => Update();

        private void Update()
        {
            if (settingsChanged || CurrentMode != modeOfLastRequest)
            {
                CatchUp();
            }
        }

        // This may come on a loading thread, where Unity's API is out of bounds, so the work waits for Update.
        private void OnValidate() => settingsChanged = true;

        private void OnEnable() => baked?.Register();

        // This also comes before a script reload, which would lose track of the NavMesh.
        private void OnDisable() => baked?.Unregister();

        private void OnDestroy()
        {
            request++;
            if (Application.isPlaying)
            {
                RemoveObjects();
            }
            else
            {
                // The editor forbids destroying a child while its parent is being destroyed. If only the component
                // was removed, the preview is still there afterwards.
                var contents = FindContents();
                EditorHooks.Defer?.Invoke(() => Remove(contents));
            }
            Release(keep: null);
        }
    }
}
