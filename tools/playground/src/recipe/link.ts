// The recipe is in the address's fragment, as base64url, so it is never sent to a server.

import { formatJson, parseRecipe, type Recipe } from "./json";

const PREFIX = "#recipe=";

export function fragmentFor(recipe: Recipe): string {
  const bytes = new TextEncoder().encode(JSON.stringify(recipe));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text that a fragment holds. Of a damaged one it gives what there is, for the library to refuse. */
export function textIn(fragment: string): string | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const digits = /^[\w-]*/.exec(fragment.slice(PREFIX.length))?.[0] ?? "";
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const recipe = parseRecipe(text);
  return recipe ? formatJson(recipe) : text;
}
