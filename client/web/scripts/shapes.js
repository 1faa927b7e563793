// Reads the module's pictures, which are lists of shapes packed as numbers. `src/canvas.rs` has the format.

/**
 * Whatever can draw shapes. Each is in the colour of the last `style`, and is filled unless that gave an outline.
 * @typedef {object} Pen
 * @property {(colour: string, opacity: number, outline: number) => void} style
 * @property {(x: number, y: number, width: number, height: number, corner: number) => void} rect
 * @property {(x: number, y: number, radius: number) => void} circle
 * @property {(points: Float32Array) => void} path Its x and y in turn.
 * @property {(x: number, y: number, size: number, text: string, plate: string, plateOpacity: number) => void} [text]
 * @property {(x: number, y: number, width: number, height: number, content: Float32Array) => void} [layer]
 *   Without content, it is as it was in the last picture.
 */

const [RECT, CIRCLE, PATH, TEXT, LAYER] = [0, 1, 2, 3, 4];
const HEADER_LENGTH = 5;

/** @type {Map<number, string>} The palette is small, so each colour is spelt once. */
const colours = new Map();

/** @param {number} rgb */
function colourOf(rgb) {
  if (!colours.has(rgb)) colours.set(rgb, `#${rgb.toString(16).padStart(6, "0")}`);
  return /** @type {string} */ (colours.get(rgb));
}

/** @type {(numbers: Float32Array, pen: Pen) => void} */
export function drawShapes(numbers, pen) {
  for (let start = 0, end; start < numbers.length; start = end) {
    const [kind, at] = [numbers[start], start + HEADER_LENGTH];
    end = at + numbers[start + 1];
    pen.style(colourOf(numbers[start + 2]), numbers[start + 3], numbers[start + 4]);
    const [x, y] = [numbers[at], numbers[at + 1]];
    if (kind === RECT) {
      pen.rect(x, y, numbers[at + 2], numbers[at + 3], numbers[at + 4]);
    } else if (kind === CIRCLE) {
      pen.circle(x, y, numbers[at + 2]);
    } else if (kind === PATH) {
      pen.path(numbers.subarray(at, end));
    } else if (kind === TEXT) {
      const text = String.fromCodePoint(...numbers.subarray(at + 5, end));
      pen.text?.(x, y, numbers[at + 2], text, colourOf(numbers[at + 3]), numbers[at + 4]);
    } else if (kind === LAYER) {
      pen.layer?.(x, y, numbers[at + 2], numbers[at + 3], numbers.subarray(at + 4, end));
    }
  }
}
