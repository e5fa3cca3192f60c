import {
  SMZ_DOOR_PLAIN,
  SmzCellRef,
  SmzDoor,
  SmzDoorKey,
  SmzDoorTry,
} from "../../generated/seeded_maze";
import type { Pointer } from "../library/library";
import { isSameCell, type World } from "./world";

/** Keys and doors are numbered as in the level. */
export type Happening =
  | { kind: "took"; key: number }
  | { kind: "opened"; door: number; spentKey?: number }
  | { kind: "barred"; door: number }
  | { kind: "finished" };

/** The state of a game: which doors are shut, and where the keys are. */
export class Progress {
  readonly obstacles: Pointer;
  /** What has happened, until someone takes it. */
  readonly news: Happening[] = [];
  readonly held: (SmzDoorKey & { number: number })[] = [];
  /** By their numbers. */
  readonly lying: Map<number, SmzDoorKey>;
  private goals: SmzCellRef[];

  constructor(private readonly world: World) {
    const { library, grid } = world;
    const { c } = library;
    this.obstacles = library.create(c.smz_obstacles_free, c.smz_obstacles_create, grid);
    this.lying = new Map(library.items(SmzDoorKey, c.smz_grid_keys, grid).entries());
    this.goals = world.goals();
    library.items(SmzDoor, c.smz_grid_doors, grid).forEach(({ kind }, door) => {
      if (kind === SMZ_DOOR_PLAIN) library.call(c.smz_obstacles_set_door, this.obstacles, door, 1);
    });
  }

  isShut(door: number): boolean {
    return this.world.library.c.smz_obstacles_is_door_shut(this.obstacles, door) !== 0;
  }

  enter(cell: SmzCellRef): void {
    for (const [number, key] of this.lying) {
      if (!isSameCell(key.cell, cell)) continue;
      this.lying.delete(number);
      this.held.push({ ...key, number });
      this.news.push({ kind: "took", key: number });
    }
    if (this.goals.some((goal) => isSameCell(goal, cell))) {
      this.goals = [];
      this.news.push({ kind: "finished" });
    }
  }

  /** Opens a door if the library says that the player can. */
  tryDoor(door: number, from: SmzCellRef): boolean {
    const { library, grid } = this.world;
    const { c } = library;
    const player = [
      library.pointerTo(SmzCellRef, from),
      ...library.list(SmzDoorKey, this.held),
    ] as const;
    const { opens, spent_key } = library.get(
      SmzDoorTry,
      c.smz_grid_try_door,
      grid,
      door,
      ...player,
    );
    if (!opens) {
      this.news.push({ kind: "barred", door });
      return false;
    }
    const [spent] = spent_key < 0 ? [] : this.held.splice(spent_key, 1);
    library.call(c.smz_obstacles_set_door, this.obstacles, door, 0);
    this.news.push({ kind: "opened", door, spentKey: spent?.number });
    return true;
  }
}
