import { SmzFigures } from "../../generated/seeded_maze";
import { NULL, type Library } from "../library/library";
import type { Level } from "./level";

export interface Figures extends SmzFigures {
  /** The steps of the walkthrough, or -1 if the level cannot be finished. */
  steps: number;
  backtracking: number;
  zones: number;
  keys: number;
  /** An `SMZ_VERDICT_`. */
  verdict: number;
}

export function figures(library: Library, { grid }: Level): Figures {
  const { c } = library;
  const walkthrough = library.create(c.smz_walkthrough_free, c.smz_walkthrough_find, grid, NULL);
  return {
    ...library.get(SmzFigures, c.smz_grid_figures, grid, NULL),
    steps: library.lent(c.smz_walkthrough_cells, walkthrough)[1] - 1,
    backtracking: c.smz_walkthrough_backtracking(walkthrough),
    zones: c.smz_zones_count(library.create(c.smz_zones_free, c.smz_zones_find, grid)),
    keys: library.lent(c.smz_grid_keys, grid)[1],
    verdict: c.smz_check_verdict(library.create(c.smz_check_free, c.smz_grid_check, grid, NULL)),
  };
}
