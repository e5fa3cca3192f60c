import { byId } from "./dom";
import type { Recipe } from "./recipe/json";
import { fragmentFor, textIn } from "./recipe/link";
import { announce } from "./views/status";

/** Browsers limit how often the address may change, and a drag would pass that. */
const DELAY_MS = 350;

/** Keeps the last good recipe in the address. */
export class Address {
  private recipe?: Recipe;
  private timer?: number;

  constructor(onNavigate: (text: string) => void) {
    window.onhashchange = () => {
      clearTimeout(this.timer);
      const { text } = this;
      if (text !== undefined) onNavigate(text);
    };
    byId("copy-link").onclick = () => void this.copy();
  }

  get text(): string | undefined {
    return textIn(location.hash);
  }

  keep(recipe: Recipe): void {
    this.recipe = recipe;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.write(), DELAY_MS);
  }

  private write(): void {
    if (this.recipe) history.replaceState(null, "", fragmentFor(this.recipe));
  }

  private async copy(): Promise<void> {
    this.write();
    try {
      await navigator.clipboard.writeText(location.href);
      announce("Link copied");
    } catch {
      announce("Copy the link from the address bar");
    }
  }
}
