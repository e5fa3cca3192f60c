import { button, element } from "../dom";
import type { Draft } from "../recipe/draft";
import { titleOf, type Field } from "../recipe/schema";
import { inputs, type Input } from "./inputs";
import { maskInput } from "./mask-input";

/** One key: its name, its input, a button that resets it, and the place for a refusal. */
export class Row {
  readonly element: HTMLElement;
  private readonly input: Input;
  private readonly refusal: HTMLElement;
  private readonly reset?: HTMLButtonElement;
  /** The JSON of the value that the input has. It is not shown again while it is being typed. */
  private shown: string | undefined = "";

  constructor(
    readonly field: Field,
    draft: Draft,
  ) {
    const { key } = field;
    const editor = {
      set: (value: unknown) => {
        const isTyped = document.activeElement?.matches("input, textarea");
        if (isTyped && this.element.matches(":focus-within")) this.shown = JSON.stringify(value);
        draft.change({ [key]: value });
      },
      complain: (message: string) => this.refuse(message),
    };
    this.input = key === "mask" ? maskInput(draft, editor) : inputs[field["x-kind"]](field, editor);
    this.refusal = element("p", { className: "refusal", role: "alert" });
    this.element = element(
      "div",
      {
        id: `field-${key}`,
        className: `field ${field["x-kind"]}`,
        role: "group",
        ariaLabel: titleOf(key),
      },
      element("span", { className: "name" }, titleOf(key)),
      element("div", { className: "input" }, ...this.input.parts),
    );
    this.element.setAttribute("aria-description", field.description);
    // The seed and the size have no defaults to go back to.
    if (!["seed", "width", "height", "mask"].includes(key)) {
      this.reset = button("×", () => {
        draft.change({ [key]: undefined });
        this.element.querySelector<HTMLElement>("input, select, textarea")?.focus();
      });
      Object.assign(this.reset, { className: "reset", ariaLabel: `Reset ${key}`, title: "Reset" });
      this.element.append(this.reset);
    }
    this.element.append(this.refusal);
  }

  show(value: unknown): void {
    this.element.classList.toggle("set", value !== undefined);
    const json = JSON.stringify(value);
    if (json !== this.shown) this.input.show(value);
    this.shown = json;
  }

  /** An empty message clears the last. */
  refuse(message: string): void {
    if (this.refusal.textContent !== message) this.refusal.textContent = message;
    this.element.classList.toggle("refused", message !== "");
    for (const input of this.element.querySelectorAll("input, select, textarea"))
      input.ariaInvalid = String(message !== "");
  }

  /** Opens the row's group, and scrolls to it unless the user is typing in the recipe's text. */
  reveal(): void {
    this.element.closest("details")?.setAttribute("open", "");
    if (document.activeElement?.id !== "text") this.element.scrollIntoView({ block: "nearest" });
  }
}
