import { formatJson, parseRecipe, withChanges, type Recipe } from "./json";

/** The recipe that is being edited, as text and as keys, with its history. */
export class Draft {
  text = "";
  /** The keys of the last text that was a JSON object. */
  recipe: Recipe = {};
  /** Whether the text is no JSON object, and so has edits that the keys lack. */
  isBroken = false;
  private readonly listeners: (() => void)[] = [];
  /** The text after each step, up to the present one. */
  private readonly done: string[] = [];
  private undone: string[] = [];
  private isInStep = false;

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Edits are one step of the history until `endStep`. */
  setText(text: string): void {
    if (this.isInStep) this.done.pop();
    this.isInStep = text !== this.done.at(-1);
    if (this.isInStep) {
      this.done.push(text);
      this.undone = [];
    }
    this.show(text);
  }

  /** Leaves a broken text alone, since writing the keys out would lose its edits. */
  change(changes: Recipe): void {
    if (!this.isBroken) this.setText(formatJson(withChanges(this.recipe, changes)));
  }

  /** Takes another text, as a step of its own. */
  open(text: string): void {
    this.endStep();
    this.setText(text);
    this.endStep();
  }

  endStep(): void {
    this.isInStep = false;
  }

  undo(): void {
    if (this.done.length > 1) this.moveStep(this.done, this.undone);
  }

  redo(): void {
    this.moveStep(this.undone, this.done);
  }

  private moveStep(from: string[], to: string[]): void {
    this.endStep();
    to.push(...from.splice(-1));
    this.show(this.done.at(-1) ?? "");
  }

  private show(text: string): void {
    const recipe = parseRecipe(text);
    this.text = text;
    this.recipe = recipe ?? this.recipe;
    this.isBroken = !recipe;
    for (const listener of this.listeners) listener();
  }
}
