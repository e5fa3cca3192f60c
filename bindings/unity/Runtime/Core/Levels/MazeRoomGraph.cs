#nullable enable

using System;
using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    /// <summary>
    /// A level's rooms and corridors, their doorways, and how far each is from the start: what a game needs to pace its
    /// monsters, place its doors and reveal its map.
    /// </summary>
    public sealed unsafe class MazeRoomGraph : IDisposable
    {
        /// <summary>The region of rock, and the depth of what cannot be reached.</summary>
        public const int None = unchecked((int)SMZ_ROOM_GRAPH_NONE);

        private readonly Handle<SmzRoomGraph> handle;

        /// <summary>Surveys a level, which it does not need afterwards. Depths count jumps as allowed.</summary>
        public MazeRoomGraph(MazeLevelData level)
        {
            using var leased = NotNull(level, nameof(level)).Lease();
            SmzRoomGraph* made;
            SmzError error;
            Check(smz_room_graph_build(leased, &made, &error), &error);
            handle = new Handle<SmzRoomGraph>(made, self => smz_room_graph_free(self), nameof(MazeRoomGraph));
        }

        /// <summary>First each of <see cref="MazeLevelData.GetRooms"/>, in its order, and then the corridors.</summary>
        public ArrayView<MazeRegion> Regions =>
            handle.View<MazeRegion>((self, count) => smz_room_graph_regions(self, count));

        /// <summary>Each cell's region, or <see cref="None"/>, at its <see cref="MazeGrid.IndexOf"/>.</summary>
        public ArrayView<int> CellRegions =>
            handle.View<int>((self, count) => (int*)smz_room_graph_cell_regions(self, count));

        /// <summary>Steps from the start to each cell, or <see cref="None"/>, in the same order.</summary>
        public ArrayView<int> Depths => handle.View<int>((self, count) => (int*)smz_room_graph_depths(self, count));

        /// <summary>The doorways, room after room. One between two rooms is listed for each.</summary>
        public ArrayView<RoomDoorway> Doorways =>
            handle.View<RoomDoorway>((self, count) => smz_room_graph_doorways(self, count));

        /// <summary>Each pair of regions that adjoin, once and sorted.</summary>
        public ArrayView<RegionLink> Links =>
            handle.View<RegionLink>((self, count) => smz_room_graph_links(self, count));

        /// <summary>How the level plays, with each room counted as one place rather than as its cells.</summary>
        public MazeFigures Figures => handle.Get<MazeFigures>((self, figures) => smz_room_graph_figures(self, figures));

        /// <summary>The graph as JSON.</summary>
        public string ToJson() => handle.Print((self, made, error) => smz_room_graph_to_json(self, made, error));

        /// <summary>Frees the graph.</summary>
        public void Dispose() => handle.Dispose();
    }
}
