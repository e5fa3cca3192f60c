import { readdirSync, readFileSync } from "node:fs";
import { validateBytes } from "gltf-validator";
import { expect } from "vitest";
import { RECIPES, run } from "./command-line";
import { linkTo, SMALL, test } from "./playground";

test("every example has the command line's fingerprint", async ({ open }) => {
  const playground = await open();
  const files = readdirSync(RECIPES).filter((file) => file !== "catacombs.json");
  expect(await playground.page.locator("#example :enabled").count()).toBe(files.length);
  for (const file of files) {
    await playground.page.locator("#example").selectOption(file.replace(".json", ""));
    const printed = run("fingerprint", readFileSync(`${RECIPES}/${file}`));
    expect(await playground.fingerprint(), file).toBe(printed);
  }
});

test("a copied link gives the same level in another browser", async ({ open }) => {
  const first = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await first.field("seed").getByRole("textbox").fill("né 迷路 🗝 #&%+/");
  await first.settled();
  await first.press("Copy link");
  await first.page.getByText("Link copied").waitFor();
  const link = await first.page.evaluate(() => navigator.clipboard.readText());

  const second = await open(new URL(link).hash);
  expect(await second.text()).toBe(await first.text());
  expect(await second.fingerprint()).toBe(run("fingerprint", await first.text()));
});

test("the address follows edits, and keeps every digit of a seed", async ({ open }) => {
  const recipe = (more: string) => `{"seed": 18446744073709551557, "width": 9, "height": 9${more}}`;
  const playground = await open(linkTo(recipe("")));
  await playground.field("braid").getByRole("spinbutton").fill("500");
  const address = () =>
    Buffer.from(playground.page.url().split("=")[1] ?? "", "base64url").toString();
  await expect.poll(address).toContain("braid");
  await playground.page.reload();
  expect(await playground.fingerprint()).toBe(run("fingerprint", recipe(', "braid": 500')));
});

test("a link that was cut short is refused, and the page still works", async ({ open }) => {
  const playground = await open(linkTo(SMALL).slice(0, -11));
  expect(await playground.page.locator("#text-refusal").textContent()).toContain("line 1");
  await playground.page.evaluate((link) => (location.hash = link), linkTo(SMALL));
  await expect.poll(() => playground.fingerprint()).toBe(run("fingerprint", SMALL));
});

test("every download opens", async ({ open }) => {
  const playground = await open(linkTo(readFileSync(`${RECIPES}/castle.json`, "utf8")));
  const fingerprint = await playground.fingerprint();

  const recipe = await playground.download("Recipe");
  expect(JSON.parse(recipe.bytes.toString())).toHaveProperty("kit.modules");
  expect(run("fingerprint", recipe.bytes)).toBe(fingerprint);
  expect(run("fingerprint", (await playground.download("Level")).bytes)).toBe(fingerprint);

  const svg = (await playground.download("SVG")).bytes.toString("base64");
  const width = await playground.page.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return picture.naturalWidth;
  }, `data:image/svg+xml;base64,${svg}`);
  expect(width).toBeGreaterThan(1000);

  const model = await playground.download("glTF");
  const { issues, info } = await validateBytes(new Uint8Array(model.bytes));
  expect(model.name).toBe("castle.glb");
  expect(issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
  expect(info.totalTriangleCount).toBeGreaterThan(1000);

  const notices = await playground.page
    .getByRole("link", { name: "Notices" })
    .evaluate(async ({ href }: HTMLAnchorElement) => (await fetch(href)).text());
  expect(notices).toMatch(/rand_chacha[^]*three\.js authors/);
});
