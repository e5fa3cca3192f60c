import {
  SMZ_VERDICT_IMPOSSIBLE,
  SMZ_VERDICT_SAFE,
  SMZ_VERDICT_TRAP,
} from "../../generated/seeded_maze";
import { byId, element } from "../dom";
import type { Plan } from "../worker/plan";

const VERDICTS: Record<number, string> = {
  [SMZ_VERDICT_SAFE]: "No traps",
  [SMZ_VERDICT_TRAP]: "Has a trap",
  [SMZ_VERDICT_IMPOSSIBLE]: "Impossible",
};

export function showFigures({ size, figures, fingerprint }: Plan): void {
  const sides = [size.width, size.height, ...(size.layers > 1 ? [size.layers] : [])];
  const values = {
    Size: sides.join(" × "),
    Steps: figures.steps,
    Backtracking: figures.backtracking,
    Decisions: figures.decisions,
    "Dead ends": figures.dead_ends,
    Loops: figures.loops,
    Zones: figures.zones,
    Keys: figures.keys,
    Check: VERDICTS[figures.verdict] ?? "Undecided",
  };
  byId("figures").replaceChildren(
    ...Object.entries(values).map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, figureText(value))),
    ),
  );
  byId("fingerprint").textContent = fingerprint;
}

/** The library gives -1 for the length of a way that there is not. */
export function figureText(value: number | string): string {
  return value === -1 ? "–" : value.toLocaleString("en");
}
