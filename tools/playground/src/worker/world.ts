import { SmzCellRef, SmzNavMeshOptions, SmzVec3 } from "../../generated/seeded_maze";
import { NULL, type Library, type Pointer } from "../library/library";
import { dimensions, WALKER } from "./dimensions";
import type { Level } from "./level";

/** A level at a human scale, with what it takes to move through it. */
export class World {
  readonly grid: Pointer;
  readonly config: Pointer;
  readonly cellSize: number;
  readonly finder: Pointer;

  constructor(
    readonly library: Library,
    readonly level: Level,
  ) {
    const { config, cellSize } = dimensions(library, level);
    this.grid = level.grid;
    this.config = config;
    this.cellSize = cellSize;
    this.finder = this.buildFinder(WALKER.radius);
  }

  buildFinder(agent_radius: number): Pointer {
    const { library, grid, config } = this;
    const { c } = library;
    const agent = library.options(SmzNavMeshOptions, c.smz_nav_mesh_options_init, { agent_radius });
    return library.create(c.smz_pathfinder_free, c.smz_pathfinder_build, grid, config, NULL, agent);
  }

  cellAt(position: SmzVec3): SmzCellRef {
    const { library, grid, config } = this;
    const at = library.pointerTo(SmzVec3, position);
    return library.get(SmzCellRef, library.c.smz_grid_world_to_cell, grid, config, at);
  }

  middleOf(cell: SmzCellRef): SmzVec3 {
    const { library, grid, config } = this;
    const at = library.pointerTo(SmzCellRef, cell);
    return library.get(SmzVec3, library.c.smz_grid_cell_to_world, grid, config, at);
  }

  standingPlace(cell: SmzCellRef): SmzVec3 {
    const { library, grid, config } = this;
    const at = library.pointerTo(SmzCellRef, cell);
    return library.get(SmzVec3, library.c.smz_grid_standing_place, grid, config, at);
  }

  start(): SmzCellRef {
    return this.library.written(SmzCellRef, (out) => this.library.c.smz_grid_start(this.grid, out));
  }

  goals(): SmzCellRef[] {
    return this.library.items(SmzCellRef, this.library.c.smz_grid_goals, this.grid);
  }

  /** The way through a hole or a stairwell, from the end that is nearer in height. */
  wayThrough(connector: number, from: SmzVec3): SmzVec3[] {
    const { library, grid, config } = this;
    const { smz_connector_path_free: free, smz_connector_path_find: find } = library.c;
    const path = library.create(free, find, grid, config, connector);
    const points = library.items(SmzVec3, library.c.smz_connector_path_points, path);
    const heights = points.map(({ y }) => y);
    const isBelow = 2 * from.y < Math.min(...heights) + Math.max(...heights);
    return isBelow ? points.reverse() : points;
  }
}

export function isSameCell(a: SmzCellRef, b: SmzCellRef): boolean {
  return a.x === b.x && a.y === b.y && a.layer === b.layer;
}
