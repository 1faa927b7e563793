// The scripts' own types. The module's types are in `generated/views.d.ts`.

type Person = { name: string; key: string };
/** `watcher` is the key that was there only to watch. */
type Visit = { room: string; at: number; watcher?: string; isBarred?: boolean };
type Direction = "up" | "down" | "left" | "right";
