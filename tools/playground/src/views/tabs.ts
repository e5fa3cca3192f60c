import { byId } from "../dom";
import type { Design, View } from "./view";

const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows the design in one view at a time. Each name has a `#NAME-tab` and a `#NAME-view`. */
export class Tabs {
  private current?: View;
  private design?: Design;

  constructor(private readonly views: Record<string, View>) {
    const names = Object.keys(views);
    names.forEach((name, index) => {
      const tab = byId(`${name}-tab`);
      tab.onclick = () => {
        this.open(name);
        this.current?.focus?.();
      };
      tab.onkeydown = ({ key }) => {
        const turn = TURNS[key];
        const next = turn && names.at((index + turn) % names.length);
        if (next) this.open(next);
      };
    });
    this.current = Object.values(views)[0];
  }

  show(design: Design): void {
    this.design = design;
    this.current?.show(design);
  }

  open(name: string): void {
    if (this.current === this.views[name]) return;
    this.current?.leave?.();
    this.current = this.views[name];
    for (const other of Object.keys(this.views)) {
      const isOpen = other === name;
      Object.assign(byId(`${other}-tab`), {
        ariaSelected: String(isOpen),
        tabIndex: isOpen ? 0 : -1,
      });
      byId(`${other}-view`).hidden = !isOpen;
    }
    byId(`${name}-tab`).focus();
    if (this.design) this.current?.show(this.design);
  }
}
