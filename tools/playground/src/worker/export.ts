import { NULL, type Library } from "../library/library";
import { dimensions } from "./dimensions";
import type { Level } from "./level";

export type Format = "level" | "svg" | "gltf";

/** A blob, which reaches the page without being copied. */
export function exportFile(library: Library, level: Level, format: Format): Blob {
  const { c } = library;
  switch (format) {
    case "level":
      return new Blob([library.bytes(c.smz_level_to_json, level.handle)]);
    case "svg":
      return new Blob([library.bytes(c.smz_level_to_svg, level.handle, NULL, NULL, NULL, NULL)]);
    case "gltf": {
      const { config } = dimensions(library, level);
      return new Blob([library.bytes(c.smz_grid_to_glb, level.grid, config, NULL, NULL)]);
    }
  }
}
