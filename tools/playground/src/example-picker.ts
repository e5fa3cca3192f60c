import { byId } from "./dom";
import type { Draft } from "./recipe/draft";
import { examples } from "./recipe/examples";
import { changedKeys, formatJson, type Recipe } from "./recipe/json";
import { titleOf } from "./recipe/schema";

export function exampleText(name: string): string {
  return formatJson(examples.get(name) ?? {});
}

/** Fills the list of examples, which names the one that the draft is, if any. */
export function offerExamples(draft: Draft, choose: (example: Recipe) => void): void {
  const picker = byId("example", HTMLSelectElement);
  picker.append(...[...examples.keys()].map((name) => new Option(titleOf(name), name)));
  picker.oninput = () => choose(examples.get(picker.value) ?? {});
  draft.onChange(() => {
    const same = [...examples].find(([, recipe]) => changedKeys(recipe, draft.recipe).length === 0);
    picker.value = same && !draft.isBroken ? same[0] : "";
  });
}
