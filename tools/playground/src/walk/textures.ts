// The walk's art, drawn when it is first needed.

import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from "three";

const SIDE = 512;

function drawn(side: number, draw: (context: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  if (context) draw(context);
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

/** Grey blocks with bevelled edges, to be tinted. Every other row is shifted by a share of a block. */
export function blocks(columns: number, rows: number, shift: number): Texture {
  const [width, height, joint, bevel] = [SIDE / columns, SIDE / rows, 2, 3];
  return drawn(SIDE, (context) => {
    const fill = (lightness: number, x: number, y: number, inset: number) => {
      context.fillStyle = `hsl(0 0% ${lightness}%)`;
      context.beginPath();
      context.roundRect(
        x + joint,
        y + joint,
        width - 2 * joint - inset,
        height - 2 * joint - inset,
        5,
      );
      context.fill();
    };
    context.fillStyle = "#6a6a6a";
    context.fillRect(0, 0, SIDE, SIDE);
    for (let row = 0; row < rows; row++) {
      for (let column = -1; column < columns; column++) {
        const [x, y] = [(column + (row % 2) * shift) * width, row * height];
        const lightness = 70 + 18 * noise(row * columns + ((column + columns) % columns));
        fill(lightness - 16, x, y, 0);
        fill(lightness + 9, x, y, bevel);
        fill(lightness, x + bevel, y + bevel, 2 * bevel);
      }
    }
  });
}

/** A soft spot of light. */
export function glow(): Texture {
  return drawn(64, (context) => {
    const gradient = context.createRadialGradient(32, 32, 0, 32, 32, 32);
    gradient.addColorStop(0, "#fff");
    gradient.addColorStop(0.2, "#888");
    gradient.addColorStop(0.5, "#2a2a2a");
    gradient.addColorStop(1, "#000");
    context.fillStyle = gradient;
    context.fillRect(0, 0, 64, 64);
  });
}

/** A lock's letter on a plate. */
export function plate(letter: string): Texture {
  return drawn(128, (context) => {
    context.fillStyle = "#f4e8cb";
    context.fillRect(0, 0, 128, 128);
    Object.assign(context, {
      fillStyle: "#27313f",
      font: "bold 84px sans-serif",
      textAlign: "center",
    });
    context.fillText(letter, 64, 94);
  });
}

/** From 0 to 1, and always the same for a number. */
function noise(number: number): number {
  return Math.abs(Math.sin(number * 12.9898 + 1) * 43758.5453) % 1;
}
