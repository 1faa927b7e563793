// Hearing the player in a race: keys by position, swipes, the on-screen buttons, and taps on the maze.

/** @type {Record<string, Direction | undefined>} */
const KEYS = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};
const SWIPE_PIXELS = 20;
/** How much longer than wide a movement must be, so that the curl at a swipe's end is not a turn. */
const STRAIGHTNESS = 1.4;
/** A finger that has rested for this long can swipe the same way again. Otherwise it is one long swipe. */
const REST_MS = 160;

/** @typedef {(gesture: "press" | "release" | "swipe", direction: Direction) => void} Steer */

/** @param {KeyboardEvent} event */
export const directionOf = (event) => (event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.code]);

export class Steering {
  /** @type {Map<string, Direction>} What each key and button that is down holds. */
  #held = new Map();
  /** @type {{ id: number, x: number, y: number, movedAt: number, last?: Direction } | undefined} */
  #finger;
  #steer;

  /**
   * @param {Steer} steer
   * @param {(x: number, y: number) => unknown} tap At a point of the maze's canvas.
   */
  constructor(steer, tap) {
    this.#steer = steer;
    // Where the finger came down, since a phone moves a click that is only near the maze onto it.
    this.tap = (/** @type {HTMLElement} */ canvas) => {
      const { left, top } = canvas.getBoundingClientRect();
      if (this.#finger) tap(this.#finger.x - left, this.#finger.y - top);
    };
  }

  /** @type {(holder: string, direction: Direction) => void} */
  press = (holder, direction) => {
    if (this.#held.has(holder)) return;
    this.#held.set(holder, direction);
    this.#steer("press", direction);
  };

  /** @param {string} holder */
  release(holder) {
    const direction = this.#held.get(holder);
    this.#held.delete(holder);
    // An arrow and a letter can both hold one direction.
    if (direction && ![...this.#held.values()].includes(direction)) this.#steer("release", direction);
  }

  /** For when the page loses the focus, and will not hear of any release. */
  releaseAll() {
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }

  /**
   * The listeners of an on-screen button.
   * @param {Direction} direction
   */
  button(direction) {
    const release = () => this.release(direction);
    return {
      onpointerdown: () => this.press(direction, direction),
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
      // A screen reader clicks without pressing.
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && this.#steer("swipe", direction),
      oncontextmenu: () => false,
    };
  }

  /** The listeners of the surface that takes swipes. */
  surface = {
    onpointerdown: (/** @type {PointerEvent} */ { pointerId: id, clientX: x, clientY: y, timeStamp, target }) => {
      if (!(target instanceof Element && target.closest("button"))) this.#finger = { id, x, y, movedAt: timeStamp };
    },
    onpointermove: (/** @type {PointerEvent} */ event) => this.#follow(event),
  };

  /** @param {PointerEvent} event */
  #follow({ pointerId, buttons, clientX: x, clientY: y, timeStamp }) {
    const finger = this.#finger;
    if (finger?.id !== pointerId) return;
    if (buttons === 0) return void (this.#finger = undefined);
    const [across, down] = [x - finger.x, y - finger.y];
    const [long, short] = [Math.abs(across), Math.abs(down)].sort((a, b) => b - a);
    if (long < SWIPE_PIXELS || long < STRAIGHTNESS * short) return;
    const direction = Math.abs(across) === long ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    if (direction !== finger.last || timeStamp - finger.movedAt > REST_MS) this.#steer("swipe", direction);
    Object.assign(finger, { x, y, movedAt: timeStamp, last: direction });
  }
}
