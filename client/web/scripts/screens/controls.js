// What a screen can do to the room that it shows.

/**
 * @typedef {object} Controls
 * @property {(intent: Intent) => void} act
 * @property {() => void} redraw After the screen has changed some state of its own.
 * @property {(text: string) => void} tell Shows a passing message.
 */

export {};
