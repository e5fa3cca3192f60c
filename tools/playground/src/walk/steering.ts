/** In radians. A yaw of 0 looks north, and a positive one turns left. */
export interface Gaze {
  yaw: number;
  pitch: number;
}

type Action = "forward" | "back" | "left" | "right" | "turnLeft" | "turnRight";

/** By place on the keyboard, so that it suits any layout. */
const KEYS: Record<string, Action> = {
  KeyW: "forward",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "turnLeft",
  ArrowRight: "turnRight",
};
const RADIANS_A_SECOND = 2.4;
const RADIANS_A_PIXEL = 0.005;
const STEEPEST_PITCH = 1.2;

/** Turns keys, drags and the buttons for touch into a gaze and a move. */
export class Steering {
  gaze: Gaze = { yaw: 0, pitch: 0 };
  private readonly held = new Set<Action>();

  constructor(canvas: HTMLCanvasElement, onInput: () => void) {
    const hold = (action: Action | undefined, event: Event, isDown: boolean) => {
      if (!action) return;
      event.preventDefault();
      if (isDown) this.held.add(action);
      else this.held.delete(action);
      onInput();
    };
    canvas.onkeydown = (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey) hold(KEYS[event.code], event, true);
    };
    canvas.onkeyup = (event) => hold(KEYS[event.code], event, false);
    canvas.onblur = () => this.held.clear();

    for (const pad of document.querySelectorAll<HTMLElement>("[data-action]")) {
      const action = pad.dataset.action as Action;
      pad.onpointerdown = (event) => hold(action, event, true);
      pad.onpointerup = pad.onpointerleave = (event) => hold(action, event, false);
      pad.oncontextmenu = (event) => event.preventDefault();
    }

    canvas.onpointerdown = ({ pointerId }) => canvas.setPointerCapture(pointerId);
    canvas.onpointermove = ({ pointerId, movementX, movementY }) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      const pitch = this.gaze.pitch - movementY * RADIANS_A_PIXEL;
      this.gaze.pitch = Math.max(-STEEPEST_PITCH, Math.min(pitch, STEEPEST_PITCH));
      this.gaze.yaw -= movementX * RADIANS_A_PIXEL;
      onInput();
    };
  }

  get isSteering(): boolean {
    return this.held.size > 0;
  }

  /** Turns for so long, and gives the move of this length that the player wants. */
  advance(seconds: number, metres: number): { east: number; south: number } {
    const axis = (more: Action, less: Action) => +this.held.has(more) - +this.held.has(less);
    this.gaze.yaw += axis("turnLeft", "turnRight") * RADIANS_A_SECOND * seconds;
    const [ahead, right] = [axis("forward", "back"), axis("right", "left")];
    const [sin, cos] = [Math.sin(this.gaze.yaw), Math.cos(this.gaze.yaw)];
    const scale = metres / Math.max(1, Math.hypot(ahead, right));
    return {
      east: (right * cos - ahead * sin) * scale,
      south: (-right * sin - ahead * cos) * scale,
    };
  }

  /** Turns a share of the shorter way to a yaw, and as much towards the level. */
  turnTowards(yaw: number, share: number): void {
    const lag = yaw - this.gaze.yaw;
    this.gaze.yaw += Math.atan2(Math.sin(lag), Math.cos(lag)) * share;
    this.gaze.pitch *= 1 - share;
  }
}
