import { byId } from "../dom";
import { Runner } from "../runner";
import { Sheet } from "../views/sheet";
import type { Design, View } from "../views/view";
import { Game } from "./game";
import type { Stage } from "./stage";
import { Steering } from "./steering";

const MOST_CELLS = 30_000;

/** Starts a game in each design that it is given. */
export class WalkView implements View {
  private readonly runner = new Runner();
  private readonly canvas = byId("walk", HTMLCanvasElement);
  private readonly steering = new Steering(this.canvas, () => this.game?.wake());
  private stage?: Promise<Stage>;
  private design?: Design;
  private game?: Game;

  constructor() {
    byId("guide").onclick = () => {
      this.game?.toggleGuide();
      this.focus();
    };
    byId("restart").onclick = () => {
      if (this.design) this.show(this.design);
      this.focus();
    };
    new ResizeObserver(() => this.game?.wake()).observe(this.canvas);
  }

  show(design: Design): void {
    this.game?.end();
    this.game = undefined;
    this.design = design;
    byId("walk-view").ariaBusy = "true";
    this.start(design).then(
      (notice) => this.settle(notice),
      (error: unknown) => this.settle(`The walk needs WebGL: ${String(error)}`),
    );
  }

  focus(): void {
    this.canvas.focus();
  }

  leave(): void {
    this.game?.end();
    this.game = this.design = undefined;
    this.runner.stop();
  }

  /** Gives what to show in the game's place, which is empty if all is well, or nothing if it is too late. */
  private async start(design: Design): Promise<string | undefined> {
    const { svg, size } = design.plan;
    if (svg === undefined || size.width * size.height * size.layers > MOST_CELLS)
      return "This level is too large to walk here. It can still be downloaded.";
    // three.js is most of the page's scripts, so it is fetched only now.
    this.stage ??= import("./stage").then(({ Stage }) => new Stage(this.canvas));
    const [stage, outcome] = await Promise.all([
      this.stage,
      this.runner.run("startWalk", design.text),
    ]);
    if (!outcome || design !== this.design) return undefined;
    if ("failure" in outcome) return outcome.failure;
    this.game?.end();
    this.game = new Game(stage, this.steering, this.runner, new Sheet(svg, size), outcome.value);
    return "";
  }

  private settle(notice: string | undefined): void {
    if (notice === undefined) return;
    byId("walk-notice").textContent = notice;
    byId("walk-view").ariaBusy = "false";
  }
}
