import { expect } from "vitest";
import { linkTo, PHONE, test, type Playground } from "./playground";

/** WebGL may be done in software. */
const TINY = { viewport: { width: 400, height: 400 } };

/** One corridor: its key is at the west end, and its lock is on the way to the east end. */
const CORRIDOR = { seed: "a", mask: ["..........."], start: { x: 2, y: 0 }, locks: 1 };

async function hold(playground: Playground, key: string, until: string): Promise<void> {
  await playground.page.keyboard.down(key);
  await playground.told(until);
  await playground.page.keyboard.up(key);
}

test("a lock bars the way until its key is picked up", async ({ open }) => {
  const playground = await open(linkTo(CORRIDOR), TINY);
  const held = playground.page.locator("#held li");
  await playground.startWalk();
  await hold(playground, "ArrowDown", "This door needs key A");
  expect(await held.count()).toBe(0);
  await hold(playground, "w", "Picked up key A");
  expect(await held.allTextContents()).toEqual(["A"]);
  await hold(playground, "s", "Unlocked door A");
  await hold(playground, "s", "You reached the goal");
});

test("the guide finishes two floors, and spends its small key", async ({ open }) => {
  const recipe = { seed: "a", width: 3, height: 3, layers: 2, locks: 1, smallKeys: true };
  const playground = await open(linkTo(recipe), TINY);
  const { page } = playground;
  const distanceTo = async (mark: string) =>
    page.locator("#minimap").evaluate((map, mark) => {
      const { e = NaN, f = NaN } =
        map.querySelector<SVGPathElement>("#walker")?.transform.baseVal.getItem(0).matrix ?? {};
      const ring = map.querySelector<SVGCircleElement>(mark);
      return (
        ring &&
        Math.hypot(e - ring.cx.baseVal.value, f - ring.cy.baseVal.value) / ring.r.baseVal.value
      );
    }, mark);
  await playground.startWalk();
  await expect.poll(() => distanceTo(".start")).toBeLessThan(1.5);
  await playground.press("Show the way");
  await playground.told("You reached the goal");
  await page.locator("#guide[aria-pressed=false]").waitFor();
  expect(await distanceTo(".goal")).toBeLessThan(1.5);
  expect(await page.getByRole("log").textContent()).toMatch(/Picked up key A.*Unlocked door A/);
  expect(await page.locator("#held li").count()).toBe(0);
});

test("a phone sees the level, and walks by its buttons", async ({ open }) => {
  const playground = await open(linkTo(CORRIDOR), PHONE);
  const { page } = playground;
  await playground.startWalk();
  // A picture of one colour packs into a few kilobytes.
  const style = "#walk ~ * { visibility: hidden }";
  await expect
    .poll(async () => (await page.locator("#walk").screenshot({ style })).length)
    .toBeGreaterThan(20_000);
  await page.locator("[data-action=forward]").hover();
  await page.mouse.down();
  await playground.told("Picked up key A");
});
