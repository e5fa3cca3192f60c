// Every change to the draft goes to the library. What it accepts is shown, and what it refuses is
// explained beside the last level that it accepted.

import { Address } from "./address";
import { Form } from "./controls/form";
import { offerUndo } from "./controls/undo";
import { exampleText, offerExamples } from "./example-picker";
import { Draft } from "./recipe/draft";
import { changedKeys } from "./recipe/json";
import { Runner } from "./runner";
import { offerDownloads } from "./views/downloads";
import { showFigures } from "./views/figures";
import { PlanView } from "./views/plan";
import { SeedsView } from "./views/seeds";
import { announce, showState } from "./views/status";
import { Tabs } from "./views/tabs";
import type { Design } from "./views/view";
import { WalkView } from "./walk/view";

const FIRST_EXAMPLE = "keep";

const draft = new Draft();
const form = new Form(draft);
const runner = new Runner();
const address = new Address(draft);
const tabs = new Tabs({
  plan: new PlanView(),
  seeds: new SeedsView(chooseSeed),
  walk: new WalkView(),
});
let design: Design | undefined;

function chooseSeed(seed: string): void {
  if (draft.isBroken) {
    announce("Mend the recipe's text first, or undo the edit");
    return;
  }
  tabs.open("plan");
  draft.change({ seed });
}

async function generate(): Promise<void> {
  const { text, recipe } = draft;
  showState("working");
  const outcome = await runner.run("plan", text, changedKeys(design?.recipe ?? {}, recipe));
  if (!outcome) return;
  const result = "value" in outcome ? outcome.value : { message: outcome.failure };
  const isRefused = "message" in result;
  if (!isRefused) {
    design = { text, recipe, plan: result };
    tabs.show(design);
    showFigures(result);
    address.keep(design);
  }
  if (text === draft.text) {
    form.refuse(isRefused ? result : undefined);
    showState(isRefused ? "refused" : "current");
  }
}

offerExamples(draft, (example) => address.visit(example));
offerUndo(draft);
offerDownloads(() => design);
draft.onChange(() => void generate());
address.read(exampleText(FIRST_EXAMPLE));
