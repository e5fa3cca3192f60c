//! The resources that list a game's modular art.

use godot::classes::Mesh;
use godot::prelude::*;
use seeded_maze::{PieceKind, PieceVariant};

use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, narrow, set_from_untyped};
use crate::rebuilding::rebuilding_properties;

rebuilding_properties! {
    /// One mesh or scene of a [SeededMazePieceSet].
    ///
    /// It is scaled, then turned, then moved by its [member offset]. It must then stand as the
    /// constant of its [member kind] says, with its origin on the floor, and north towards -Z.
    #[derive(GodotClass)]
    #[class(tool, init, base = Resource)]
    pub struct SeededMazePieceVariant {
        /// What it is, such as [constant WALL].
        #[var(set = set_kind)]
        #[export(enum = (
            Floor = 0, Ceiling = 1, Wall = 2, WallFace = 3, WallEnd = 4,
            Corner = 5, Tee = 6, Cross = 7, Pillar = 8, Doorway = 9,
            Stair = 10, Spiral = 11, HoleRim = 12, Rock = 13, BlockDeadEnd = 14,
            BlockStraight = 15, BlockBend = 16, BlockTee = 17, BlockCross = 18
        ))]
        kind: i64,
        /// Its art. With no mesh and no [member scene], its places are left empty.
        #[var(set = set_mesh)]
        #[export]
        mesh: Option<Gd<Mesh>>,
        /// Its art, or more of it. A scene of nothing but meshes, such as a plain glTF file, is
        /// instanced as a [member mesh] is. Any other is added as nodes, at each of its places.
        #[var(set = set_scene)]
        #[export]
        scene: Option<Gd<PackedScene>>,
        /// How often it is picked, against the others of its kind. At 0 it is left out.
        #[var(set = set_weight)]
        #[export(range = (0.0, 20.0, or_greater))]
        #[init(val = 1)]
        weight: i64,
        /// Along the art's own axes, each above 0.
        #[var(set = set_scale)]
        #[export]
        #[init(val = Vector3::ONE)]
        scale: Vector3,
        /// Quarter-turns clockwise, seen from above.
        #[var(set = set_turn)]
        #[export(range = (0.0, 3.0))]
        turn: i64,
        /// Where the art's origin goes, in metres.
        #[var(set = set_offset)]
        #[export]
        offset: Vector3,

        base: Base<Resource>,
    }

    #[godot_api]
    impl SeededMazePieceVariant {
        /// A cell's floor, round its middle.
        #[constant]
        const FLOOR: i32 = PieceKind::Floor as i32;
        /// A cell's ceiling, at the wall height.
        #[constant]
        const CEILING: i32 = PieceKind::Ceiling as i32;
        /// The wall on a cell's north edge, with its front to the south. Two cells share one.
        #[constant]
        const WALL: i32 = PieceKind::Wall as i32;
        /// One side of a wall. Each of the two cells has its own.
        #[constant]
        const WALL_FACE: i32 = PieceKind::WallFace as i32;
        /// Where a wall from the north ends.
        #[constant]
        const WALL_END: i32 = PieceKind::WallEnd as i32;
        /// Where walls from the north and the east meet.
        #[constant]
        const CORNER: i32 = PieceKind::Corner as i32;
        /// Where walls from the north, the east and the south meet.
        #[constant]
        const TEE: i32 = PieceKind::Tee as i32;
        /// Where four walls meet.
        #[constant]
        const CROSS: i32 = PieceKind::Cross as i32;
        /// Where walls from the north and the south meet. It stands in for the four kinds before it.
        #[constant]
        const PILLAR: i32 = PieceKind::Pillar as i32;
        /// A wall with the opening for a door. It is stretched across a wide one.
        #[constant]
        const DOORWAY: i32 = PieceKind::Doorway as i32;
        /// A flight that climbs one layer northwards in one cell. It is stretched over its stairwell.
        #[constant]
        const STAIR: i32 = PieceKind::Stair as i32;
        /// A spiral stair in one cell. It is stretched to fill a stairwell.
        #[constant]
        const SPIRAL: i32 = PieceKind::Spiral as i32;
        /// The north edge of an opening in a floor, a cell long. It is stretched to that edge.
        #[constant]
        const HOLE_RIM: i32 = PieceKind::HoleRim as i32;
        /// A cell of rock that is not hollow.
        #[constant]
        const ROCK: i32 = PieceKind::Rock as i32;
        /// A whole cell, with its floor and walls, that is open to the north.
        #[constant]
        const BLOCK_DEAD_END: i32 = PieceKind::BlockDeadEnd as i32;
        /// The same, open to the north and the south.
        #[constant]
        const BLOCK_STRAIGHT: i32 = PieceKind::BlockStraight as i32;
        /// The same, open to the north and the east.
        #[constant]
        const BLOCK_BEND: i32 = PieceKind::BlockBend as i32;
        /// The same, open to the north, the east and the south.
        #[constant]
        const BLOCK_TEE: i32 = PieceKind::BlockTee as i32;
        /// The same, open all round.
        #[constant]
        const BLOCK_CROSS: i32 = PieceKind::BlockCross as i32;
    }
}

