#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace SeededMazes
{
    // Floors, doors, keys and fog. All of these throw until the maze is generated.
    public sealed partial class SeededMaze2D
    {
        private FlatGame? game;

        /// <summary>The floor that is shown, from 0 for the top. The others' objects are inactive.</summary>
        public int Layer
        {
            get => Game.Layer;
            set
            {
                if (value != Game.Layer)
                {
                    Game.Layer = value;
                    ShowLayer();
                    layerChanged.Invoke(value);
                }
            }
        }

        /// <summary>The doors of all floors, by number. One that leads into rock is null.</summary>
        public IReadOnlyList<SeededMazeDoor?> Doors => Objects.Doors;

        /// <inheritdoc cref="SeededMaze.Keys"/>
        public IReadOnlyList<SeededMazeKey> Keys => Objects.Keys;

        /// <inheritdoc cref="SeededMaze.Obstacles"/>
        public MazeObstacles Obstacles => Game.Progress.Obstacles;

        private FlatGame Game => WhileShown(game);

        private PlayStage Stage => new PlayStage(Game.Progress, Game.Reach, Doors, Keys);

        /// <summary>Opens a door, with no key. Its collider, its prefab and the obstacles follow.</summary>
        public void OpenDoor(int door) => play.SetDoor(Stage, door, open: true);

        /// <summary>Shuts a door, likewise.</summary>
        public void ShutDoor(int door) => play.SetDoor(Stage, door, open: false);

        /// <inheritdoc cref="SeededMaze.IsDoorOpen"/>
        public bool IsDoorOpen(int door) => Game.Progress.IsOpen(door);

        /// <inheritdoc cref="SeededMaze.TryDoor"/>
        public bool TryDoor(int door, Vector3 from) => play.TryDoor(Stage, door, Flat.Lift(ToTiles(from), Layer));

        /// <inheritdoc cref="SeededMaze.TakeKey"/>
        public bool TakeKey(int key) => play.TakeKey(Stage, key);

        /// <inheritdoc cref="SeededMaze.GetHeldKeyIds"/>
        public int[] GetHeldKeyIds() => Game.Progress.GetHeldIds();

        /// <summary>The stairs and holes that lead from a position on the floor that is shown.</summary>
        public TileConnector[] GetConnectorsAt(Vector3 position) => Game.FindWaysAt(ToTiles(position));

        /// <summary>Shows the floor that one of those leads to, and puts the player at its other end.</summary>
        public void TakeConnector(TileConnector way)
        {
            if (play.player != null)
            {
                var end = CellToWorld(way.To);
                play.player.position = new Vector3(end.x, end.y, play.player.position.z);
                Physics2D.SyncTransforms();
            }
            Layer = way.To.Layer;
        }

        /// <summary>Whether the player sees a cell through the fog of war. Use it to hide monsters.</summary>
        public bool IsCellSeen(CellRef cell) => Game.Fog.Sees(cell);

        /// <summary>The doors, the keys, the floor and what is blocked or explored, as one line of text.</summary>
        public string SaveState() => Game.Save();

        /// <inheritdoc cref="SeededMaze.RestoreState"/>
        public void RestoreState(string state) => Play(FlatGame.Restore(Flat, state));

        /// <summary>Puts all that back as it is when a game starts. It raises no event.</summary>
        public void ResetState() => Play(new FlatGame(Flat));

        private void Play(FlatGame next)
        {
            game?.Dispose();
            game = next;
            ShowLayer();
        }

        private void LateUpdate()
        {
            if (game != null && secrets!.Follow(game.Progress))
            {
                PaintFloor();
            }
            if (play.player == null || game == null)
            {
                return;
            }
            var place = ToTiles(play.player.position);
            if (fogOfWar && game.Fog.Look(place, Layer, sightRadius, Obstacles))
            {
                Objects.DrawFog(game.Fog.Shades);
            }
            Objects.ShowFog(fogOfWar);
            if (!play.UseWhatIsNear(Stage, Flat.Lift(place, Layer))
                && game.FindStairToTake(place) is TileConnector stair && playerTakesStairs)
            {
                TakeConnector(stair);
            }
        }
    }
}
