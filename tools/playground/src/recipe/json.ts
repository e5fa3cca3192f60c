/** A recipe's keys as someone wrote them. Only the library knows whether they are valid. */
export type Recipe = Record<string, unknown>;

/** A seed that is a number stands for its digits, of which JavaScript would round some away. */
const LONG_SEED = /("seed"\s*:\s*)(-?\d{16,})(?=\s*[,}])/;
const LINE_LENGTH = 36;

/** Nothing unless the text is a JSON object. */
export function parseRecipe(text: string): Recipe | undefined {
  try {
    const value: unknown = JSON.parse(text.trim().replace(LONG_SEED, '$1"$2"'));
    // This throws on nesting that is too deep to be written out again.
    formatJson(value);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Spreads lists and objects over lines, unless they are short. */
export function formatJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (indent.length > 64) throw new RangeError("the JSON is nested too deeply");
  const inner = `${indent}  `;
  const parts = Array.isArray(value)
    ? value.map((item) => formatJson(item, inner))
    : Object.entries(value).map(
        ([key, item]) => `${JSON.stringify(key)}: ${formatJson(item, inner)}`,
      );
  const [open, close] = Array.isArray(value) ? ["[", "]"] : ["{", "}"];
  const line = parts.join(", ");
  const isShort = line.length <= LINE_LENGTH && !line.includes("\n");
  if (isShort) return open + line + close;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** A change to `undefined` leaves its key out. */
export function withChanges(recipe: Recipe, changes: Recipe): Recipe {
  const entries = Object.entries({ ...recipe, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function changedKeys(before: Recipe, after: Recipe): string[] {
  const keys = Object.keys({ ...before, ...after });
  return keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

/** A seed as its text, or nothing if it is neither text nor a number. */
export function seedOf({ seed }: Recipe): string {
  return typeof seed === "string" || typeof seed === "number" ? String(seed) : "";
}

function isObject(value: unknown): value is Recipe {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
