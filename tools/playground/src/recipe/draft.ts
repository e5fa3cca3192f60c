import { formatJson, parseRecipe, withChanges, type Recipe } from "./json";

/** The recipe that is being edited, as text and as keys. */
export class Draft {
  text = "";
  /** The keys of the last text that was a JSON object. */
  recipe: Recipe = {};
  private readonly listeners: (() => void)[] = [];

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  setText(text: string): void {
    this.text = text;
    this.recipe = parseRecipe(text) ?? this.recipe;
    for (const listener of this.listeners) listener();
  }

  change(changes: Recipe): void {
    this.setText(formatJson(withChanges(this.recipe, changes)));
  }
}
