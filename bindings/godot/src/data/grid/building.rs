//! Curves, meshes, colliders and navigation.

use godot::classes::{ArrayMesh, NavigationRegion3D};
use godot::prelude::*;
use seeded_maze::{Chunks, Colliders, Curves, ErrorKind, Mesh, NavMesh, NavMeshOptions};

use super::SeededMazeGrid;
use crate::answer::Answer;
use crate::convert::{AsCore, all, jumps, narrow, required};
use crate::data::colliders::SeededMazeColliders;
use crate::data::curves::SeededMazeCurves;
use crate::data::edit::wall_edits;
use crate::data::mesh::lit_mesh;
use crate::data::navigation::Navigation;
use crate::optional::Optional;
use crate::options::{Meshing, SeededMazeConfig, SeededMazeCurveOptions, SeededMazeMeshOptions};

#[godot_api(secondary)]
impl SeededMazeGrid {
    /// Chains, smooths and wobbles the walls of every layer into polylines.
    #[func]
    fn build_curves(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeCurveOptions>,
    ) -> Answer<Gd<SeededMazeCurves>> {
        let curves = Curves::new(self.grid(), &config.to_core()?, &options.to_core()?)?;
        Ok(Gd::from_object(SeededMazeCurves { curves }))
    }

    /// Returns a mesh for each chunk, row-major, layer after layer. Their surfaces are named `wall`,
    /// `floor`, `ceiling`, `stair` and `door_frame`, and a chunk has only those that it needs.
    #[func]
    fn build_meshes(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<Array<Gd<ArrayMesh>>> {
        let Meshing {
            options: core,
            curves,
        } = options.to_core()?;
        let mesh = Mesh::new(self.grid(), &config.to_core()?, curves.as_ref(), &core)?;
        let lightmap = options.lightmap(&mesh)?;
        let chunks = Chunks::new(self.grid().size(), core.chunk_size)?;
        let first_of = |chunk| mesh.surfaces().partition_point(|it| it.chunk < chunk);
        let surfaces_of = |chunk| &mesh.surfaces()[first_of(chunk)..first_of(chunk + 1)];
        let meshes = (0..chunks.count())
            .map(|chunk| lit_mesh(&mesh, lightmap.as_ref(), surfaces_of(chunk), |_| None));
        Ok(meshes.collect())
    }

    /// Builds one of [method build_meshes] alone, exactly as it is there.
    #[func]
    fn build_chunk_mesh(
        &self,
        chunk: i64,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<Gd<ArrayMesh>> {
        let Meshing {
            options: core,
            curves,
        } = options.to_core()?;
        let (config, chunk) = (config.to_core()?, narrow("chunk", chunk)?);
        let mesh = Mesh::chunk(self.grid(), &config, curves.as_ref(), &core, chunk)?;
        whole(&mesh, &options)
    }

    /// Returns the chunk that holds a cell, with its north and west walls.
    #[func]
    fn get_chunk_of(&self, cell: Vector3i, chunk_size: i64) -> Answer<i64> {
        let chunks = Chunks::new(self.grid().size(), narrow("chunk_size", chunk_size)?)?;
        Ok(chunks.of_cell(cell.core())?.into())
    }

    /// Returns the chunks to build again after some edits of walls. Call it on the edited maze's
    /// grid. Every other chunk stays exactly as it was. For rock, use [method get_changed_chunks].
    #[func]
    fn get_dirty_chunks(
        &self,
        edits: AnyArray,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<PackedInt32Array> {
        let (Meshing { options, curves }, edits) = (options.to_core()?, wall_edits(&edits)?);
        let grid = self.grid();
        Ok(all(&grid.dirty_chunks(
            curves.as_ref(),
            &options,
            &edits,
        )?))
    }

    /// Returns the chunks in which this grid differs from an earlier one, whatever edits lie between.
    /// Every other is the same in [method build_chunk_mesh], and in [method build_chunk_colliders]
    /// with `whole_boxes`.
    #[func]
    fn get_changed_chunks(
        &self,
        before: Option<Gd<SeededMazeGrid>>,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<PackedInt32Array> {
        let (Meshing { options, curves }, config) = (options.to_core()?, config.to_core()?);
        let (before, grid) = (required("before", before)?, self.grid());
        let changed = grid.changed_chunks(before.bind().grid(), &config, curves.as_ref(), &options);
        Ok(all(&changed?))
    }

    /// Builds the colliders of the whole maze. They are not cut into chunks, because a rolling body
    /// catches on every seam.
    #[func]
    fn build_colliders(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<Gd<SeededMazeColliders>> {
        let Meshing { options, curves } = options.to_core()?;
        let colliders = Colliders::new(self.grid(), &config.to_core()?, curves.as_ref(), &options)?;
        Ok(Gd::from_object(SeededMazeColliders { colliders }))
    }

    /// Builds the colliders of one chunk, cut off at its borders, for a level that changes. With
    /// [param whole_boxes] there are fewer seams: a box stays whole, in the chunk of its middle,
    /// unless floors end with curved walls.
    #[func]
    fn build_chunk_colliders(
        &self,
        chunk: i64,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
        #[opt(default = false)] whole_boxes: bool,
    ) -> Answer<Gd<SeededMazeColliders>> {
        let Meshing { options, curves } = options.to_core()?;
        let (config, chunk) = (config.to_core()?, narrow("chunk", chunk)?);
        let (grid, curves) = (self.grid(), curves.as_ref());
        let colliders = match whole_boxes {
            true => Colliders::chunks(grid, &config, curves, &options, &[chunk])?,
            false => Colliders::chunk(grid, &config, curves, &options, chunk)?,
        };
        Ok(Gd::from_object(SeededMazeColliders { colliders }))
    }

    /// Returns a new region whose polygons keep [param agent_radius] from every wall, with no
    /// baking. With `null` [param curves], walls are straight. Its children are chains of links that
    /// follow spiral stairs and holes, and have the metadata `connector_kind`. Straight flights are
    /// polygons. Each door has a child to switch off while it is shut, such as `Door3`. Add it to a scene, or free it.
    #[func]
    fn build_navigation_region(
        &self,
        agent_radius: f32,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] curves: Optional<SeededMazeCurveOptions>,
        #[opt(default = true)] allow_jumps: bool,
        #[opt(default = true)] allow_drops: bool,
    ) -> Answer<Gd<NavigationRegion3D>> {
        let (config, curves) = (config.to_core()?, curves.to_core_if_given()?);
        let options = NavMeshOptions::default()
            .agent_radius(agent_radius)
            .allow_drops(allow_drops);
        let mesh = NavMesh::new(self.grid(), &config, curves.as_ref(), &options)?;
        let navigation = Navigation::new(&mesh, self.grid(), &config, &options, jumps(allow_jumps));
        Ok(navigation.region(1))
    }

    /// Builds one chunk of [method build_navigation_region] alone, numbered as
    /// [method get_chunk_of] does. The regions of neighbouring chunks join.
    #[func]
    fn build_chunk_navigation_region(
        &self,
        chunk: i64,
        agent_radius: f32,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
        #[opt(default = true)] allow_jumps: bool,
        #[opt(default = true)] allow_drops: bool,
    ) -> Answer<Gd<NavigationRegion3D>> {
        let Meshing { options, curves } = options.to_core()?;
        let (config, chunk) = (config.to_core()?, narrow("chunk", chunk)?);
        let options = NavMeshOptions::default()
            .chunk_size(options.chunk_size)
            .agent_radius(agent_radius)
            .allow_drops(allow_drops);
        let mesh = NavMesh::chunk(self.grid(), &config, curves.as_ref(), &options, chunk)?;
        let navigation = Navigation::new(&mesh, self.grid(), &config, &options, jumps(allow_jumps));
        Ok(navigation.region(1))
    }

    /// Returns the slab of one of [method get_doors], shut and in its place. A secret door's
    /// texture continues the wall's.
    #[func]
    fn build_door_mesh(
        &self,
        door: i64,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<Gd<ArrayMesh>> {
        let (config, core) = (config.to_core()?, options.to_core()?.options);
        let mesh = Mesh::door(self.grid(), &config, &core, narrow("door", door)?)?;
        whole(&mesh, &options)
    }

    /// Returns what to change if the stairs are too small or steep for the walker in
    /// [param options], or else an empty string. It builds nothing.
    #[func]
    fn check_stairs(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<String> {
        let (config, options) = (config.to_core()?, options.to_core()?.options);
        match self.grid().check_stairs(&config, &options) {
            Err(error) if error.kind() == ErrorKind::DoesNotFit => Ok(error.to_string()),
            checked => Ok(checked.map(|()| String::new())?),
        }
    }

    /// Returns the line that a walker's feet follow down one of [method get_connectors]. Through a
    /// hole, the fall is the one stretch that leads straight down.
    #[func]
    fn get_connector_path(
        &self,
        connector: i64,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
    ) -> Answer<PackedVector3Array> {
        let connector = narrow("connector", connector)?;
        Ok(all(&self
            .grid()
            .connector_path(&config.to_core()?, connector)?))
    }
}

fn whole(mesh: &Mesh, options: &Optional<SeededMazeMeshOptions>) -> Answer<Gd<ArrayMesh>> {
    let lightmap = options.lightmap(mesh)?;
    Ok(lit_mesh(mesh, lightmap.as_ref(), mesh.surfaces(), |_| None))
}
