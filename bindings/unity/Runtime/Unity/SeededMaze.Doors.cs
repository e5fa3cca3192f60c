#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace SeededMazes
{
    // Doors, keys and the state of a game. All of these throw until the maze is generated.
    public sealed partial class SeededMaze
    {
        private Progress? progress;
        private PlayerReach? playerReach;

        // The source that the progress belongs to. Any other starts afresh.
        private IMaze? played;

        /// <summary>The doors. A door's place in this list is its number everywhere.</summary>
        public IReadOnlyList<SeededMazeDoor> Doors => Objects.Doors;

        /// <summary>The keys, taken or not.</summary>
        public IReadOnlyList<SeededMazeKey> Keys => Objects.Keys;

        /// <summary>
        /// Which doors are shut, for paths, flow fields and sight. Block cells and openings in it, but leave its doors
        /// to <see cref="OpenDoor"/>. It is replaced by each build, and when the state is restored or reset.
        /// </summary>
        public MazeObstacles Obstacles => Game.Obstacles;

        private Progress Game => WhileShown(progress);

        private PlayStage Stage => new PlayStage(Game, WhileShown(playerReach), Doors, Keys);

        /// <summary>
        /// Opens a door, with no key. Its collider, its prefab, the NavMesh and the obstacles follow.
        /// </summary>
        public void OpenDoor(int door) => play.SetDoor(Stage, door, open: true);

        /// <summary>Shuts a door, likewise.</summary>
        public void ShutDoor(int door) => play.SetDoor(Stage, door, open: false);

        /// <summary>Whether a door is open. An open one-way door is still passed only from its own side.</summary>
        public bool IsDoorOpen(int door) => Game.IsOpen(door);

        /// <summary>Opens a door if a player at a position can, which may use up a small key.</summary>
        /// <returns>False if not, which raises <see cref="MazePlay.doorRefused"/>.</returns>
        public bool TryDoor(int door, Vector3 from) => play.TryDoor(Stage, door, ToLocal(from));

        /// <summary>Hides a key, and adds its id to those held.</summary>
        /// <returns>False if it was taken before.</returns>
        public bool TakeKey(int key) => play.TakeKey(Stage, key);

        /// <summary>The ids of the keys that are held, once for each key.</summary>
        public int[] GetHeldKeyIds() => Game.GetHeldIds();

        /// <summary>The open doors, the taken and held keys and what is blocked, as one line of text.</summary>
        public string SaveState() => Game.Save();

        /// <summary>Restores what <see cref="SaveState"/> gave for the same level. It raises no event.</summary>
        /// <exception cref="System.ArgumentException">It is damaged, or of another level. Nothing changes.</exception>
        public void RestoreState(string state) => Play(Progress.Restore(Grid, state));

        /// <summary>Puts the doors and keys back as they are when a game starts. It raises no event.</summary>
        public void ResetState() => Play(new Progress(Grid));

        internal void ServePlayer()
        {
            if (play.player != null && playerReach != null)
            {
                play.UseWhatIsNear(Stage, ToLocal(play.player.position));
            }
        }

        private void BeginGame(MazeSettings built, SeededMazeDoor[]? kept = null)
        {
            playerReach = new PlayerReach(Shown, built.ToConfig());
            var game = new Progress(Grid, Source == played ? progress : null);
            played = Source;
            Play(game, kept);
        }

        /// <summary>Doors that an edit kept are left alone, since they may be swinging.</summary>
        private void Play(Progress game, SeededMazeDoor[]? kept = null)
        {
            progress?.Dispose();
            progress = game;
            playerReach?.ForgetTries();
            Objects.Show(game, butFor: kept);
        }

        private void EndGame()
        {
            progress?.Dispose();
            (progress, played) = (null, null);
        }
    }
}
