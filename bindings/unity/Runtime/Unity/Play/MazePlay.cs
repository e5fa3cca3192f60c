#nullable enable

using System;
using UnityEngine;
using UnityEngine.Events;

namespace SeededMazes
{
    /// <summary>The player of a <see cref="SeededMaze"/> or a <see cref="SeededMaze2D"/>, and what its doors and keys do.</summary>
    [Serializable]
    public sealed class MazePlay
    {
#pragma warning disable CS1591 // Each field's tooltip is its documentation.
        [Foldout("Player")]
        [Tooltip("Takes the keys and tries the doors that it comes to.")]
        public Transform? player;
        [Tooltip("How near the player must come, and half that for a secret door. In 2D it counts in tiles."), Min(0)]
        public float reach = 1.2f;
        [Tooltip("Turn it off to call TryDoor yourself, at the press of a button.")]
        public bool playerOpensDoors = true;

        [Foldout("Events")]
        [Tooltip("Raised with a door's number when it opens.")]
        public UnityEvent<int> doorOpened = new UnityEvent<int>();
        [Tooltip("Raised with a door's number when it shuts.")]
        public UnityEvent<int> doorShut = new UnityEvent<int>();
        [Tooltip("Raised with a door's number when it is tried in vain.")]
        public UnityEvent<int> doorRefused = new UnityEvent<int>();
        [Tooltip("Raised with a key's number when it is taken.")]
        public UnityEvent<int> keyTaken = new UnityEvent<int>();
#pragma warning restore CS1591

        internal void SetDoor(PlayStage stage, int door, bool open)
        {
            if (!stage.Progress.SetOpen(door, open))
            {
                return;
            }
            if (stage.Doors[door] != null)
            {
                stage.Doors[door]!.Show(open, atOnce: false);
            }
            (open ? doorOpened : doorShut).Invoke(door);
        }

        internal bool TryDoor(PlayStage stage, int door, Vec3 from)
        {
            if (!stage.Progress.PayFor(door, stage.Reach.IsOnOwnSide(door, from)))
            {
                doorRefused.Invoke(door);
                return false;
            }
            SetDoor(stage, door, open: true);
            return true;
        }

        internal bool TakeKey(PlayStage stage, int key)
        {
            if (!stage.Progress.Take(key))
            {
                return false;
            }
            if (stage.Keys[key] != null)
            {
                stage.Keys[key].gameObject.SetActive(false);
            }
            stage.Reach.ForgetTries();
            keyTaken.Invoke(key);
            return true;
        }

        /// <summary>Does one thing at most, since a listener may ask for another maze. Returns whether it did.</summary>
        internal bool UseWhatIsNear(PlayStage stage, Vec3 at)
        {
            if (stage.Reach.FindKey(at, reach, stage.Progress) is int key)
            {
                return TakeKey(stage, key);
            }
            if (playerOpensDoors && stage.Reach.FindDoorToTry(at, reach, stage.Progress) is int door)
            {
                TryDoor(stage, door, at);
                return true;
            }
            return false;
        }
    }
}
