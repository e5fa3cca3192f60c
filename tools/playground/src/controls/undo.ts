import type { Draft } from "../recipe/draft";

/** A longer pause ends a burst of typing. */
const PAUSE_MS = 1000;

/** Gives the whole page the draft's history. The browser's own knows only of typing. */
export function offerUndo(draft: Draft): void {
  let last: Event | undefined;

  const onInput = (event: Event) => {
    const command = commandOf(event);
    if (command) {
      event.preventDefault();
      draft[command]();
    } else if (!last || !continues(last, event)) {
      draft.endStep();
    }
    last = event;
  };
  // Captured, so that a step ends before a control makes its change.
  for (const type of ["pointerdown", "keydown", "beforeinput"])
    window.addEventListener(type, onInput, { capture: true });
}

function commandOf(event: Event): "undo" | "redo" | undefined {
  // These come from the browser's menus.
  if (event instanceof InputEvent && event.inputType === "historyUndo") return "undo";
  if (event instanceof InputEvent && event.inputType === "historyRedo") return "redo";
  if (!(event instanceof KeyboardEvent) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z" && (event.ctrlKey || event.metaKey)) return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** Whether both are of one burst of keys in one place. Typing over a selection begins another. */
function continues(last: Event, event: Event): boolean {
  const { target } = event;
  if (last instanceof PointerEvent || event instanceof PointerEvent) return false;
  const isBox = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (isBox && target.selectionStart !== target.selectionEnd) return false;
  return target === last.target && event.timeStamp - last.timeStamp < PAUSE_MS;
}
