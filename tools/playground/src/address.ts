import { byId } from "./dom";
import type { Draft } from "./recipe/draft";
import { formatJson, type Recipe } from "./recipe/json";
import { fragmentFor, textIn } from "./recipe/link";
import { announce } from "./views/status";
import type { Design } from "./views/view";

/** Browsers limit how often the address may change, and a drag would pass that. */
const DELAY_MS = 350;

/**
 * Keeps the last good recipe in the address. A later text that the library has not accepted is the
 * state of the same entry in the browser's history, so that Back and a reload bring that back too.
 */
export class Address {
  private design?: Design;
  private timer?: number;

  constructor(private readonly draft: Draft) {
    window.onpopstate = () => this.read();
    draft.onChange(() => this.writeSoon());
    byId("copy-link").onclick = () => void this.copy();
  }

  read(otherwise?: string): void {
    const texts: unknown[] = [textIn(location.hash) ?? otherwise, history.state];
    for (const text of texts) if (typeof text === "string") this.draft.open(text);
  }

  keep(design: Design): void {
    this.design = design;
    this.writeSoon();
  }

  /** Opens a recipe in a new entry, from which Back returns to the draft as it stands. */
  visit(recipe: Recipe): void {
    this.write();
    history.pushState(null, "", fragmentFor(recipe));
    this.draft.open(formatJson(recipe));
  }

  private writeSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.write(), DELAY_MS);
  }

  private write(): void {
    const { design, draft } = this;
    const unaccepted = draft.text === design?.text ? null : draft.text;
    history.replaceState(unaccepted, "", design && fragmentFor(design.recipe));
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
