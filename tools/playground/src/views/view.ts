import type { Recipe } from "../recipe/json";
import type { Plan } from "../worker/plan";

/** A recipe that the library accepted, and what it made of it. */
export interface Design {
  text: string;
  recipe: Recipe;
  plan: Plan;
}

/** One way to look at a design. Only the one that is open is given any. */
export interface View {
  show(design: Design): void;
  /** Takes the keyboard, when its tab is pressed. */
  focus?(): void;
  /** Stops its work, when another view is opened. */
  leave?(): void;
}
