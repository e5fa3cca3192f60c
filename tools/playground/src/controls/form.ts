import { byId, element } from "../dom";
import type { Draft } from "../recipe/draft";
import { fields, type Field } from "../recipe/schema";
import type { Refusal } from "../worker/blame";
import { Row } from "./row";

const OPEN_GROUPS = ["Seed", "Size", "Corridors", "Rooms", "Locks"];

/** The two ways to edit a recipe: a control for each key of the schema, and the text. */
export class Form {
  private readonly rows: Row[];
  private readonly text = byId("text", HTMLTextAreaElement);

  constructor(draft: Draft) {
    this.rows = fields.map((field) => new Row(field, draft));
    for (const group of new Set(fields.map((field) => field["x-group"]))) {
      const rows = this.rows.filter(({ field }) => field["x-group"] === group);
      const parts = [element("summary", {}, group), ...rows.map((row) => row.element)];
      byId("fields").append(element("details", { open: OPEN_GROUPS.includes(group) }, ...parts));
    }
    for (const { element: row, field } of this.rows)
      for (const event of ["pointerenter", "focusin"])
        row.addEventListener(event, () => explain(field));

    this.text.oninput = () => draft.setText(this.text.value);
    draft.onChange(() => {
      if (this.text.value !== draft.text) this.showText(draft.text);
      byId("fields").inert = draft.isBroken;
      for (const row of this.rows) row.show(draft.recipe[row.field.key]);
    });
  }

  /** Shows a refusal beside its key, or else beside the text. With none, it clears the last. */
  refuse(refusal?: Refusal): void {
    const message = refusal?.message ?? "";
    const atFault = this.rows.find(({ field }) => field.key === refusal?.key);
    for (const row of this.rows) row.refuse(row === atFault ? message : "");
    atFault?.reveal();
    const isInText = refusal !== undefined && (!atFault || document.activeElement === this.text);
    byId("text-refusal").textContent = isInText ? message : "";
    this.text.ariaInvalid = String(isInText);
  }

  /** Leaves the caret where the change ends, so that typing can go on after an undo. */
  private showText(text: string): void {
    const old = this.text.value;
    let kept = 0;
    while (kept < text.length && text.at(-1 - kept) === old.at(-1 - kept)) kept++;
    this.text.value = text;
    if (document.activeElement === this.text)
      this.text.setSelectionRange(text.length - kept, text.length - kept);
  }
}

/** The schema's descriptions put code between backticks. */
function explain({ key, description }: Field): void {
  const parts = `\`${key}\` ${description}`.split("`");
  byId("help").replaceChildren(
    ...parts.map((part, index) => (index % 2 ? element("code", {}, part) : part)),
  );
}
