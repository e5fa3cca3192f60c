// An input for each kind of key in the schema.

import { button, element } from "../dom";
import { formatJson, seedOf } from "../recipe/json";
import { titleOf, type Field } from "../recipe/schema";

export interface Input {
  parts: HTMLElement[];
  /** Shows a value, or the default if there is none. It may be of any type. */
  show(value: unknown): void;
}

/** What an input tells its form. */
export interface Editor {
  set(value: unknown): void;
  complain(message: string): void;
}

/** Where sliders end, for keys whose limits are far past what is useful. Any number can be typed. */
const SLIDER_ENDS: Record<string, number> = { width: 101, height: 101, rooms: 30, layers: 9 };
const THOUSANDTHS = 1000;
const SMALL_COUNT = 12;

export const inputs: Record<Field["x-kind"], (field: Field, editor: Editor) => Input> = {
  Text({ key }, editor) {
    const box = element("input", { ariaLabel: titleOf(key), spellcheck: false });
    box.oninput = () => editor.set(box.value);
    const shuffle = button("Shuffle", () => editor.set(Math.random().toString(36).slice(2, 8)));
    return { parts: [box, shuffle], show: (seed) => (box.value = seedOf({ seed })) };
  },

  Int(field, editor) {
    const { key, minimum, maximum } = field;
    const end = SLIDER_ENDS[key] ?? (maximum === THOUSANDTHS ? THOUSANDTHS : SMALL_COUNT);
    const box = numberBox(titleOf(key), minimum);
    const slider = element("input", { type: "range", ariaLabel: titleOf(key) });
    Object.assign(slider, { min: minimum, max: end, step: end === THOUSANDTHS ? 10 : 1 });
    const slideTo = (value: unknown) => {
      slider.value = numberText(value ?? field.default ?? minimum);
      slider.style.setProperty(
        "--share",
        String((+slider.value - +slider.min) / (end - +slider.min)),
      );
    };
    const show = (value: unknown) => {
      slideTo(value);
      box.value = numberText(value);
    };
    box.placeholder = numberText(field.default);
    box.oninput = () => {
      slideTo(numberIn(box));
      editor.set(numberIn(box));
    };
    slider.oninput = () => {
      show(slider.valueAsNumber);
      editor.set(slider.valueAsNumber);
    };
    return { parts: [slider, box], show };
  },

  Bool(field, editor) {
    const box = element("input", {
      type: "checkbox",
      role: "switch",
      ariaLabel: titleOf(field.key),
    });
    box.oninput = () => editor.set(box.checked);
    return { parts: [box], show: (value) => (box.checked = (value ?? field.default) === true) };
  },

  Choice(field, editor) {
    const names = field.enum ?? [];
    const options = names.map((name) => new Option(titleOf(name), name));
    const select = element("select", { ariaLabel: titleOf(field.key) }, ...options);
    select.oninput = () => editor.set(select.value);
    return {
      parts: [select],
      show: (value) =>
        (select.selectedIndex = names.findIndex((name) => isName(value ?? field.default, name))),
    };
  },

  Flags(field, editor) {
    const boxes = (field.items?.enum ?? []).map((value) =>
      element("input", { type: "checkbox", value }),
    );
    const show = (value: unknown) => {
      const names: unknown = value ?? field.default;
      for (const box of boxes) {
        box.checked = Array.isArray(names) && names.some((name) => isName(name, box.value));
        box.indeterminate = names === undefined;
      }
    };
    const oninput = () => {
      const names = boxes.filter((box) => box.checked).map((box) => box.value);
      show(names);
      editor.set(names);
    };
    const chips = boxes.map((box) =>
      element("label", { className: "chip", oninput }, box, box.value),
    );
    return { parts: chips, show };
  },

  Range(field, editor) {
    const ends = ["least", "most"].map((end) =>
      numberBox(`${titleOf(field.key)}, at ${end}`, field.items?.minimum),
    );
    const endOf = (range: unknown, index: number): unknown =>
      Array.isArray(range) ? range[index] : undefined;
    ends.forEach((box, index) => {
      box.placeholder = numberText(endOf(field.default, index));
      box.oninput = () => {
        const typed = ends.map(numberIn);
        const any = typed.find((end) => end !== undefined);
        const range = typed.map((end, index) => end ?? endOf(field.default, index) ?? any);
        editor.set(any === undefined ? undefined : range);
      };
    });
    return {
      parts: ends.flatMap((box, index) => (index ? [element("span", {}, "to"), box] : [box])),
      show: (value) => ends.forEach((box, index) => (box.value = numberText(endOf(value, index)))),
    };
  },

  Structured(field, editor) {
    const box = element("textarea", { ariaLabel: titleOf(field.key), rows: 1, spellcheck: false });
    box.placeholder = field.default === undefined ? "JSON" : formatJson(field.default);
    box.oninput = () => editor.set(box.value.trim() ? valueOf(box.value) : undefined);
    return { parts: [box], show: (value) => (box.value = textOf(value)) };
  },
};

/** What is not JSON yet is a string, so the recipe holds it while it is unfinished. */
function valueOf(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // This throws on nesting that is too deep to be written out again.
    formatJson(value);
    return value;
  } catch {
    return text;
  }
}

function textOf(value: unknown): string {
  if (typeof value === "string" && valueOf(value) === value) return value;
  return value === undefined ? "" : formatJson(value).replace(/\n */g, " ");
}

function numberBox(ariaLabel: string, minimum = 0): HTMLInputElement {
  return element("input", { type: "number", ariaLabel, min: String(minimum) });
}

function numberIn(box: HTMLInputElement): number | undefined {
  return box.value === "" ? undefined : box.valueAsNumber;
}

function numberText(value: unknown): string {
  return typeof value === "number" ? String(value) : "";
}

/** The library reads names in any letter case. */
function isName(value: unknown, name: string): boolean {
  return typeof value === "string" && value.toLowerCase() === name.toLowerCase();
}
