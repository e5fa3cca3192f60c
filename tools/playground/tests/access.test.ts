import { expect } from "vitest";
import { run } from "./command-line";
import { linkTo, PHONE, test } from "./playground";

test("the keyboard alone edits, paints and changes the view", async ({ open }) => {
  const playground = await open(linkTo({ seed: "a", width: 5, height: 3 }));
  const { page } = playground;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector: string, key = "Tab") => {
    const target = page.locator(selector).first();
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      expect(presses, selector).toBeLessThan(40);
      await press(key);
    }
  };
  await tabTo("#field-width [type=range]");
  await press("ArrowRight", "ArrowRight");
  await tabTo("#field-mask button");
  await press("Enter", "Space", "Shift+ArrowRight", "ArrowDown", "ArrowRight", "Space");
  const recipe = { seed: "a", mask: ["##.....", "..#....", "......."] };
  expect(await playground.recipe()).toEqual(recipe);
  expect(await playground.fingerprint()).toBe(run("fingerprint", recipe));

  await tabTo("#plan-tab", "Shift+Tab");
  await press("ArrowRight");
  await tabTo(".card");
  await press("Enter");
  expect(await playground.recipe()).toEqual({ ...recipe, seed: "a-1" });
  await press("ArrowLeft");
  await tabTo("#walk");

  const controls = await page.locator("body").ariaSnapshot();
  expect(controls).not.toMatch(
    /- (button|slider|spinbutton|textbox|combobox|checkbox|switch)(?! ")/,
  );
});

test("a phone has no need to scroll sideways, and keeps the plan in sight", async ({ open }) => {
  const playground = await open("", PHONE);
  const { page } = playground;
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await playground.press("Seeds");
  expect(await width()).toBe(PHONE.viewport.width);
  await playground.press("Plan");

  const before = await playground.fingerprint();
  await playground
    .field("secrets")
    .getByRole("slider")
    .tap({ position: { x: 4, y: 12 } });
  expect(await playground.fingerprint()).not.toBe(before);
  expect((await page.locator("#plan").boundingBox())?.y).toBeGreaterThan(0);
  expect(await width()).toBe(PHONE.viewport.width);
});
