import { byId, element, svgElement } from "../dom";
import { Sheet, viewBoxOf, type Box } from "./sheet";
import type { Design, View } from "./view";

/** Each floor that is placed by itself is a copy of the sheet. Past this, it stays as it was drawn. */
const MOST_COPIED_BYTES = 2_000_000;
const MOST_LISTED_LAYERS = 100;

/** The library's plan, with its floors arranged to fill the view. */
export class PlanView implements View {
  private readonly paper = byId("plan");
  private readonly layer = byId("plan-layer", HTMLSelectElement);
  private sheet?: Sheet;
  private canSplit = true;

  constructor() {
    this.layer.oninput = () => this.draw();
    new ResizeObserver(() => this.draw()).observe(this.paper);
  }

  show({ plan: { svg, size } }: Design): void {
    this.sheet = svg === undefined ? undefined : new Sheet(svg, size);
    this.canSplit = size.layers * (svg?.length ?? 0) < MOST_COPIED_BYTES;
    this.listLayers(this.sheet ? Math.min(size.layers, MOST_LISTED_LAYERS) : 0);
    const legend = this.sheet?.legend() ?? [];
    byId("legend").replaceChildren(
      ...legend.map(({ symbol, name }) => element("li", {}, symbol, name)),
    );
    byId("plan-too-large").hidden = this.sheet !== undefined;
    this.draw();
  }

  private listLayers(count: number): void {
    this.layer.hidden = count < 2;
    if (this.layer.length === count + 1) return;
    const names = Array.from({ length: count }, (_, layer) => `Layer ${layer}`);
    this.layer.replaceChildren(...["All floors", ...names].map((name) => new Option(name)));
  }

  private draw(): void {
    const { sheet, paper } = this;
    if (!sheet || paper.clientHeight === 0) {
      paper.replaceChildren();
      return;
    }
    const chosen = sheet.floors[this.layer.selectedIndex - 1];
    const floors = chosen ? [chosen] : sheet.floors;
    const boxes =
      chosen || this.canSplit ? floors.map((floor) => framed(floor, sheet)) : [sheet.whole];
    paper.replaceChildren(arrange(sheet, boxes, paper.clientWidth / paper.clientHeight));
  }
}

/** A floor with its outer walls, and its caption if it has one. */
function framed({ x, y, width, height }: Box, { cell, floors }: Sheet): Box {
  const above = floors.length > 1 ? cell : cell / 2;
  return { x: x - cell / 2, y: y - above, width: width + cell, height: height + above + cell / 2 };
}

/** Parts of a sheet that are all one size, in the rows that show them largest in a view of this shape. */
function arrange(sheet: Sheet, boxes: Box[], aspect: number): SVGSVGElement {
  const { width, height } = boxes[0] ?? sheet.whole;
  const rowsFor = (columns: number) => Math.ceil(boxes.length / columns);
  const span = (columns: number) => Math.max(columns * width, rowsFor(columns) * height * aspect);
  const counts = boxes.map((_, index) => index + 1);
  const columns = counts.reduce((best, count) => (span(count) < span(best) ? count : best));

  const parts = boxes.map((box, index) => {
    const row = Math.floor(index / columns);
    const gaps = Math.max(0, (row + 1) * columns - boxes.length);
    const place = { x: ((index % columns) + gaps / 2) * width, y: row * height, width, height };
    return svgElement("svg", { ...place, viewBox: viewBoxOf(box) }, sheet.drawing());
  });
  return svgElement(
    "svg",
    { viewBox: `0 0 ${columns * width} ${rowsFor(columns) * height}` },
    ...parts,
  );
}
