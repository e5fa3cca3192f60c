import {
  SMZ_PATH_MARK_DOOR,
  SMZ_WALK_EVENT_KEY,
  SmzCellRef,
  SmzPathMark,
  SmzVec3,
  SmzWalkEvent,
} from "../../generated/seeded_maze";
import { uint32_t } from "../library/c-types";
import { attempt, NULL, Refused, type Pointer } from "../library/library";
import type { Progress } from "./progress";
import type { World } from "./world";

export interface Waypoint {
  position: SmzVec3;
  /** The door that lies just ahead. */
  door?: number;
}

/** In metres. A guide that brushed the walls would show little else. */
const ELBOW_ROOM = 0.75;

/** Leads through the library's walkthrough, one errand at a time. */
export class Guide {
  private readonly finder: Pointer;
  private readonly query: Pointer;
  private readonly keys: number[];
  private readonly goal?: SmzCellRef;

  constructor(
    private readonly world: World,
    private readonly progress: Progress,
  ) {
    const { library, grid } = world;
    const { c } = library;
    const walkthrough = library.create(c.smz_walkthrough_free, c.smz_walkthrough_find, grid, NULL);
    const roomy = attempt(() => world.buildFinder(ELBOW_ROOM));
    this.finder = roomy instanceof Refused ? world.finder : roomy;
    this.query = library.create(c.smz_path_query_free, c.smz_path_query_create, this.finder);
    this.goal = library.items(SmzCellRef, c.smz_walkthrough_cells, walkthrough).at(-1);
    this.keys = library
      .items(SmzWalkEvent, c.smz_walkthrough_events, walkthrough)
      .filter(({ kind }) => kind === SMZ_WALK_EVENT_KEY)
      .map(({ number }) => number);
  }

  /**
   * The way to the walkthrough's next key, or else to its goal. A player who has spent a small key
   * on a side door may need one that the walkthrough leaves.
   */
  wayFrom(feet: SmzVec3): Waypoint[] {
    const { lying } = this.progress;
    const keys = this.keys.map((key) => lying.get(key)?.cell);
    for (const cell of [...keys, this.goal, ...Array.from(lying.values(), ({ cell }) => cell)]) {
      const way = cell && attempt(() => this.way(feet, this.world.standingPlace(cell)));
      if (way && !(way instanceof Refused)) return way;
    }
    return [];
  }

  private way(from: SmzVec3, to: SmzVec3): Waypoint[] {
    const { finder, query, progress } = this;
    const { library } = this.world;
    const { c } = library;
    const ids = progress.held.map(({ id }) => id);
    const ends = [library.pointerTo(SmzVec3, from), library.pointerTo(SmzVec3, to)] as const;
    library.call(c.smz_path_query_set_keys, query, ...library.list(uint32_t, ids));
    library.call(c.smz_path_query_find_points, query, finder, ...ends, progress.obstacles);
    const marks = library.items(SmzPathMark, c.smz_path_query_marks, query);
    return library.items(SmzVec3, c.smz_path_query_points, query).map((position, index) => {
      const mark = marks[index];
      return { position, door: mark?.kind === SMZ_PATH_MARK_DOOR ? mark.number : undefined };
    });
  }
}
