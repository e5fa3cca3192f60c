// The things that stand in a level: doors, keys and the goal.

import {
  AdditiveBlending,
  BoxGeometry,
  CircleGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  OctahedronGeometry,
  Sprite,
  SpriteMaterial,
  TorusGeometry,
  Vector3,
  type BufferGeometry,
} from "three";
import { SMZ_DOOR_SECRET, type SmzDoorPlace, type SmzVec3 } from "../../generated/seeded_maze";
import type { KeyLook } from "../views/sheet";
import type { Scenery } from "../worker/scenery";
import type { Materials } from "./materials";
import { plate } from "./textures";

const HOVER_HEIGHT = 1.2;
const PLATE_HEIGHT = 1.4;
const BAND_HEIGHTS = [0.5, 1.95];
/** Keeps a lock's colour true in the torchlight. */
const LOCK_GLOW = 0.3;
const GOAL_COLOUR = "#ffc247";

export function door(
  materials: Materials,
  { door, place, surfaces }: Scenery["doors"][0],
  lock?: KeyLook,
): Group {
  const paint = lock && materials.painted(lock.colour, LOCK_GLOW);
  const leaf = new Group().add(...surfaces.map((surface) => materials.meshOf(surface, paint)));
  if (door.kind !== SMZ_DOOR_SECRET) leaf.add(...BAND_HEIGHTS.map((up) => band(place, up)));
  if (!lock) return leaf;

  const material = new MeshLambertMaterial({ map: plate(lock.letter) });
  const thickness = Math.min(place.bounds.size.x, place.bounds.size.z);
  for (const side of [-1, 1]) {
    const outwards = new Vector3().copy(place.facing).multiplyScalar(side);
    const sign = new Mesh(new CircleGeometry(0.24, 32), material);
    sign.lookAt(outwards);
    sign.position.copy(place.position).addScaledVector(outwards, thickness / 2 + 0.01);
    sign.position.y += PLATE_HEIGHT;
    leaf.add(sign);
  }
  return leaf;
}

/** A strap of iron across a door. */
function band({ position, bounds: { size } }: SmzDoorPlace, height: number): Mesh {
  const shape = new BoxGeometry(size.x + 0.03, 0.12, size.z + 0.03);
  shape.translate(position.x, position.y + height, position.z);
  return new Mesh(shape, new MeshLambertMaterial({ color: "#3a3c46" }));
}

export function key(materials: Materials, position: SmzVec3, colour: string): Group {
  const shapes = [
    new TorusGeometry(0.13, 0.04, 8, 20).translate(0, 0.22, 0),
    new BoxGeometry(0.06, 0.46, 0.06).translate(0, -0.12, 0),
    new BoxGeometry(0.14, 0.06, 0.05).translate(0.09, -0.31, 0),
    new BoxGeometry(0.11, 0.06, 0.05).translate(0.07, -0.19, 0),
  ];
  return glowing(
    materials,
    shapes.map((shape) => shape.rotateZ(0.5)),
    position,
    colour,
  );
}

export function goal(materials: Materials, position: SmzVec3): Group {
  return glowing(
    materials,
    [new OctahedronGeometry(0.28).scale(1, 1.5, 1).rotateY(0.5)],
    position,
    GOAL_COLOUR,
  );
}

function glowing(
  materials: Materials,
  shapes: BufferGeometry[],
  at: SmzVec3,
  color: string,
): Group {
  const material = new MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.7 });
  const halo = new Sprite(
    new SpriteMaterial({
      color,
      map: materials.glow,
      blending: AdditiveBlending,
      depthWrite: false,
      fog: false,
    }),
  );
  halo.scale.setScalar(2);
  const thing = new Group().add(halo, ...shapes.map((shape) => new Mesh(shape, material)));
  thing.position.set(at.x, at.y + HOVER_HEIGHT, at.z);
  return thing;
}
