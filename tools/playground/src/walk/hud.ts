import { SMZ_DOOR_LOCKED, SMZ_DOOR_SECRET, SMZ_DOOR_SHORTCUT } from "../../generated/seeded_maze";
import { byId, element } from "../dom";
import type { KeyLook } from "../views/sheet";
import type { Happening } from "../worker/progress";
import type { Scenery } from "../worker/scenery";
import { lookOfLock } from "./locks";

const MOST_LINES = 3;

/** The keys that the player holds, and what has just happened. */
export class Hud {
  private readonly log = byId("log");
  private readonly held = new Map<number, HTMLElement>();

  constructor(
    private readonly scenery: Scenery,
    private readonly looks: KeyLook[],
  ) {
    this.log.replaceChildren();
    byId("held").replaceChildren();
  }

  follow(happening: Happening): void {
    if (happening.kind === "took") this.hold(happening.key);
    if (happening.kind === "opened" && happening.spentKey !== undefined)
      this.held.get(happening.spentKey)?.remove();
    const words = this.wordsFor(happening);
    // A door bars the way on every frame that it is pushed.
    const isRepeat = happening.kind === "barred" && this.log.lastChild?.textContent === words;
    if (words && !isRepeat) this.say(words);
  }

  say(words: string): void {
    this.log.append(element("p", {}, words));
    if (this.log.childElementCount > MOST_LINES) this.log.firstChild?.remove();
  }

  showGuide(isGuided: boolean): void {
    byId("guide").ariaPressed = String(isGuided);
  }

  private hold(key: number): void {
    const { letter = "", colour = "" } = this.looks[key] ?? {};
    const badge = element("li", { ariaLabel: `Key ${letter}` }, letter);
    badge.style.background = colour;
    this.held.set(key, badge);
    byId("held").append(badge);
  }

  private wordsFor(happening: Happening): string | undefined {
    if (happening.kind === "finished") return "You reached the goal";
    if (happening.kind === "took")
      return `Picked up key ${this.looks[happening.key]?.letter ?? ""}`;
    const door = this.scenery.doors[happening.door]?.door;
    const isOpen = happening.kind === "opened";
    if (door?.kind === SMZ_DOOR_LOCKED) {
      const letter = lookOfLock(door, this.scenery, this.looks)?.letter ?? "";
      return isOpen ? `Unlocked door ${letter}` : `This door needs key ${letter}`;
    }
    if (!isOpen) return "This door opens from the other side";
    if (door?.kind === SMZ_DOOR_SECRET) return "Found a secret door";
    return door?.kind === SMZ_DOOR_SHORTCUT ? "Opened a shortcut" : undefined;
  }
}
