import { attempt, Refused, type Library } from "../library/library";
import { blame, type Refusal } from "./blame";
import { exportFile, type Format } from "./export";
import { generate } from "./level";
import { plan, thumbnail, type Plan } from "./plan";
import { scenery } from "./scenery";
import { Walk, type Intent } from "./walk";
import { World } from "./world";

export type Jobs = ReturnType<typeof createJobs>;

/** All that the page can ask of a worker. A recipe is always its text. */
export function createJobs(library: Library) {
  let walk: Walk | undefined;
  let endWalk = library.beginScope();

  return {
    /** `changed` has the keys in which the recipe differs from the last one that worked. */
    plan(recipe: string, changed: string[]): Plan | Refusal {
      const result = attempt(() => library.scoped(() => plan(library, generate(library, recipe))));
      return result instanceof Refused ? blame(library, recipe, changed, result.message) : result;
    },

    thumbnail: (recipe: string, seed: string) =>
      library.scoped(() => thumbnail(library, generate(library, recipe, seed))),

    exportFile: (recipe: string, format: Format) =>
      library.scoped(() => exportFile(library, generate(library, recipe), format)),

    startWalk(recipe: string) {
      walk = undefined;
      endWalk();
      endWalk = library.beginScope();
      const world = new World(library, generate(library, recipe));
      walk = new Walk(world);
      return { scenery: scenery(world), body: walk.body };
    },

    step: (intent: Intent) =>
      library.scoped(() => {
        if (!walk) throw new Refused("the walk was lost: start it again");
        return walk.step(intent);
      }),
  };
}
