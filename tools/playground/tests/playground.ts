import { readFile } from "node:fs/promises";
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from "playwright-core";
import { expect, test as plainTest } from "vitest";
import { serveSite } from "./site";

export const SMALL = { seed: "small", width: 11, height: 9, rooms: 2 };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** The page, as a user handles it. */
export class Playground {
  constructor(readonly page: Page) {}

  field(key: string): Locator {
    return this.page.locator(`#field-${key}`);
  }

  text(): Promise<string> {
    return this.page.locator("#text").inputValue();
  }

  async recipe(): Promise<Record<string, unknown>> {
    return JSON.parse(await this.text()) as Record<string, unknown>;
  }

  async write(recipe: string | object): Promise<void> {
    await this.page
      .locator("#text")
      .fill(typeof recipe === "string" ? recipe : JSON.stringify(recipe));
  }

  /** Waits for the library's answer, and tells whether it is a level or a refusal. */
  settled(): Promise<string | null> {
    return this.page
      .locator("[data-state=current], [data-state=refused]")
      .getAttribute("data-state");
  }

  async fingerprint(): Promise<string | null> {
    await this.settled();
    return this.page.locator("#fingerprint").textContent();
  }

  async press(name: string): Promise<void> {
    const { page } = this;
    await page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("tab", { name }))
      .click();
  }

  async download(name: string): Promise<{ name: string; bytes: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async startWalk(): Promise<void> {
    await this.press("Walk");
    await this.page.locator("#walk-view[aria-busy=false]").waitFor();
  }

  /** Waits until the walk has said something. */
  async told(words: string): Promise<void> {
    await this.page.getByRole("log").getByText(words).first().waitFor({ state: "attached" });
  }
}

export function linkTo(recipe: string | object): string {
  const text = typeof recipe === "string" ? recipe : JSON.stringify(recipe);
  return `#recipe=${Buffer.from(text).toString("base64url")}`;
}

interface Fixtures {
  browser: Browser;
  site: string;
  open: (fragment?: string, options?: BrowserContextOptions) => Promise<Playground>;
}

/** A test that can open the playground. It fails on any error in the page, or a request that leaves the site. */
export const test = plainTest.extend<Fixtures>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads what a fixture needs from this pattern.
    async ({}, use) => {
      const args = ["--disable-quic", "--enable-unsafe-swiftshader"];
      const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  site: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const { url, close } = await serveSite();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  async open({ browser, site }, use) {
    const faults: string[] = [];
    await use(async (fragment = "", options = {}) => {
      const page = await browser.newPage({ viewport: { width: 1120, height: 560 }, ...options });
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      page.on(
        "request",
        (request) => request.url().includes(new URL(site).host) || faults.push(request.url()),
      );
      await page.goto(site + fragment);
      const playground = new Playground(page);
      await playground.settled();
      return playground;
    });
    for (const context of browser.contexts()) await context.close();
    expect(faults).toEqual([]);
  },
});
