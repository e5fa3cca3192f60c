import {
  SmzDoor,
  SmzDoorKey,
  SmzDoorPlace,
  SmzMeshOptions,
  SmzMountOptions,
  SmzSpot,
  SmzSurface,
  SmzUv,
  SmzVec3,
} from "../../generated/seeded_maze";
import { uint32_t } from "../library/c-types";
import { NULL, type Library, type Pointer } from "../library/library";
import type { World } from "./world";

export interface Surface {
  kind: number;
  layer: number;
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
}

/** All that there is to see on a walk. Doors and keys are in the order of the level's. */
export interface Scenery {
  surfaces: Surface[];
  doors: { door: SmzDoor; place: SmzDoorPlace; surfaces: Surface[] }[];
  keys: { id: number; position: SmzVec3 }[];
  torches: SmzSpot[];
  goals: SmzVec3[];
  /** The middle of the north-west cell. */
  origin: SmzVec3;
  cellSize: number;
}

const CHUNK_METRES = 36;
const TEXTURE_METRES = 3;

export function scenery(world: World): Scenery {
  const { library, grid, config, cellSize } = world;
  const { c } = library;
  return library.scoped(() => {
    const options = library.options(SmzMeshOptions, c.smz_mesh_options_init, {
      ceilings: 1,
      chunk_size: Math.ceil(CHUNK_METRES / cellSize),
      uv_scale: 1 / TEXTURE_METRES,
    });
    const mesh = library.create(c.smz_mesh_free, c.smz_mesh_build, grid, config, NULL, options);
    const leaf = (number: number) =>
      library.create(c.smz_mesh_free, c.smz_mesh_build_door, grid, config, options, number);
    return {
      surfaces: surfaces(library, mesh),
      doors: library.items(SmzDoor, c.smz_grid_doors, grid).map((door, number) => ({
        door,
        place: library.get(SmzDoorPlace, c.smz_grid_door_place, grid, config, number),
        surfaces: surfaces(library, leaf(number)),
      })),
      keys: library
        .items(SmzDoorKey, c.smz_grid_keys, grid)
        .map(({ id, cell }) => ({ id, position: world.standingPlace(cell) })),
      torches: torches(world),
      goals: world.goals().map((cell) => world.standingPlace(cell)),
      origin: world.middleOf({ x: 0, y: 0, layer: 0 }),
      cellSize,
    };
  });
}

function torches({ library, level, config }: World): SmzSpot[] {
  const { c } = library;
  const changes = { height: 2.1, spacing: 9 };
  const options = library.options(SmzMountOptions, c.smz_mount_options_init, changes);
  const settings = [level.handle, config, NULL, options] as const;
  const spots = library.create(c.smz_spots_free, c.smz_spots_wall_mounts, ...settings);
  return library.items(SmzSpot, c.smz_spots_items, spots);
}

function surfaces(library: Library, mesh: Pointer): Surface[] {
  const { c } = library;
  const copy = (lend: typeof c.smz_mesh_uvs, size: number, first: number, count: number) => {
    const start = library.lent(lend, mesh)[0] + first * size;
    return library.memory.buffer.slice(start, start + count * size);
  };
  return library.items(SmzSurface, c.smz_mesh_surfaces, mesh).map((surface) => {
    const vertices = [surface.first_vertex, surface.vertex_count] as const;
    const indices = [surface.first_index, surface.index_count] as const;
    return {
      kind: surface.kind,
      layer: surface.layer,
      positions: new Float32Array(copy(c.smz_mesh_positions, SmzVec3.size, ...vertices)),
      normals: new Float32Array(copy(c.smz_mesh_normals, SmzVec3.size, ...vertices)),
      uvs: new Float32Array(copy(c.smz_mesh_uvs, SmzUv.size, ...vertices)),
      indices: new Uint32Array(copy(c.smz_mesh_indices, uint32_t.size, ...indices)),
    };
  });
}
