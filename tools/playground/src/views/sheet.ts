import { svgElement } from "../dom";
import { CELL_PIXELS, type Plan } from "../worker/plan";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface KeyLook {
  colour: string;
  letter: string;
}

/** In cells: the sheet's margin, and how far a caption stands above its floor. */
const MARGIN = 1;
const CAPTION_RISE = 0.4;

/** The library's SVG, which has every floor on one sheet, taken apart. */
export class Sheet {
  /** A cell's side, in the sheet's units. */
  readonly cell: number;
  readonly whole: Box;
  /** The cells of each layer. */
  readonly floors: Box[];
  private readonly root: SVGSVGElement;
  private readonly captions: Element[];

  constructor(svg: string, size: Plan["size"]) {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    this.root = parsed.documentElement as Element as SVGSVGElement;
    const { width, height } = this.root.viewBox.baseVal;
    const cell = (this.cell = Math.round((width / numberIn(this.root, "width")) * CELL_PIXELS));
    this.whole = { x: 0, y: 0, width, height };

    this.captions = [...this.root.querySelectorAll(".captions > text")].slice(0, size.layers);
    const corners = this.captions.map((caption) => ({
      x: numberIn(caption, "x"),
      y: numberIn(caption, "y") + CAPTION_RISE * cell,
    }));
    if (corners.length === 0) corners.push({ x: MARGIN * cell, y: MARGIN * cell });
    this.floors = corners.map((at) => ({
      ...at,
      width: size.width * cell,
      height: size.height * cell,
    }));
  }

  /** A copy of the drawing, without its legend. */
  drawing(): SVGGElement {
    const parts = [...this.root.children].filter(
      (part) => !part.matches("title, .paper, .captions, .legend"),
    );
    const style = { "stroke-linecap": "round", "stroke-linejoin": "round" };
    const [drawing, captions] = [svgElement("g", style), svgElement("g", { class: "captions" })];
    for (const part of parts) drawing.append(part.cloneNode(true));
    for (const caption of this.captions) captions.append(caption.cloneNode(true));
    drawing.append(captions);
    return drawing;
  }

  /** Each symbol of the legend, which stands just before its name. */
  legend(): { symbol: SVGSVGElement; name: string }[] {
    const entries = [];
    let shapes: Node[] = [];
    for (const part of this.root.querySelectorAll(".captions > *, .legend > *")) {
      if (!part.matches("text:not([text-anchor])")) {
        shapes.push(part.cloneNode(true));
      } else if (shapes.length > 0) {
        const [x, y] = [numberIn(part, "x") - this.cell, numberIn(part, "y") - 0.675 * this.cell];
        const viewBox = viewBoxOf({ x, y, width: this.cell, height: this.cell });
        entries.push({ symbol: svgElement("svg", { viewBox }, ...shapes), name: part.textContent });
        shapes = [];
      }
    }
    return entries;
  }

  /** How each key is drawn, in the level's order. */
  keyLooks(): KeyLook[] {
    return [...this.root.querySelectorAll(".key")].map((key) => ({
      colour: key.querySelector("g")?.getAttribute("fill") ?? "",
      letter: key.querySelector("text")?.textContent.toUpperCase() ?? "",
    }));
  }
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

function numberIn(element: Element, attribute: string): number {
  return Number(element.getAttribute(attribute));
}
