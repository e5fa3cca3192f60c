import { byId, element } from "../dom";

/** Says something over the view, for a few seconds. */
export function announce(message: string): void {
  byId("announcement").replaceChildren(element("p", {}, message));
}

/** Whether the view is of the recipe as it stands, or else why not. */
export function showState(state: "current" | "working" | "refused"): void {
  document.body.dataset.state = state;
  byId("state").textContent = { current: "", working: "Generating…", refused: "Refused" }[state];
}
