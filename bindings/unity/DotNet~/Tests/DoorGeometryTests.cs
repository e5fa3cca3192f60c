using System.Linq;
using System.Text;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    internal static class DoorGeometryTests
    {
        private static readonly MazeConfig Framed =
            new MazeConfig { CellSize = 4, WallThickness = 0.5f, DoorWidth = 1.5f, DoorHeight = 2 };

        /// <summary>A corridor from north to south, with a key and then a one-way door.</summary>
        private static MazeLevelData Hall() => MazeLevelData.FromJson(
            ("{'floors': [['b', 'a', 'a', 'e']], 'keys': [{'x': 0, 'y': 0, 'id': 0}],"
                + " 'doors': [{'x': 0, 'y': 1, 'side': 'south', 'kind': 'oneWay'}]}").Replace('\'', '"'));

        public static void ADoorHasAPlaceAFrameAndASlab()
        {
            using var level = Hall();
            using var scene = new MazeScene(level, Framed);
            var place = level.Grid.GetDoorPlace(0, Framed);
            True(place.Position.Z == 2 && place.Facing.Z == -1 && place.Width == 1.5f && place.Height == 2);
            Equal(place, scene.Doors.Single());
            Equal(8f, scene.GetMarkers(MarkerKind.Key).Single().Position.Z);
            Equal(3, scene.Colliders.Parts.Single(part => part.Kind == SurfaceKind.DoorFrame).BoxCount);
            using var slab = MazeMesh.OfDoor(level.Grid, 0, Framed);
            Equal(SurfaceKind.Door, slab.Surfaces.Single().Kind);
            Equal(place.Bounds, slab.Surfaces.Single().Bounds);
            True(Encoding.ASCII.GetString(level.Grid.ToGlb(Framed)).Contains("door_0_oneWay"));
        }

        public static void TheNavigationMeshIsCutAtDoorsAndIntoChunks()
        {
            using var level = Hall();
            using var whole = new MazeNavMesh(level.Grid, Framed, new NavMeshOptions { MaxPolygonVertices = 4 });
            var gate = whole.Gates.Single();
            True(gate.Door == 0 && !gate.IsTwoWay && gate.From.Z == 2.75f && gate.To.Z == 1.25f);
            True(whole.Polygons.All(polygon => polygon.IndexCount <= 4));
            Equal(2, whole.FindNeighbors().Count(polygon => polygon == gate.Polygon));
            True(whole.FindNeighbors().Contains(-1));

            var local = new NavMeshOptions { ChunkSize = 3, LocalOrigin = true };
            using var chunk = MazeNavMesh.OfChunk(level.Grid, 1, Framed, local);
            Equal(new CellRef(0, 3, 0), chunk.Origin);
            Equal(-1.25f, chunk.Vertices.Min(vertex => vertex.Z));

            var fill = new[] { LevelEdit.Fill(new CellRef(0, 3, 0)) };
            using var filled = level.Edit(fill);
            int[] dirty = filled.Grid.FindChangedChunks(level.Grid, Framed, new MeshOptions { ChunkSize = 1 });
            True(dirty.SequenceEqual(new[] { 2, 3 }));
        }
    }
}
