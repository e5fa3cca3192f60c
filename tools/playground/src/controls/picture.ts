import { rowsOf, type Rows } from "./mask";

const MOST_CELLS_ACROSS = 64;

/**
 * A picture as a mask, by the command line's rule: a pixel is a cell, and dark on white paper is
 * rock. A large picture is first scaled down.
 */
export async function maskFromPicture(file: Blob): Promise<Rows> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MOST_CELLS_ACROSS / Math.max(picture.width, picture.height));
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));

  const paper = new OffscreenCanvas(width, height).getContext("2d");
  if (!paper) throw new Error("this browser has no canvas");
  paper.fillStyle = "white";
  paper.fillRect(0, 0, width, height);
  paper.imageSmoothingQuality = "high";
  paper.drawImage(picture, 0, 0, width, height);
  picture.close();

  const { data } = paper.getImageData(0, 0, width, height);
  return rowsOf(width, height, (x, y) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(4 * (y * width + x));
    return 299 * red + 587 * green + 114 * blue < 128_000;
  });
}
