import { attempt, Refused, type Library } from "../library/library";
import { parseRecipe, withChanges, type Recipe } from "../recipe/json";
import { fields } from "../recipe/schema";
import { generate, readRecipe, setKey } from "./level";

export interface Refusal {
  message: string;
  /** The key at fault. There is none if the fault is in the text itself. */
  key?: string;
}

/** Finds the key that a refusal is about by asking the library again, since its wording may change. */
export function blame(library: Library, text: string, changed: string[], message: string): Refusal {
  const refuses = (work: () => unknown) => attempt(() => library.scoped(work)) instanceof Refused;
  const recipe = parseRecipe(text);
  if (!recipe) return { message };
  if (refuses(() => readRecipe(library, text)))
    return wrongByItself(library, recipe) ?? { message };

  // The keys do not go together. The schema lists those that depend on others last.
  const suspects = fields.map(({ key }) => key).filter((key) => changed.includes(key));
  if (suspects.length === 1) return { message, key: suspects[0] };
  const worksWithout = (key: string) =>
    !refuses(() => generate(library, JSON.stringify(withChanges(recipe, { [key]: undefined }))));
  const given = suspects.filter((key) => key in recipe);
  // Without a seed or a size nothing works, so the message is the last resort.
  const key = given.findLast(worksWithout) ?? suspects.find((key) => message.includes(key));
  return { message, key };
}

function wrongByItself(library: Library, recipe: Recipe): Refusal | undefined {
  const { c } = library;
  return library.scoped(() => {
    const blank = library.create(c.smz_recipe_free, c.smz_recipe_create);
    for (const { key } of fields.filter(({ key }) => key in recipe)) {
      const result = attempt(() => setKey(library, blank, key, recipe[key]));
      if (result instanceof Refused) return { key, message: result.message };
    }
    return undefined;
  });
}
