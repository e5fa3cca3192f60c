import { byId, element } from "../dom";
import { seedOf } from "../recipe/json";
import { Runner } from "../runner";
import { figureText } from "./figures";
import type { Design, View } from "./view";

const COUNT = 12;

/** One recipe with twelve seeds. */
export class SeedsView implements View {
  private readonly runner = new Runner();
  private readonly cards: Card[];
  private design?: Design;
  private first = 1;
  /** Tells a round of drawing that a later one has begun. */
  private round = 0;

  constructor(choose: (seed: string) => void) {
    this.cards = Array.from({ length: COUNT }, () => new Card(choose));
    byId("seeds").append(...this.cards.map((card) => card.element));
    byId("more-seeds").onclick = () => {
      this.first += COUNT;
      if (this.design) this.show(this.design);
    };
  }

  show(design: Design): void {
    this.design = design;
    const stem = seedOf(design.recipe).replace(/-\d+$/, "");
    this.cards.forEach((card, index) => card.expect(`${stem}-${this.first + index}`));
    byId("seeds").classList.toggle("wide", design.plan.size.layers > 1);
    void this.draw(design.text, ++this.round);
  }

  leave(): void {
    this.round++;
    this.runner.stop();
  }

  private async draw(recipe: string, round: number): Promise<void> {
    for (const card of this.cards) {
      const outcome = await this.runner.run("thumbnail", recipe, card.seed);
      if (!outcome || round !== this.round) return;
      if ("failure" in outcome) card.fill(outcome.failure);
      else card.fill(`${figureText(outcome.value.figures.steps)} steps`, outcome.value.svg);
    }
  }
}

class Card {
  readonly element: HTMLButtonElement;
  seed = "";
  private readonly picture = element("img", { alt: "", hidden: true });
  private readonly name = element("b");
  private readonly note = element("span");

  constructor(choose: (seed: string) => void) {
    const properties = { className: "card", onclick: () => choose(this.seed) };
    this.element = element("button", properties, this.picture, this.name, this.note);
  }

  expect(seed: string): void {
    this.name.textContent = this.seed = seed;
    this.element.ariaBusy = "true";
  }

  fill(note: string, svg?: string): void {
    this.note.textContent = this.note.title = note;
    this.element.ariaBusy = "false";
    this.picture.hidden = svg === undefined;
    if (svg === undefined) return;
    URL.revokeObjectURL(this.picture.src);
    this.picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }
}
