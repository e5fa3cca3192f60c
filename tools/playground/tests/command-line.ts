import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const RECIPES = fileURLToPath(new URL("../../../examples/recipes", import.meta.url));

/** What the native command line prints for a document, as if that lay among the examples. */
export function run(
  command: string,
  document: string | Buffer | object,
  ...options: string[]
): string {
  const isText = typeof document === "string" || Buffer.isBuffer(document);
  const input = isText ? document : JSON.stringify(document);
  const program = process.env.SEEDED_MAZE ?? "seeded-maze";
  return execFileSync(program, [command, "-", ...options], { input, cwd: RECIPES, stdio: "pipe" })
    .toString()
    .trim();
}
