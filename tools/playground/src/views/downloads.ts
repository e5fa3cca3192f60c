import { byId, element } from "../dom";
import { formatJson, seedOf, withChanges } from "../recipe/json";
import { exampleKit } from "../recipe/kits";
import { Runner } from "../runner";
import type { Format } from "../worker/export";
import { announce } from "./status";
import type { Design } from "./view";

const ENDINGS: Record<Format, string> = { level: "level.json", svg: "svg", gltf: "glb" };
const MOST_NAME_LENGTH = 40;
/** Long enough for the browser to have read the file. */
const LINK_LIFE_MS = 60_000;

/** Wires the buttons that save the last good design. */
export function offerDownloads(current: () => Design | undefined): void {
  byId("download-recipe").onclick = () => {
    const design = current();
    if (!design) return;
    // With its kit inside it, the file works in any folder.
    const kit = exampleKit(design.recipe.kit) ?? design.recipe.kit;
    save(design, "recipe.json", new Blob([formatJson(withChanges(design.recipe, { kit })), "\n"]));
  };
  for (const format of Object.keys(ENDINGS) as Format[]) {
    const runner = new Runner();
    const button = byId(`download-${format}`);
    button.onclick = async () => {
      const design = current();
      if (!design) return;
      button.ariaBusy = "true";
      const outcome = await runner.run("exportFile", design.text, format);
      if (!outcome) return;
      button.ariaBusy = "false";
      if ("failure" in outcome) announce(outcome.failure);
      else save(design, ENDINGS[format], outcome.value);
    };
  }
}

function save({ recipe }: Design, ending: string, file: Blob): void {
  const words = seedOf(recipe).match(/\w+/g) ?? ["maze"];
  const href = URL.createObjectURL(file);
  element("a", {
    href,
    download: `${words.join("-").slice(0, MOST_NAME_LENGTH)}.${ending}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
