// Not a test of anything: `cargo xtask playground --screenshot` runs it for the manual's picture.

import { test } from "./playground";

test("the manual's picture", async ({ open }) => {
  const playground = await open("", { viewport: { width: 1400, height: 750 } });
  const { page } = playground;
  // With this seed the first room has a lock, behind the player.
  await playground.field("seed").getByRole("textbox").fill("keep-173");
  await playground.settled();
  await playground.startWalk();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(1018, 310);
  await page.mouse.up();
  await page.evaluate(async () => {
    (document.activeElement as HTMLElement).blur();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await page.screenshot({ path: process.env.SCREENSHOT });
});
