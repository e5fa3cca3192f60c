import { Refused, type Library, type Pointer } from "../library/library";
import { parseRecipe } from "../recipe/json";
import { exampleKit } from "../recipe/kits";

export interface Level {
  handle: Pointer;
  grid: Pointer;
  size: { width: number; height: number; layers: number };
  cells: number;
}

/** Generates the level of a recipe's text, perhaps with another seed. */
export function generate(library: Library, text: string, seed?: string): Level {
  const { c } = library;
  const recipe = readRecipe(library, text);
  const keys = parseRecipe(text);
  if (!keys) throw new Refused("this text is nested too deeply for the controls and the link");
  const kit = exampleKit(keys.kit);
  if (kit) setKey(library, recipe, "kit", kit);
  if (seed !== undefined) setKey(library, recipe, "seed", seed);

  const handle = library.create(c.smz_level_free, c.smz_level_generate, recipe);
  const grid = c.smz_level_grid(handle);
  const size = {
    width: c.smz_grid_width(grid),
    height: c.smz_grid_height(grid),
    layers: c.smz_grid_layer_count(grid),
  };
  return { handle, grid, size, cells: size.width * size.height * size.layers };
}

export function readRecipe(library: Library, text: string): Pointer {
  const { c } = library;
  return library.create(c.smz_recipe_free, c.smz_recipe_from_json, ...library.text(text));
}

export function setKey(library: Library, recipe: Pointer, key: string, value: unknown): void {
  const json = library.text(JSON.stringify(value));
  library.call(library.c.smz_recipe_set_json, recipe, ...library.text(key), ...json);
}
