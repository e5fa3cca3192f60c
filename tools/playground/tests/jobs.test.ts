// The worker's jobs under Node, where a long walk takes no time.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Library } from "../src/library/library";
import { examples } from "../src/recipe/examples";
import { createJobs } from "../src/worker/jobs";

const wasm = readFileSync(new URL("../generated/seeded_maze.wasm", import.meta.url));
const library = new Library(new WebAssembly.Instance(new WebAssembly.Module(wasm)));
const jobs = createJobs(library);

const SPIRALS = { width: 7, height: 7, layers: 3, locks: 2, shortcuts: 1 };
const STILL = { east: 0, south: 0, reach: 0.5, isGuided: false };

/** What happens as a player blunders about in straight lines, and is then led. */
function play(recipe: object, seed: number, blunders: number): string[] {
  jobs.startWalk(JSON.stringify({ ...recipe, seed }));
  const news = [];
  for (let frame = 0; frame < blunders; frame++) {
    const angle = (seed + Math.floor(frame / 12)) ** 2;
    news.push(
      ...jobs.step({ ...STILL, east: Math.cos(angle) / 2, south: Math.sin(angle) / 2 }).news,
    );
  }
  for (let frame = 0, isGuided = true; isGuided; frame++) {
    if (frame === 20_000) throw new Error("the guide goes round in circles");
    const step = jobs.step({ ...STILL, isGuided });
    news.push(...step.news);
    isGuided = step.isGuided;
  }
  return news.map(({ kind }) => kind);
}

test.for([...examples, ["spirals", SPIRALS] as const])(
  "the guide finishes %s, wherever the player has strayed",
  ([, recipe]) => {
    for (const seed of [0, 1, 2])
      expect(play(recipe, seed, 1000 * seed), `seed ${seed}`).toContain("finished");
  },
);

test("jobs give back their memory, also when they are refused", () => {
  const recipe = JSON.stringify(examples.get("crypt"));
  const refused = JSON.stringify({
    ...examples.get("crypt"),
    rooms: 999,
    _note: " ".repeat(100_000),
  });
  const bytesAfter = (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      expect(jobs.plan(recipe, [])).toHaveProperty("svg");
      expect(jobs.plan(refused, ["rooms"])).toHaveProperty("key", "rooms");
      jobs.exportFile(recipe, "gltf");
      jobs.startWalk(recipe);
    }
    return library.memory.buffer.byteLength;
  };
  const warm = bytesAfter(3);
  expect(bytesAfter(20)).toBe(warm);
});
