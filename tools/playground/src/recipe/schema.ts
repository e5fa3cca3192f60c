import schema from "../../../../docs/recipe.schema.json";

/** What the schema says of one key. */
export interface Field {
  key: string;
  "x-group": string;
  "x-kind": "Text" | "Int" | "Bool" | "Choice" | "Flags" | "Range" | "Structured";
  description: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  items?: { enum?: string[]; minimum?: number };
}

export const fields = Object.entries(schema.properties)
  .filter(([, property]) => "x-kind" in property)
  .map(([key, property]) => ({ key, ...property }) as Field);

/** `roomSize` and `hedge-maze` as "Room size" and "Hedge maze". */
export function titleOf(name: string): string {
  const words = name.replace(/-|(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
