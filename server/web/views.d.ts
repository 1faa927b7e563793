// The JSON that the module in `client/web` gives the scripts. The Rust types of the same names explain the fields.

type Team = "red" | "blue" | "green" | "yellow";
type Tone = "plain" | "muted" | "accent" | "good" | "bad" | "gold" | "silver" | "bronze" | Team;
type Shape = "disc" | "square" | "triangle" | "diamond" | "star" | "cross" | "wedge" | "ring";
type Direction = "up" | "down" | "left" | "right";
type Label = { text: string; tone: Tone };
type Badge = { colour: number; shape: Shape; team: Team | null };

type Intent = string | Record<string, unknown>;
type Offer = { intent: Intent; label: string; is_primary: boolean; is_enabled: boolean };
type Question = { title: string; consequence: string; yes: string; typed: string | null; problem: string | null };
type EmoteBar = { offers: [Offer, name: string][]; heard: string[] };

type Options = [value: number, label: string][];
type Row = {
  id: unknown;
  label: string;
  value: number;
  control: { buttons?: Options; list?: Options; number?: [least: number, most: number] };
};
type SettingsForm = {
  mode: Row;
  size: Row;
  class: Row | null;
  own_maze: string | null;
  recipe: Row[];
  seed: { text: string; is_set: boolean; problem: string | null } | null;
  more: Row[];
};
type Summary = { title: string; explanation: string; rule: string; board: Label; details: [string, string][] };
type Member = {
  id: number;
  badge: Badge | null;
  name: Label;
  is_you: boolean;
  presence: ["away" | "watching" | "ready" | "not_ready" | "left" | "removed", Label] | null;
  offers: Offer[];
};
type LobbyView = {
  title: string;
  code: string | null;
  headcount: string;
  teams: Label[];
  members: Member[];
  members_hint: string | null;
  switches: [Offer, isOn: boolean][];
  summary: Summary;
  form: SettingsForm | null;
  bot: Row[] | null;
  waiting: string | null;
};

type Line = { look: number; badge: Badge; place: Label; name: Label; detail: Label; marked: boolean };
type RaceView = {
  title: string;
  clock: { face: "countdown" | "go" | "running" | "finished"; text: string };
  figures: [string, Label][];
  place: string | null;
  teams: Label[];
  advice: string | null;
  standings: Line[];
  directions: "steer" | "move_cursor" | "follow" | "unused";
};

type OwnResult = {
  headline: Label;
  has_finished: boolean;
  medal: "gold" | "silver" | "bronze" | null;
  facts: string | null;
  save: Label | null;
  notes: string[];
  debrief: string | null;
};
type ResultRow = {
  id: number;
  place: Label;
  badge: Badge;
  name: string;
  time: Label;
  steps: number;
  gained: Label | null;
  ready: Label | null;
  is_you: boolean;
};
type ScoreRow = {
  place: number;
  place_label: Label;
  badge: Badge | null;
  name: Label;
  points: number;
  is_you: boolean;
};
type Scoreboard = {
  heading: string;
  podium: ScoreRow[];
  scaling: string | null;
  cup: ScoreRow[];
  cup_is_over: boolean;
};
type AwardRow = { title: string; badge: Badge; name: string; detail: string };
type ResultsView = {
  title: string;
  seed: string | null;
  own: OwnResult | null;
  rows: ResultRow[];
  scoreboard: Scoreboard | null;
  awards: AwardRow[];
  next_round: string | null;
  waiting: string | null;
  course: string | null;
  boards: string[];
};

type RoomView = {
  code: string | null;
  you: number | null;
  is_solo: boolean;
  warning: string | null;
  ping: string | null;
  ending: { text: string; way_on: "nothing" | "try_again" | "take_seat_back" | "watch" } | null;
  question: Question | null;
  offers: Offer[];
  emotes: EmoteBar | null;
  has_sheet: boolean;
  moderates: boolean;
  lobby: LobbyView | null;
  race: RaceView | null;
  results: ResultsView | null;
  replay: string | null;
};
type ReplayView = {
  clock: string;
  share: number;
  toggle: string;
  speed: number;
  standings: Line[];
  ghost: number | null;
};

type Person = { name: string; key: string };
/** `watcher` is the key that was there only to watch. */
type Visit = { room: string; at: number; watcher?: string; isBarred?: boolean };
type KeptSeat = { room: string; seat: string; watch: boolean; solo: boolean };
type Way =
  | { join: { room: string; watch: boolean } }
  | { resume: KeptSeat }
  | { onlook: string }
  | { host: { watch: boolean } }
  | { solo: unknown }
  | { ghost: { replay: string; run: number; maze: unknown } };
type Note = [start: number, length: number, pitch: number];
type Output =
  | { type: "connect" | "send" | "warn" | "barred"; value: string }
  | { type: "send_binary"; value: number[] }
  | { type: "disconnect" | "celebrate" | "leave" }
  | { type: "play"; value: Note[] }
  | { type: "closed"; value: { room: string; marks: string | null } }
  | { type: "keep_seat"; value: KeptSeat }
  | { type: "fetch_replay"; value: { race: string; delays: number[] } };

type Pos = { x: number; y: number };
type Box = { min: Pos; max: Pos };
type Tile = [x: number, y: number];
type Camera = { origin: Pos; tile: number; visible: [left: number, top: number, right: number, bottom: number] };
type Token = [badge: Badge, role: "hero" | "rival" | "faint", centre: Pos, hasKey: boolean, name: string | null];
type Trail = [badge: Badge, width: number, points: [x: number, y: number, percent: number][]];
type Minimap = { camera: Camera; view: Box; goals: Pos[]; racers: [Badge, Box][] };
type FramePicture = {
  revision: number;
  camera: Camera;
  sight: Box | null;
  goals: Box[];
  walls: [square: Box, owner: Badge | null, freshness: number][];
  cursor: Box | null;
  compass: [points: Pos[], width: number] | null;
  trails: Trail[];
  tokens: Token[];
  token_size: number;
  minimap: Minimap | null;
};
type RoutesPicture = {
  camera: Camera;
  routes: { badge: Badge; points: Tile[]; shift: number; width: number }[];
  walls: { at: Tile; owner: Badge | null }[];
  setback: Tile | null;
};

type Pen = CanvasRenderingContext2D;
