import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import schema from "../../../docs/recipe.schema.json";
import { run } from "./command-line";
import { linkTo, SMALL, test, type Playground } from "./playground";

test("each key has a control, and the controls and the text follow each other", async ({
  open,
}) => {
  const playground = await open(linkTo(SMALL));
  for (const key of Object.keys(schema.properties).filter((key) => key !== "$schema"))
    expect(await playground.field(key).count(), key).toBe(1);

  await playground.field("algorithm").getByRole("combobox").selectOption("wilson");
  await playground.field("exactSize").getByRole("switch").check();
  await playground.field("exits").getByLabel("west").click();
  await playground.field("roomSize").getByLabel("at most").fill("4");
  await playground.page.getByText("Start and goal").click();
  await playground.field("goal").getByRole("textbox").pressSequentially('"farthest"');
  await playground.field("rooms").getByRole("button", { name: "Reset" }).click();
  const changes = {
    algorithm: "wilson",
    exactSize: true,
    exits: ["west"],
    roomSize: [3, 4],
    goal: "farthest",
  };
  const recipe = { ...SMALL, ...changes, rooms: undefined };
  expect(await playground.recipe()).toEqual(recipe);
  expect(await playground.fingerprint()).toBe(run("fingerprint", recipe));

  await playground.write({ ...SMALL, braid: 250, algorithm: "Kruskal" });
  expect(await playground.field("braid").getByRole("slider").inputValue()).toBe("250");
  expect(await playground.field("algorithm").getByRole("combobox").inputValue()).toBe("kruskal");
  expect(await playground.field("exactSize").getByRole("switch").isChecked()).toBe(false);
});

test("the plan redraws during a drag", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const { page } = playground;
  const slider = playground.field("width").getByRole("slider");
  const drawings = new Set<string | null>();
  await slider.hover();
  await page.mouse.down();
  for (const x of [30, 60, 90]) {
    await slider.hover({ position: { x, y: 10 } });
    expect(await playground.fingerprint()).toBe(run("fingerprint", await playground.text()));
    drawings.add(await page.locator("#plan .walls").getAttribute("d"));
  }
  expect(drawings.size).toBe(3);
});

test("the plan has each floor, the keys and the library's figures", async ({ open }) => {
  const playground = await open();
  const { page } = playground;
  const text = await playground.text();
  const { length } = JSON.parse(run("walkthrough", text)) as { length: number };
  const { count } = JSON.parse(run("zones", text)) as { count: number };
  expect(await page.locator("#figures").textContent()).toMatch(
    new RegExp(`Steps${length}\\D.*Zones${count}Keys3`),
  );
  expect(await page.locator("#plan > svg > svg").count()).toBe(3);
  expect(await page.locator("#legend li").allTextContents()).toContain("shortcut");

  await page.locator("#plan-layer").selectOption("Layer 2");
  const isInside = await page.locator("#plan > svg > svg").evaluate((floor: SVGSVGElement) => {
    const view = floor.viewBox.baseVal;
    const isShown = ({ x, y, width, height }: DOMRect) =>
      x > view.x &&
      y > view.y &&
      x + width < view.x + view.width &&
      y + height < view.y + view.height;
    return [...floor.querySelectorAll<SVGPathElement>(".walls")].map((walls) =>
      isShown(walls.getBBox()),
    );
  });
  expect(isInside).toEqual([false, false, true]);
  await page.getByLabel("Walkthrough").uncheck();
  expect(await page.locator("#plan .solution").isVisible()).toBe(false);
});

test("twelve seeds are drawn, and one can be chosen", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  await playground.press("Seeds");
  await expect.poll(() => playground.page.locator(".card img:visible").count()).toBe(12);
  const pictures = await playground.page
    .locator(".card img")
    .evaluateAll((all: HTMLImageElement[]) =>
      Promise.all(
        all.map(async (picture) => {
          await picture.decode();
          const canvas = document.createElement("canvas");
          canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
          return canvas.toDataURL();
        }),
      ),
    );
  expect(new Set(pictures).size).toBe(12);
  await playground.page.getByRole("button", { name: "small-7" }).click();
  expect(await playground.fingerprint()).toBe(run("fingerprint", SMALL, "--seed", "small-7"));
});

test("a mask is painted, and removed again", async ({ open }) => {
  const playground = await open(linkTo({ seed: "a", width: 5, height: 3 }));
  await playground.press("Paint");
  const canvas = playground.page.locator(".painter");
  const { width = 0 } = (await canvas.boundingBox()) ?? {};
  const at = (column: number) => ({ x: ((column + 0.5) * width) / 5, y: 5 });
  await canvas.dragTo(canvas, { sourcePosition: at(0), targetPosition: at(3) });
  const recipe = { seed: "a", mask: ["####.", ".....", "....."] };
  expect(await playground.recipe()).toEqual(recipe);
  expect(await playground.fingerprint()).toBe(run("fingerprint", recipe));
  await playground.press("Remove");
  expect(await playground.recipe()).toEqual({ seed: "a", width: 5, height: 3 });
});

test("starting or removing a mask keeps the level's size", async ({ open }) => {
  const playground = await open(linkTo(SMALL));
  const size = async () => {
    const level = run("level", await playground.text(), "--format", "json");
    const { width, height } = JSON.parse(level) as Record<string, number>;
    return [width, height];
  };
  const cases: [object, string[]][] = [
    [{ width: 18, height: 11 }, ["Paint", "Remove"]],
    [{ width: 7, height: 4, exactSize: true }, ["Paint", "Remove"]],
    [{ width: 4, height: 4, kit: "../kits/keep.json" }, ["Paint", "Remove"]],
    [{ mask: ["....", "....", "...."] }, ["Remove", "Paint"]],
  ];
  for (const [keys, buttons] of cases) {
    await playground.write({ seed: "a", ...keys });
    const before = await size();
    for (const name of buttons) {
      await playground.press(name);
      expect(await size(), `${name} on ${JSON.stringify(keys)}`).toEqual(before);
    }
  }
  await playground.write({ seed: "a", width: 201, height: 5 });
  await playground.press("Paint");
  expect(await playground.page.getByRole("status").textContent()).toContain("cut to 128");
});

test("a picture gives the mask that the command line reads from it", async ({
  open,
  onTestFinished,
}) => {
  const playground = await open(linkTo({ seed: "a", width: 5, height: 3, joinIslands: true }));
  const before = await playground.text();
  const folder = await mkdtemp(join(tmpdir(), "mask-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const picture = join(folder, "blots.png");
  await saveBlots(playground, picture);
  await playground.page.locator("input[type=file]").setInputFiles(picture);
  await expect.poll(() => playground.text()).toContain("mask");
  const level = run("level", before, "--mask", picture, "--format", "json");
  expect(await playground.fingerprint()).toBe(run("fingerprint", level));

  const broken = { name: "a.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await playground.page.locator("input[type=file]").setInputFiles(broken);
  await playground.field("mask").getByText("not a picture").waitFor();
});

/** Saves a PNG of blots in many colours, some of them translucent. */
async function saveBlots({ page }: Playground, path: string): Promise<void> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 16 });
    const context = canvas.getContext("2d");
    ["black", "red", "lime", "blue", "yellow", "#0004", "#000c"].forEach((fillStyle, index) => {
      if (context) Object.assign(context, { fillStyle }).fillRect(3 * index + 1, 2 * index, 3, 4);
    });
    return canvas.toDataURL();
  });
  await writeFile(path, Buffer.from(address.split(",")[1] ?? "", "base64"));
}
