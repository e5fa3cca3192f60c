import { SMZ_HIT_CONNECTOR, SMZ_HIT_DOOR, SmzHit, SmzVec3 } from "../../generated/seeded_maze";
import { Guide, type Waypoint } from "./guide";
import { Progress, type Happening } from "./progress";
import type { World } from "./world";

/** What the player wants of one frame: a move in metres, or to be led so far. */
export interface Intent {
  east: number;
  south: number;
  /** How far a fall or the guide may carry the player. */
  reach: number;
  isGuided: boolean;
}

export interface Body {
  feet: SmzVec3;
  layer: number;
  /** The point that the body is being carried towards, if it is. */
  towards?: SmzVec3;
}

export interface Step extends Body {
  news: Happening[];
  /** Whether the guide has further to go. */
  isGuided: boolean;
}

/** A way that is shorter than this, in metres, leads nowhere new. */
const ARRIVED = 0.01;

/** A player in a level. */
export class Walk {
  private readonly progress: Progress;
  private readonly guide: Guide;
  private feet: SmzVec3;
  /** The rest of a fall, or of the guide's errand. */
  private way: Waypoint[] = [];
  private wasGuided = false;

  constructor(private readonly world: World) {
    this.progress = new Progress(world);
    this.guide = new Guide(world, this.progress);
    this.feet = world.standingPlace(world.start());
  }

  /** Where the player stands, looking the way that the guide would go. */
  get body(): Body {
    const towards = this.guide.wayFrom(this.feet)[1]?.position;
    return { feet: this.feet, layer: this.world.cellAt(this.feet).layer, towards };
  }

  step({ east, south, reach, isGuided }: Intent): Step {
    if (this.wasGuided && !isGuided) this.way = [];
    if (isGuided && this.way.length === 0) {
      this.way = this.guide.wayFrom(this.feet);
      isGuided = this.way.some(({ position }) => distance(this.feet, position) > ARRIVED);
    }
    this.wasGuided = isGuided;

    if (this.way.length > 0) this.follow(reach);
    else this.slide({ x: this.feet.x + east, y: this.feet.y, z: this.feet.z + south });
    const cell = this.world.cellAt(this.feet);
    this.progress.enter(cell);
    return {
      feet: this.feet,
      layer: cell.layer,
      towards: this.way[0]?.position,
      news: this.progress.news.splice(0),
      isGuided,
    };
  }

  private slide(to: SmzVec3): void {
    const { world, progress } = this;
    const { library, finder } = world;
    const move = [library.pointerTo(SmzVec3, this.feet), library.pointerTo(SmzVec3, to)] as const;
    const hit = library.get(
      SmzHit,
      library.c.smz_pathfinder_slide,
      finder,
      ...move,
      progress.obstacles,
    );
    this.feet = hit.position;
    if (hit.kind === SMZ_HIT_DOOR) progress.tryDoor(hit.number, world.cellAt(this.feet));
    if (hit.kind === SMZ_HIT_CONNECTOR)
      this.way = world.wayThrough(hit.number, this.feet).map((position) => ({ position }));
  }

  private follow(reach: number): void {
    for (let next = this.way[0]; next; next = this.way[0]) {
      const gap = distance(this.feet, next.position);
      if (gap > reach) {
        this.feet = between(this.feet, next.position, reach / gap);
        return;
      }
      reach -= gap;
      this.feet = next.position;
      this.way.shift();
      if (next.door !== undefined && !this.passes(next.door)) this.way = [];
    }
  }

  private passes(door: number): boolean {
    return !this.progress.isShut(door) || this.progress.tryDoor(door, this.world.cellAt(this.feet));
  }
}

function distance(a: SmzVec3, b: SmzVec3): number {
  return Math.hypot(b.x - a.x, b.y - a.y, b.z - a.z);
}

function between(a: SmzVec3, b: SmzVec3, share: number): SmzVec3 {
  const mix = (axis: keyof SmzVec3) => a[axis] + (b[axis] - a[axis]) * share;
  return { x: mix("x"), y: mix("y"), z: mix("z") };
}
