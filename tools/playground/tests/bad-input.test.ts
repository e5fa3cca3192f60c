import { expect } from "vitest";
import { run } from "./command-line";
import { linkTo, SMALL, test } from "./playground";

/** Nearly the most cells that the library takes, by its slowest means. */
const HUGE = { seed: "huge", width: 8001, height: 8001, algorithm: "wilson", locks: 200 };

test("a refusal shows beside its field, and the last good level stays", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const { page } = playground;
  const refusals: [string, object, string][] = [
    ["bias", { bias: 2000, braid: 100 }, "must be from 0 to 1000"],
    ["rooms", { rooms: 99 }, "rooms fit"],
    ["roomSize", { roomSize: [30, 30] }, "rooms fit"],
    ["shortcuts", { locks: 1, shortcuts: 200, braid: 100 }, "no space"],
    ["start", { start: { room: "nowhere" }, bias: 1, layers: 2 }, "no room"],
    ["kit", { kit: "elsewhere.json" }, "elsewhere.json"],
    ["height", { height: undefined, bias: 1 }, "needs a height"],
  ];
  for (const [key, changes, words] of refusals) {
    await playground.write({ ...SMALL, ...changes });
    expect(await playground.settled(), key).toBe("refused");
    expect(await page.locator(".field .refusal:visible").count(), key).toBe(1);
    expect(await playground.field(key).getByRole("alert").textContent()).toContain(words);
  }
  const deep = `{"seed": "a", "width": 5, "height": 5, "_note": ${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
  for (const text of ['{"seed": ', '{"widht": 3}', "[]", "", deep]) {
    await playground.write(text);
    expect(await playground.settled()).toBe("refused");
    expect(await page.locator("#text-refusal").isVisible()).toBe(true);
  }
  expect(await playground.fingerprint()).toBe(run("fingerprint", SMALL));
  expect(await page.locator("#plan .walls").isVisible()).toBe(true);
  expect(run("fingerprint", (await playground.download("Recipe")).bytes)).toBe(
    run("fingerprint", SMALL),
  );

  await playground.write(SMALL);
  expect(await playground.settled()).toBe("current");
  expect(await page.locator(".refusal:visible").count()).toBe(0);
});

test("a huge recipe leaves the page live, and gives way to the next", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const { page } = playground;
  const [busy] = page.workers();
  await playground.write(HUGE);
  await playground.press("Seeds");
  await expect.poll(() => page.locator(".card img:visible").count()).toBe(12);
  expect(await page.locator("#state").textContent()).toBe("Generating…");

  const next = { ...SMALL, seed: "next" };
  await playground.write(next);
  expect(await playground.fingerprint()).toBe(run("fingerprint", next));
  await expect.poll(() => page.workers()).not.toContain(busy);
});

test("a level that is too large to draw still has its fingerprint", async ({ open }) => {
  const large = { seed: "large", width: 401, height: 401 };
  const playground = await open(linkTo(large));
  expect(await playground.fingerprint()).toBe(run("fingerprint", large));
  expect(await playground.page.getByText("too large to draw").isVisible()).toBe(true);
  await playground.startWalk();
  expect(await playground.page.getByText("too large to walk").isVisible()).toBe(true);
});

test("a worker that traps is replaced", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const [worker] = playground.page.workers();
  await worker?.evaluate(() => {
    TextEncoder.prototype.encode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await playground.write({ ...SMALL, seed: "trap" });
  await playground.page.getByText("the library stopped").waitFor();
  await playground.write({ ...SMALL, seed: "next" });
  expect(await playground.fingerprint()).toBe(run("fingerprint", SMALL, "--seed", "next"));
});

test("names and seeds stay text", async ({ open }) => {
  const markup = `</text></svg>"'><i id=m>&amp;`;
  const rows = ["#+#", "+.+", "#+#"];
  const kit = { modules: [{ id: markup, rows }] };
  const recipe = { seed: `../${markup}`, width: 5, height: 5, kit };
  const playground = await open(linkTo(recipe));
  const { page } = playground;
  expect(await playground.fingerprint()).toBe(run("fingerprint", recipe));
  expect(await page.locator("#plan").textContent()).toContain(markup);
  expect(await playground.field("seed").getByRole("textbox").inputValue()).toBe(recipe.seed);
  expect((await playground.download("SVG")).name).toBe("text-svg-i-id-m-amp.svg");

  await playground.write({ ...recipe, kit: null, start: { room: markup } });
  expect(await playground.field("start").getByRole("alert").textContent()).toContain(markup);
  await playground.press("Seeds");
  expect(await page.locator(".card b").first().textContent()).toBe(`${recipe.seed}-1`);
  expect(await page.locator("i, #m").count()).toBe(0);
});
