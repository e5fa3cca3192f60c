import {
  ACESFilmicToneMapping,
  Color,
  Fog,
  Group,
  HemisphereLight,
  PerspectiveCamera,
  PointLight,
  Scene,
  WebGLRenderer,
  type Mesh,
  type MeshLambertMaterial,
} from "three";
import { SMZ_DOOR_ONE_WAY } from "../../generated/seeded_maze";
import type { KeyLook } from "../views/sheet";
import type { Happening } from "../worker/progress";
import type { Scenery } from "../worker/scenery";
import type { Body } from "../worker/walk";
import { lookOfLock } from "./locks";
import { Materials } from "./materials";
import * as props from "./props";
import type { Gaze } from "./steering";
import { Torches } from "./torches";

const EYE_HEIGHT = 1.6;
const SIGHT = 36;
const DARK = "#0b0e18";
const DOOR = { metresASecond: 8, lift: 3.2 };

/** Draws a level with three.js. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(72, 1, 0.1, SIGHT);
  private readonly materials = new Materials();
  private readonly level = new Group();
  private readonly rising = new Set<Group>();
  private layers: Group[] = [];
  private doors: Group[] = [];
  private keys: Group[] = [];
  private goals: Group[] = [];
  private torches?: Torches;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.scene.background = new Color(DARK);
    this.scene.fog = new Fog(DARK, 4, SIGHT);
    this.camera.rotation.order = "YXZ";
    this.camera.add(new PointLight("#f4f1ea", 1.4, 14, 0.7));
    this.scene.add(this.level, this.camera, new HemisphereLight("#8fb8f0", "#7f9cc0", 1.3));
  }

  build(scenery: Scenery, looks: KeyLook[]): void {
    const { materials } = this;
    this.clear();
    const layer = (number: number) => (this.layers[number] ??= new Group());
    for (const surface of scenery.surfaces) layer(surface.layer).add(materials.meshOf(surface));
    this.doors = scenery.doors.map((entry) => {
      const leaf = props.door(materials, entry, lookOfLock(entry.door, scenery, looks));
      leaf.visible = entry.door.kind !== SMZ_DOOR_ONE_WAY;
      layer(entry.door.cell.layer).add(leaf);
      return leaf;
    });
    this.keys = scenery.keys.map(({ position }, key) =>
      props.key(materials, position, looks[key]?.colour ?? "gold"),
    );
    this.goals = scenery.goals.map((position) => props.goal(materials, position));
    this.torches = new Torches(materials, scenery.torches);
    this.level.add(...this.layers.flat(), ...this.keys, ...this.goals, this.torches);
  }

  follow(happening: Happening): void {
    const door = happening.kind === "opened" && this.doors[happening.door];
    if (door) this.rising.add(door);
    const key = happening.kind === "took" && this.keys[happening.key];
    if (key) key.visible = false;
    if (happening.kind === "finished") for (const goal of this.goals) goal.visible = false;
  }

  /** Draws the frame that comes so long after the last, and says whether anything is still moving. */
  draw(body: Body, { yaw, pitch }: Gaze, seconds: number): boolean {
    const { feet } = body;
    for (const door of this.rising) {
      door.position.y += DOOR.metresASecond * seconds;
      door.visible = door.position.y < DOOR.lift;
      if (!door.visible) this.rising.delete(door);
    }
    this.layers.forEach((layer, number) => (layer.visible = Math.abs(number - body.layer) <= 1));
    for (const key of this.keys) key.rotation.y = yaw + 0.4;
    this.torches?.gatherRound(body);
    this.camera.position.set(feet.x, feet.y + EYE_HEIGHT, feet.z);
    this.camera.rotation.set(pitch, yaw, 0);
    this.fitCanvas();
    this.renderer.render(this.scene, this.camera);
    return this.rising.size > 0;
  }

  private fitCanvas(): void {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.max(1, Math.floor(this.canvas.clientWidth * density));
    const height = Math.max(1, Math.floor(this.canvas.clientHeight * density));
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Frees the last level's share of the graphics card. */
  private clear(): void {
    this.level.traverse((object) => {
      const { geometry, material } = object as Partial<Mesh<Mesh["geometry"], MeshLambertMaterial>>;
      geometry?.dispose();
      if (material && !this.materials.owns(material)) {
        if (material.map && !this.materials.owns(material.map)) material.map.dispose();
        material.dispose();
      }
    });
    this.level.clear();
    this.rising.clear();
    this.layers = [];
  }
}
