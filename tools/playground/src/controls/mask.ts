// A recipe's `mask`, as rows of characters.

export const ROCK = "#";
export const FLOOR = ".";

export type Rows = string[];

/** The rows of each floor, of which there is one if all floors are alike. None if it is no mask. */
export function floorsOf(mask: unknown): Rows[] {
  if (isRows(mask)) return [mask];
  return Array.isArray(mask) && mask.every(isRows) ? mask : [];
}

export function maskOf(floors: Rows[]): Rows | Rows[] | undefined {
  return floors.length === 1 ? floors[0] : floors;
}

export function sizeOf(rows: Rows): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function rowsOf(
  width: number,
  height: number,
  isRock: (x: number, y: number) => boolean,
): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isRock(x, y) ? ROCK : FLOOR)).join(""),
  );
}

export function inverted(rows: Rows): Rows {
  return rows.map((row) => row.replace(/./g, (cell) => (cell === ROCK ? FLOOR : ROCK)));
}

function isRows(value: unknown): value is Rows {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((row) => typeof row === "string" && row !== "")
  );
}
