import { byId, svgElement } from "../dom";
import { viewBoxOf, type Sheet } from "../views/sheet";
import type { Happening } from "../worker/progress";
import type { Scenery } from "../worker/scenery";
import type { Body } from "../worker/walk";
import type { Gaze } from "./steering";

const ARROW = "M0-1 .75.8 0 .4-.75.8z";
const ARROW_SHARE = 1 / 32;

/** The plan of the player's floor, with an arrow. The arrow has its own layer, so the plan is not redrawn. */
export class Minimap {
  private readonly plan: SVGSVGElement;
  private readonly arrow = svgElement("path", { id: "walker", d: ARROW });
  private readonly overlay = svgElement("svg", {}, this.arrow);
  private layer?: number;

  constructor(
    private readonly sheet: Sheet,
    private readonly scenery: Scenery,
  ) {
    this.plan = svgElement("svg", {}, sheet.drawing());
    byId("minimap").replaceChildren(this.plan, this.overlay);
  }

  show({ feet, layer }: Body, { yaw }: Gaze): void {
    const { cell, floors } = this.sheet;
    const { origin, cellSize } = this.scenery;
    const floor = floors[layer];
    if (!floor) return;
    if (layer !== this.layer) {
      const rim = cell / 5;
      const [width, height] = [floor.width + 2 * rim, floor.height + 2 * rim];
      const viewBox = viewBoxOf({ x: floor.x - rim, y: floor.y - rim, width, height });
      for (const svg of [this.plan, this.overlay]) svg.setAttribute("viewBox", viewBox);
      byId("minimap").style.setProperty("--aspect", String(width / height));
      this.layer = layer;
    }
    const x = floor.x + ((feet.x - origin.x) / cellSize + 0.5) * cell;
    const y = floor.y + ((feet.z - origin.z) / cellSize + 0.5) * cell;
    const size = Math.max(cell / 4, Math.max(floor.width, floor.height) * ARROW_SHARE);
    const degrees = (-yaw * 180) / Math.PI;
    this.arrow.setAttribute("transform", `translate(${x} ${y}) rotate(${degrees}) scale(${size})`);
  }

  follow(happening: Happening): void {
    const fade = (parts: string, number: number) =>
      this.plan.querySelectorAll(parts)[number]?.classList.add("done");
    if (happening.kind === "took") fade(".key", happening.key);
    if (happening.kind === "opened") fade(".door", happening.door);
  }
}