rebuilding_properties! {
    /// A pack of modular walls and floors, for [member SeededMaze3D.pieces].
    ///
    /// A floor and a wall are enough, since they stand in for each kind that is missing. The first
    /// of each is used for that, so keep it plain.
    #[derive(GodotClass)]
    #[class(tool, init, base = Resource)]
    pub struct SeededMazePieceSet {
        /// The seed picks among those of one kind, by their weights. After changing the array in
        /// place, as with `append`, call [method Resource.emit_changed] to rebuild the maze.
        #[var(set = set_variants)]
        #[export]
        variants: Array<Option<Gd<SeededMazePieceVariant>>>,

        base: Base<Resource>,
    }

    #[godot_api]
    impl SeededMazePieceSet {}
}

#[godot_api]
impl IResource for SeededMazePieceSet {
    fn on_set(&mut self, name: StringName, value: Variant) -> bool {
        name == "variants" && set_from_untyped(&name, &value, |it| self.set_variants(it))
    }
}

impl SeededMazePieceVariant {
    fn to_core(&self) -> Answer<PieceVariant> {
        let mut variant = PieceVariant::new(narrow::<u32>("kind", self.kind)?.try_into()?);
        variant.weight = narrow("weight", self.weight)?;
        variant.turn = narrow("turn", self.turn)?;
        (variant.offset, variant.scale) = (self.offset.core(), self.scale.core());
        Ok(variant)
    }

    pub fn art(&self) -> (Option<Gd<Mesh>>, Option<Gd<PackedScene>>) {
        (self.mesh.clone(), self.scene.clone())
    }

    fn changed(&mut self, _property: &str) {
        self.base_mut().emit_changed();
    }
}

impl SeededMazePieceSet {
    pub fn entries(&self) -> Vec<Option<Gd<SeededMazePieceVariant>>> {
        self.variants.iter_shared().collect()
    }

    /// A warning of the first variant that leaves walls with collision and nothing to see.
    pub fn unseen_walls(&self) -> Option<String> {
        use PieceKind::{BlockBend, BlockCross, BlockDeadEnd, BlockStraight, BlockTee};
        use PieceKind::{Wall, WallFace};
        let describe = |(number, entry): (usize, Option<Gd<SeededMazePieceVariant>>)| {
            let entry = entry?;
            let it = entry.bind();
            let kind = it.to_core().ok().filter(|it| it.weight > 0)?.kind;
            Some((number, kind, it.mesh.is_some() || it.scene.is_some()))
        };
        let all = Vec::from_iter(self.variants.iter_shared().enumerate().filter_map(describe));
        // Walls and their faces may each do without art, if the other has some.
        let has_art = |kind| all.iter().any(|it| it.1 == kind && it.2);
        let (number, kind, _) = all.iter().filter(|it| !it.2).find(|it| match it.1 {
            Wall => !has_art(WallFace),
            WallFace => !has_art(Wall),
            BlockDeadEnd | BlockStraight | BlockBend | BlockTee | BlockCross => true,
            _ => false,
        })?;
        Some(format!(
            "variant {number} of the pieces, a {kind}, has no mesh and no scene, so some walls \
             cannot be seen"
        ))
    }

    /// An empty entry, as the inspector adds one, keeps its number and is never picked.
    pub fn to_core(&self) -> Answer<Vec<PieceVariant>> {
        let mut unused = PieceVariant::new(PieceKind::Floor);
        unused.weight = 0;
        let convert = |(number, entry): (usize, Option<Gd<SeededMazePieceVariant>>)| {
            let variant = entry.map_or(Ok(unused), |it| it.bind().to_core());
            variant.map_err(|refusal| refusal!("variant {number}: {}", refusal.0))
        };
        self.variants
            .iter_shared()
            .enumerate()
            .map(convert)
            .collect()
    }

    fn changed(&mut self, _property: &str) {
        self.base_mut().emit_changed();
    }
}
