import { withChanges, type Recipe } from "./json";

const files = import.meta.glob<Recipe>("../../../../examples/recipes/*.json", {
  eager: true,
  import: "default",
});

/** The gallery's recipes by name. One that has no size is for an endless level. */
export const examples = new Map(
  Object.entries(files)
    .filter(([, recipe]) => "width" in recipe || "mask" in recipe)
    .map(([path, recipe]) => [
      path.replace(/^.*\/|\.json$/g, ""),
      withChanges(recipe, { $schema: undefined, _about: undefined }),
    ]),
);
