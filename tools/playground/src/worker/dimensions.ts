import { SmzConfig, SmzMeshOptions } from "../../generated/seeded_maze";
import { attempt, Refused, type Library, type Pointer } from "../library/library";
import type { Level } from "./level";

/** In metres. */
export const WALKER = { height: 1.8, radius: 0.35 };
const CELL_SIZES = [3, 4, 5, 6.5];
const KIT_TILE_SIZES = [2, ...CELL_SIZES];

export interface Dimensions {
  config: Pointer;
  cellSize: number;
}

/** A human scale: the smallest cells in which the library finds the level's stairs walkable. */
export function dimensions(library: Library, level: Level): Dimensions {
  const { c } = library;
  const hasKit = library.lent(c.smz_level_modules, level.handle)[1] > 0;
  const walker = library.options(SmzMeshOptions, c.smz_mesh_options_init, {
    walker_height: WALKER.height,
    walker_radius: WALKER.radius,
  });
  let refusal: unknown;
  for (const cellSize of hasKit ? KIT_TILE_SIZES : CELL_SIZES) {
    const config = library.options(SmzConfig, c.smz_config_init, {
      cell_size: cellSize,
      wall_height: 3.2,
      door_width: hasKit ? 0 : 1.6,
      door_height: 2.4,
    });
    refusal = attempt(() => library.call(c.smz_grid_check_stairs, level.grid, config, walker));
    if (!(refusal instanceof Refused)) return { config, cellSize };
  }
  throw refusal;
}
