import { SmzSvgOptions } from "../../generated/seeded_maze";
import { NULL, type Library } from "../library/library";
import { figures, type Figures } from "./figures";
import type { Level } from "./level";

export const CELL_PIXELS = 24;

/** The page draws on its own thread, so it is sent no more than it can draw at once. */
const PLAN_LIMITS = { cells: 100_000, bytes: 1_000_000 };
const THUMBNAIL_LIMITS = { cells: 20_000, bytes: 200_000 };

export interface Plan {
  fingerprint: string;
  size: Level["size"];
  figures: Figures;
  /** There is none of a level that is too large. */
  svg?: string;
}

export function plan(library: Library, level: Level): Plan {
  const fingerprint = BigInt.asUintN(64, library.c.smz_level_fingerprint(level.handle));
  return {
    fingerprint: fingerprint.toString(16).padStart(16, "0"),
    size: level.size,
    figures: figures(library, level),
    svg: draw(library, level, PLAN_LIMITS, { cell_pixels: CELL_PIXELS }),
  };
}

export function thumbnail(library: Library, level: Level): Pick<Plan, "figures" | "svg"> {
  return {
    figures: figures(library, level),
    svg: draw(library, level, THUMBNAIL_LIMITS, { labels: 0 }),
  };
}

function draw(
  library: Library,
  level: Level,
  limits: { cells: number; bytes: number },
  changes: Partial<SmzSvgOptions>,
): string | undefined {
  if (level.cells > limits.cells) return undefined;
  const { c } = library;
  const options = library.options(SmzSvgOptions, c.smz_svg_options_init, changes);
  const svg = library.bytes(c.smz_level_to_svg, level.handle, NULL, NULL, NULL, options);
  return svg.length > limits.bytes ? undefined : new TextDecoder().decode(svg);
}
