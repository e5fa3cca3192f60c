import { SMZ_DOOR_LOCKED, type SmzDoor } from "../../generated/seeded_maze";
import type { KeyLook } from "../views/sheet";
import type { Scenery } from "../worker/scenery";

/** A lock has the colour and the letter of its key, as on the plan. Other doors have none. */
export function lookOfLock(
  door: SmzDoor,
  { keys }: Scenery,
  looks: KeyLook[],
): KeyLook | undefined {
  if (door.kind !== SMZ_DOOR_LOCKED) return undefined;
  return looks[keys.findIndex(({ id }) => id === door.key)];
}
