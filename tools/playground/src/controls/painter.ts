import { element } from "../dom";
import { FLOOR, ROCK, sizeOf, type Rows } from "./mask";

interface Cell {
  x: number;
  y: number;
}

const MOST_CELLS_ACROSS = 512;
const COLOURS = { rock: "#3b4457", floor: "#fbf7ee" };
const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** One floor of a mask, to paint on. A stroke lays the opposite of what it starts on. */
export class Painter {
  readonly element: HTMLElement;
  private readonly canvas = element("canvas");
  private rows: Rows = [];
  private cursor: Cell = { x: 0, y: 0 };
  private paint = ROCK;

  constructor(private readonly onPaint: (rows: Rows) => void) {
    const ariaLabel = "Mask. Arrows move, Space turns a cell, and Shift with an arrow paints on";
    const area = { className: "painter", tabIndex: 0, role: "application", ariaLabel };
    this.element = element("div", area, this.canvas);
    this.element.onpointerdown = (event) => {
      this.element.setPointerCapture(event.pointerId);
      this.moveTo(this.cellUnder(event));
      this.beginStroke();
    };
    this.element.onpointermove = (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.strokeTo(this.cellUnder(event));
    };
    this.element.onkeydown = (event) => this.press(event);
  }

  /** A mask that is too large to paint by hand is not shown. */
  show(rows: Rows): void {
    const { width, height } = sizeOf(rows);
    this.rows = rows;
    this.element.hidden = width === 0 || Math.max(width, height) > MOST_CELLS_ACROSS;
    const context = this.canvas.getContext("2d");
    if (this.element.hidden || !context) return;

    Object.assign(this.canvas, { width, height });
    context.fillStyle = COLOURS.floor;
    context.fillRect(0, 0, width, height);
    context.fillStyle = COLOURS.rock;
    rows.forEach((row, y) => {
      for (const rock of row.matchAll(/#+/g)) context.fillRect(rock.index, y, rock[0].length, 1);
    });
    this.setStyle({ columns: width, rows: height });
    this.moveTo(this.cursor);
  }

  private press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " ") return;
    event.preventDefault();
    const next = arrow && { x: this.cursor.x + arrow.x, y: this.cursor.y + arrow.y };
    if (!next) this.beginStroke();
    else if (event.shiftKey) this.strokeTo(next);
    else this.moveTo(next);
  }

  private beginStroke(): void {
    this.paint = this.rows[this.cursor.y]?.[this.cursor.x] === ROCK ? FLOOR : ROCK;
    this.strokeTo(this.cursor);
  }

  /** Paints every cell on the way, since a quick pointer skips some. */
  private strokeTo(target: Cell): void {
    const from = this.cursor;
    this.moveTo(target);
    const [across, down] = [this.cursor.x - from.x, this.cursor.y - from.y];
    const steps = Math.max(1, Math.abs(across), Math.abs(down));
    const rows = [...this.rows];
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(from.x + (across * step) / steps);
      const y = Math.round(from.y + (down * step) / steps);
      const row = rows[y] ?? "";
      rows[y] = row.slice(0, x) + this.paint + row.slice(x + 1);
    }
    if (rows.some((row, y) => row !== this.rows[y])) this.onPaint(rows);
  }

  private moveTo({ x, y }: Cell): void {
    const { width, height } = sizeOf(this.rows);
    const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    this.cursor = { x: within(x, width), y: within(y, height) };
    this.setStyle({ ...this.cursor });
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * this.canvas.width),
      y: Math.floor(((clientY - box.top) / box.height) * this.canvas.height),
    };
  }

  private setStyle(numbers: Record<string, number>): void {
    for (const [name, value] of Object.entries(numbers))
      this.element.style.setProperty(`--${name}`, String(value));
  }
}
