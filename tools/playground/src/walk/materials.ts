import {
  BufferAttribute,
  BufferGeometry,
  Mesh,
  MeshLambertMaterial,
  type Material,
  type Texture,
} from "three";
import {
  SMZ_SURFACE_CEILING,
  SMZ_SURFACE_DOOR,
  SMZ_SURFACE_DOOR_FRAME,
  SMZ_SURFACE_FLOOR,
  SMZ_SURFACE_STAIR,
} from "../../generated/seeded_maze";
import type { Surface } from "../worker/scenery";
import { blocks, glow } from "./textures";

/** What outlives a level: a material for each kind of surface. */
export class Materials {
  readonly glow = glow();
  private readonly planks = blocks(12, 1, 0);
  private readonly flags = blocks(3, 3, 0);
  private readonly bricks = blocks(4, 8, 0.5);
  private readonly wall = new MeshLambertMaterial({ color: "#a6a8ab", map: this.bricks });
  private readonly byKind: Record<number, Material> = {
    [SMZ_SURFACE_FLOOR]: new MeshLambertMaterial({ color: "#7f8b9c", map: this.flags }),
    [SMZ_SURFACE_CEILING]: new MeshLambertMaterial({ color: "#7d6e62", map: this.planks }),
    [SMZ_SURFACE_STAIR]: new MeshLambertMaterial({ color: "#b8ab96", map: this.flags }),
    [SMZ_SURFACE_DOOR_FRAME]: new MeshLambertMaterial({ color: "#d6cfbf", map: this.bricks }),
    [SMZ_SURFACE_DOOR]: this.painted("#b98a58"),
  };

  owns(thing: Material | Texture): boolean {
    return [this.glow, this.planks, this.wall, ...Object.values(this.byKind)].includes(thing);
  }

  painted(color: string, emissiveIntensity = 0): Material {
    const glow = { emissive: color, emissiveMap: this.planks, emissiveIntensity };
    return new MeshLambertMaterial({ color, map: this.planks, ...glow });
  }

  /** One of the library's surfaces, as it stands. */
  meshOf(surface: Surface, material = this.byKind[surface.kind] ?? this.wall): Mesh {
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(surface.positions, 3))
      .setAttribute("normal", new BufferAttribute(surface.normals, 3))
      .setAttribute("uv", new BufferAttribute(surface.uvs, 2))
      .setIndex(new BufferAttribute(surface.indices, 1));
    return new Mesh(geometry, material);
  }
}
