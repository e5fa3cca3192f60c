//! What goes into the calls: options, places to ask about, and modules.

use crate::c::*;
use crate::call::{Outcome, Owned, chars};
use crate::{create, defaults, written};

/// The arguments that an examination passes on. None of them need be valid.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Settings {
    pub config: SmzConfig,
    /// `None` for straight walls.
    pub curves: Option<SmzCurveOptions>,
    pub mesh: SmzMeshOptions,
    pub lightmap: SmzLightmapOptions,
    pub nav_mesh: SmzNavMeshOptions,
    pub scatter: SmzScatterOptions,
    pub mounts: SmzMountOptions,
    pub field: SmzFieldOptions,
    pub view: SmzViewOptions,
    pub tiles: SmzTileOptions,
    pub route: SmzRoute,
    pub text: SmzTextOptions,
    pub svg: SmzSvgOptions,
    /// The ends of a path.
    pub cells: [SmzCellRef; 2],
    /// The ends of a line of sight.
    pub positions: [SmzVec3; 2],
    /// Picks a chunk, a connector, a wall or a layer.
    pub pick: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            config: defaults!(smz_config_init),
            curves: None,
            mesh: defaults!(smz_mesh_options_init),
            lightmap: defaults!(smz_lightmap_options_init),
            nav_mesh: defaults!(smz_nav_mesh_options_init),
            scatter: defaults!(smz_scatter_options_init),
            mounts: defaults!(smz_mount_options_init),
            field: defaults!(smz_field_options_init),
            view: defaults!(smz_view_options_init),
            tiles: defaults!(smz_tile_options_init),
            route: defaults!(smz_route_init),
            text: defaults!(smz_text_options_init),
            svg: defaults!(smz_svg_options_init),
            cells: [cell(0, 0, 0), cell(1, 1, 0)],
            positions: [(0.5, 0.25), (4.0, -5.0)].map(|(x, z)| SmzVec3 { x, y: 1.0, z }),
            pick: 0,
        }
    }
}

/// A cell of any grid.
pub fn cell(x: i32, y: i32, layer: i32) -> SmzCellRef {
    SmzCellRef { x, y, layer }
}

/// A maze with the default options.
pub fn maze(width: i32, height: i32) -> Outcome<Owned<SmzLayout>> {
    let options = std::ptr::null();
    create!(smz_layout_generate(width, height, chars(b"s"), 1, options))
}

/// A module that owns its arrays. Its strings are borrowed.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Blueprint<'a> {
    pub id: &'a [u8],
    pub width: i32,
    pub height: i32,
    pub tiles: Vec<u8>,
    ports: Vec<SmzPort>,
    anchors: Vec<SmzAnchor>,
}

impl<'a> Blueprint<'a> {
    /// One room, walled all round, with no ports yet.
    pub fn hall(id: &'a [u8], width: i32, height: i32) -> Self {
        let walls = |x, y| {
            let rims = [y == 0, x == width - 1, y == height - 1, x == 0];
            (0..4).map(|side| u8::from(rims[side]) << side).sum()
        };
        let rows = (0..height).map(|y| (0..width).map(move |x| walls(x, y)));
        Self {
            id,
            width,
            height,
            tiles: rows.flatten().collect(),
            ports: Vec::new(),
            anchors: Vec::new(),
        }
    }

    /// Adds a port.
    pub fn port(&mut self, id: &'a [u8], kind: &'a [u8], side: u32, offset: i32) {
        self.ports.push(SmzPort {
            id: chars(id),
            id_length: id.len(),
            kind: chars(kind),
            kind_length: kind.len(),
            side,
            offset,
        });
    }

    /// Adds a port in the middle of each of these sides.
    pub fn doors(&mut self, sides: u32, kind: &'a [u8]) {
        for (index, id) in [b"n", b"e", b"s", b"w"].into_iter().enumerate() {
            if sides & (1 << index) != 0 {
                self.port(
                    id,
                    kind,
                    1 << index,
                    [self.width, self.height][index % 2] / 2,
                );
            }
        }
    }

    /// Adds an anchor.
    pub fn anchor(&mut self, id: &'a [u8], kind: &'a [u8], x: i32, y: i32) {
        self.anchors.push(SmzAnchor {
            id: chars(id),
            id_length: id.len(),
            kind: chars(kind),
            kind_length: kind.len(),
            x,
            y,
        });
    }

    /// Its C form, which points into it.
    pub fn module(&self) -> SmzModule {
        SmzModule {
            id: chars(self.id),
            id_length: self.id.len(),
            tiles: self.tiles.as_ptr(),
            tile_count: self.tiles.len(),
            ports: self.ports.as_ptr(),
            port_count: self.ports.len(),
            anchors: self.anchors.as_ptr(),
            anchor_count: self.anchors.len(),
            width: self.width,
            height: self.height,
        }
    }

    /// The same, with a kit's default rules.
    pub fn kit_module(&self) -> SmzKitModule {
        SmzKitModule {
            module: self.module(),
            ..written!(smz_kit_module_init())
        }
    }
}

/// Each cell of a layout, row-major, with the module that `choose` gives it.
pub fn placements(width: i32, height: i32, mut choose: impl FnMut() -> u32) -> Vec<SmzPlacement> {
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| SmzCoord { x, y }));
    let place = |cell| SmzPlacement {
        cell,
        module: choose(),
    };
    cells.map(place).collect()
}

/// A start or a goal of an `SMZ_ENDPOINT_` kind, which borrows the room's name.
pub fn endpoint(kind: u32, room: &[u8]) -> SmzEndpoint {
    SmzEndpoint {
        room: chars(room),
        room_length: room.len(),
        kind,
        cell: cell(0, 0, 0),
        steps: SmzRange { min: 0, max: 0 },
        side: SMZ_SIDE_NORTH,
        reserved: 0,
    }
}

/// A square marker in a room, at a place in plan.
pub fn marker(role: u32, [x, z]: [f32; 2], size: f32) -> SmzModuleMarker {
    SmzModuleMarker {
        name: chars(b"marker"),
        name_length: 6,
        kind: chars(b"door"),
        kind_length: 4,
        role,
        position: SmzVec3 { x, y: 0.0, z },
        facing: SmzVec3 { x, y: 0.0, z },
        width: size,
        depth: size,
        reserved: 0,
    }
}
