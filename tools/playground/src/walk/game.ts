import type { SmzVec3 } from "../../generated/seeded_maze";
import type { Runner } from "../runner";
import type { Sheet } from "../views/sheet";
import type { Scenery } from "../worker/scenery";
import type { Body } from "../worker/walk";
import { Hud } from "./hud";
import { Minimap } from "./minimap";
import type { Stage } from "./stage";
import type { Steering } from "./steering";

const METRES_A_SECOND = 5;
/** How quickly the eyes follow the guide, for each radian that they lag. */
const GUIDED_TURN_RATE = 6;
const LONGEST_FRAME_SECONDS = 0.25;

/** One walk. It asks the library for each step, and draws frames only while something moves. */
export class Game {
  private readonly hud: Hud;
  private readonly minimap: Minimap;
  private body: Body;
  private isGuided = false;
  private isAwake = false;
  private isOver = false;
  /** Whether something has changed since the frame in hand began. */
  private isStale = false;

  constructor(
    private readonly stage: Stage,
    private readonly steering: Steering,
    private readonly runner: Runner,
    sheet: Sheet,
    { scenery, body }: { scenery: Scenery; body: Body },
  ) {
    const looks = sheet.keyLooks();
    this.hud = new Hud(scenery, looks);
    this.minimap = new Minimap(sheet, scenery);
    this.body = { ...body, towards: undefined };
    steering.gaze = { yaw: bearing(body.feet, body.towards) ?? 0, pitch: 0 };
    stage.build(scenery, looks);
    this.wake();
  }

  toggleGuide(): void {
    this.isGuided = !this.isGuided;
    this.wake();
  }

  wake(): void {
    this.isStale = true;
    if (!this.isAwake) void this.run();
  }

  end(): void {
    this.isOver = true;
  }

  private async run(): Promise<void> {
    this.isAwake = true;
    for (let last = performance.now(); this.isStale;) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      this.isStale = false;
      await this.frame(Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS));
      last = now;
    }
    this.isAwake = false;
  }

  private async frame(seconds: number): Promise<void> {
    const isMoving = this.steering.isSteering || this.isGuided || this.body.towards !== undefined;
    if (isMoving && !this.isOver) await this.step(seconds);
    if (this.isOver) return;
    const isAnimating = this.stage.draw(this.body, this.steering.gaze, seconds);
    this.minimap.show(this.body, this.steering.gaze);
    this.hud.showGuide(this.isGuided);
    this.isStale ||= isMoving || isAnimating;
  }

  private async step(seconds: number): Promise<void> {
    const { steering } = this;
    const reach = METRES_A_SECOND * seconds;
    if (steering.isSteering) this.isGuided = false;
    const { isGuided } = this;
    const outcome = await this.runner.run("step", {
      ...steering.advance(seconds, reach),
      reach,
      isGuided,
    });
    if (!outcome || this.isOver) return;
    if ("failure" in outcome) {
      this.hud.say(outcome.failure);
      this.end();
      return;
    }
    const step = (this.body = outcome.value);
    if (isGuided && !step.isGuided) this.isGuided = false;
    const yaw = isGuided ? bearing(step.feet, step.towards) : undefined;
    if (yaw !== undefined) steering.turnTowards(yaw, 1 - Math.exp(-GUIDED_TURN_RATE * seconds));
    for (const happening of step.news)
      for (const follower of [this.stage, this.hud, this.minimap]) follower.follow(happening);
  }
}

/** The yaw that looks from one point at another, unless that is straight above or below. */
function bearing(from: SmzVec3, to?: SmzVec3): number | undefined {
  if (!to || Math.hypot(to.x - from.x, to.z - from.z) < 0.01) return undefined;
  return Math.atan2(from.x - to.x, from.z - to.z);
}
