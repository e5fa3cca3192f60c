import { button, element } from "../dom";
import type { Draft } from "../recipe/draft";
import { announce } from "../views/status";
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
    const { width, height, exactSize } = draft.recipe;
    const [across, down] = [levelSide(width, exactSize), levelSide(height, exactSize)];
    const { most } = BLANK_SIDE;
    if (Math.max(across, down) > most) announce(`The mask was cut to ${most} cells a side`);
    begin(rowsOf(Math.min(across, most), Math.min(down, most), () => false));
    painter.element.focus();
  });
  const remove = button("Remove", () => {
    const size = sizeOf(current());
    const wouldGrow = size.width % 2 === 0 || size.height % 2 === 0;
    draft.change({ mask: undefined, ...size, ...(wouldGrow && { exactSize: true }) });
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

/** Without `exactSize` an even side grows by one. A mask's never does. */
function levelSide(side: unknown, exactSize: unknown): number {
  if (typeof side !== "number" || side < 1) return BLANK_SIDE.usual;
  return exactSize !== true && side % 2 === 0 ? side + 1 : side;
}
