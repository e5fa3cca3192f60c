import { expect } from "vitest";
import { run } from "./command-line";
import { linkTo, SMALL, test } from "./playground";

const BROKEN = '{"seed": "mine" "width": 9, "height": 9}';

test("each paste, drag, stroke and burst of typing is one step to undo and redo", async ({
  open,
}) => {
  const playground = await open(linkTo(SMALL));
  const { page } = playground;
  const seed = playground.field("seed").getByRole("textbox");
  const drag = async (selector: string) => {
    await page.locator(selector).hover({ position: { x: 20, y: 8 } });
    await page.mouse.down();
    for (const x of [40, 60, 80]) await page.locator(selector).hover({ position: { x, y: 8 } });
    await page.mouse.up();
  };
  // Only the test's clock makes a pause, however slow the machine is.
  const setClock = (value: number) =>
    page.evaluate((value) => {
      Object.defineProperty(Event.prototype, "timeStamp", {
        get(this: Event) {
          return Object.defineProperty(this, "timeStamp", { value }).timeStamp;
        },
      });
    }, value);
  await setClock(0);
  const steps = [
    () => playground.write({ ...SMALL, seed: "a" }),
    () => playground.write({ ...SMALL, seed: "b" }),
    () => drag("#field-braid [type=range]"),
    () => seed.pressSequentially("one"),
    () => setClock(5000).then(() => seed.pressSequentially("two")),
    () => playground.press("Paint"),
    () => drag(".painter"),
    () => drag(".painter"),
    () => page.locator("#example").selectOption("keep"),
    () => playground.write(BROKEN),
  ];
  const texts = [await playground.text()];
  for (const step of steps) {
    await step();
    texts.push(await playground.text());
  }
  const after = async (keys: string) => {
    await page.keyboard.press(keys);
    return playground.text();
  };
  for (const text of texts.slice(0, -1).reverse()) expect(await after("Control+z")).toBe(text);
  expect(await after("Control+z")).toBe(texts[0]);
  expect(await seed.inputValue()).toBe(SMALL.seed);
  expect(await playground.fingerprint()).toBe(run("fingerprint", SMALL));
  for (const text of texts.slice(1)) expect(await after("Control+Shift+z")).toBe(text);

  await after("Control+z");
  expect(await after("Control+y")).toBe(BROKEN);
  await after("Control+z");
  await playground.write(SMALL);
  expect(await after("Control+y")).toBe(JSON.stringify(SMALL));
});

test("no control overwrites unfinished text", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const { page } = playground;
  const braid = page.locator("#field-braid [type=range]");
  await playground.write(BROKEN);
  await braid.click({ force: true });
  await playground.press("Seeds");
  await page.locator(".card").first().click();
  expect(await playground.text()).toBe(BROKEN);
  expect(await page.locator("#paused").isVisible()).toBe(true);
  expect(await page.getByRole("status").textContent()).toContain("Mend");

  await page.keyboard.press("Control+z");
  expect(await page.locator("#paused").isVisible()).toBe(false);
  await page.getByText("Start and goal").click();
  const goal = playground.field("goal").getByRole("textbox");
  await goal.fill('{"room": ');
  await braid.click();
  expect(await playground.settled()).toBe("refused");
  expect(await playground.field("goal").getByRole("alert").isVisible()).toBe(true);
  expect(await goal.inputValue()).toBe('{"room": ');
});

test("Back from an example and a reload bring the design back, even unfinished", async ({
  open,
}) => {
  const playground = await open();
  const { page } = playground;
  await playground.write(SMALL);
  await playground.settled();
  await page.locator("#example").selectOption("castle");
  const example = await playground.text();
  await page.goBack();
  await expect.poll(() => playground.recipe()).toEqual(SMALL);
  expect(await playground.fingerprint()).toBe(run("fingerprint", SMALL));
  await page.goForward();
  await expect.poll(() => playground.text()).toBe(example);

  await playground.write(BROKEN);
  await page.locator("#example").selectOption("castle");
  await page.goBack();
  await expect.poll(() => playground.text()).toBe(BROKEN);
  await page.reload();
  await expect.poll(() => playground.text()).toBe(BROKEN);
  await page.keyboard.press("Control+z");
  expect(await playground.text()).toBe(example);
});
