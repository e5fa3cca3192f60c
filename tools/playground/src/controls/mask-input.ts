import { button, element } from "../dom";
import type { Draft } from "../recipe/draft";
import type { Editor, Input } from "./inputs";
import { floorsOf, inverted, maskOf, rowsOf, sizeOf, type Rows } from "./mask";
import { Painter } from "./painter";
import { maskFromPicture } from "./picture";

const BLANK_SIDE = { usual: 21, most: 128 };

/** The mask's input: a painter, and buttons that start, load, invert and remove one. */
export function maskInput(draft: Draft, editor: Editor): Input {
  let floors: Rows[] = [];
  const layer = element("select", { ariaLabel: "Layer of the mask" });
  const current = () => floors[layer.selectedIndex] ?? [];
  const painter = new Painter((rows) => editor.set(maskOf(floors.with(layer.selectedIndex, rows))));
  layer.oninput = () => painter.show(current());

  // A mask gives the level its size, so the two take each other's place.
  const begin = (mask: Rows, more = {}) =>
    draft.change({ mask, width: undefined, height: undefined, ...more });
  const paint = button("Paint", () => {
    begin(rowsOf(blankSide(draft.recipe.width), blankSide(draft.recipe.height), () => false));
    painter.element.focus();
  });
  const remove = button("Remove", () => {
    draft.change({ mask: undefined, ...sizeOf(current()) });
    paint.focus();
  });
  const invert = button("Invert", () => editor.set(maskOf(floors.map(inverted))));

  const file = element("input", { type: "file", accept: "image/*", hidden: true });
  file.onchange = async () => {
    const picture = file.files?.[0];
    file.value = "";
    try {
      if (picture) begin(await maskFromPicture(picture), { joinIslands: true });
    } catch {
      editor.complain("this file is not a picture that the browser can read");
    }
  };

  return {
    parts: [
      paint,
      button("Picture…", () => file.click()),
      invert,
      remove,
      layer,
      painter.element,
      file,
    ],
    show(mask) {
      floors = floorsOf(mask);
      paint.hidden = floors.length > 0;
      invert.hidden = remove.hidden = floors.length === 0;
      layer.hidden = floors.length < 2;
      if (layer.length !== floors.length)
        layer.replaceChildren(...floors.map((_, index) => new Option(`Layer ${index}`)));
      painter.show(current());
    },
  };
}

function blankSide(side: unknown): number {
  return typeof side === "number" && side >= 1 ? Math.min(side, BLANK_SIDE.most) : BLANK_SIDE.usual;
}
