import {
  AdditiveBlending,
  BufferGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  PointLight,
  Points,
  PointsMaterial,
  Vector3,
  type Material,
} from "three";
import type { SmzSpot } from "../../generated/seeded_maze";
import type { Body } from "../worker/walk";
import type { Materials } from "./materials";

const LIGHTS = 6;
const COLOUR = "#ff9a45";
const INTENSITY = 9;
const REACH = 8;
/** Over these metres a torch dims, as another is about to take its light. */
const FADE = 3;
/** How far out from the wall the flame and its light are. A light that is close only grazes it. */
const OUT = { flame: 0.16, light: 0.7 };
const DRAWN = 48;

/** Torches on the library's wall mounts. The nearest are drawn, and the very nearest give light. */
export class Torches extends Group {
  private readonly lights = Array.from(
    { length: LIGHTS },
    () => new PointLight(COLOUR, 0, REACH, 1.4),
  );
  private readonly models = [
    instances(
      new CylinderGeometry(0.05, 0.025, 0.42, 6).translate(0, -0.3, 0),
      new MeshLambertMaterial({ color: "#2e2018" }),
    ),
    instances(
      new OctahedronGeometry(0.07).scale(1, 2, 1),
      new MeshBasicMaterial({ color: "#ffe2a0", toneMapped: false }),
    ),
  ];
  private readonly halos: Points;

  constructor(
    materials: Materials,
    private readonly spots: SmzSpot[],
  ) {
    super();
    const glow = {
      color: COLOUR,
      size: 1.1,
      map: materials.glow,
      blending: AdditiveBlending,
      depthWrite: false,
      fog: false,
    };
    const points = Array.from({ length: DRAWN }, () => new Vector3());
    this.halos = new Points(new BufferGeometry().setFromPoints(points), new PointsMaterial(glow));
    this.halos.frustumCulled = false;
    this.add(this.halos, ...this.models, ...this.lights);
  }

  gatherRound({ feet, layer }: Body): void {
    const nearest = this.spots
      .filter(({ cell }) => cell.layer === layer)
      .map((spot) => ({
        spot,
        distance: Math.hypot(spot.position.x - feet.x, spot.position.z - feet.z),
      }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, DRAWN);

    const flames = nearest.map(({ spot }) => outFrom(spot, OUT.flame));
    this.halos.geometry.setFromPoints(flames).setDrawRange(0, flames.length);
    for (const model of this.models) {
      flames.forEach((flame, index) => model.setMatrixAt(index, new Matrix4().setPosition(flame)));
      model.count = flames.length;
      model.instanceMatrix.needsUpdate = true;
    }

    const firstUnlit = nearest[LIGHTS]?.distance ?? Infinity;
    this.lights.forEach((light, index) => {
      const torch = nearest[index];
      light.intensity = torch
        ? INTENSITY * MathUtils.smoothstep(firstUnlit - torch.distance, 0, FADE)
        : 0;
      if (torch) light.position.copy(outFrom(torch.spot, OUT.light));
    });
  }
}

function instances(geometry: BufferGeometry, material: Material): InstancedMesh {
  return Object.assign(new InstancedMesh(geometry, material, DRAWN), { frustumCulled: false });
}

function outFrom({ position, facing }: SmzSpot, metres: number): Vector3 {
  return new Vector3().copy(facing).multiplyScalar(metres).add(position);
}
