// Written by `python -m tests.clients.js_types` from /protocol.schema.json. Do not edit it.
export type Frame = Request | Message;
export type Request =
  | Hello
  | Rename
  | Pair
  | Save
  | GetDocuments
  | Query
  | Call
  | ListRooms
  | Look
  | Create
  | Join
  | Ready
  | Watch
  | Resume
  | GetHistory
  | Leave
  | Answer
  | Cancel
  | Concede
  | Command;
export type Message =
  | Welcome
  | RoomList
  | History
  | Ok
  | Value
  | Error
  | Presence
  | Left
  | FeatureState
  | FeaturePatch
  | News
  | Snapshot
  | Update;
export type Prompt = Pick | Distribute | Order | Number | Text;
/**
 * Why a request was refused. A code keeps its meaning from release to release.
 */
export type Code =
  | "fault"
  | "finished"
  | "forbidden"
  | "full"
  | "illegal"
  | "late"
  | "limited"
  | "malformed"
  | "not_found"
  | "out_of_turn"
  | "password"
  | "unauthorized"
  | "unavailable"
  | "unsupported";

/**
 * Start a guest session under `name`, or continue the one that `token` belongs to.
 *
 * With `feature_patches`, a change to a large feature state may come as a `feature_patch`.
 */
export interface Hello {
  type: "hello";
  id?: number;
  protocol: number;
  name?: string;
  token?: string;
  password?: string;
  feature_patches?: boolean;
}
/**
 * Change your name. A match that has begun keeps the old one.
 */
export interface Rename {
  type: "rename";
  id?: number;
  name: string;
}
/**
 * Get a short-lived code that another device can use once, as its `hello.token`.
 */
export interface Pair {
  type: "pair";
  id?: number;
}
/**
 * Keep a small document for this user. Null deletes it.
 */
export interface Save {
  type: "save";
  id?: number;
  key: string;
  value: any;
  expected?: any;
}
/**
 * Get your documents whose keys begin with `prefix`.
 */
export interface GetDocuments {
  type: "documents";
  id?: number;
  prefix?: string;
}
/**
 * Ask a game something, such as whether a deck is legal. Give its name, or a room that you follow.
 */
export interface Query {
  type: "query";
  id?: number;
  game?: string;
  room?: string;
  name: string;
  arguments?: {
    [k: string]: any;
  };
}
/**
 * Use a plugin's feature in a room that you follow, or with no `room`, one of its lobby calls.
 */
export interface Call {
  type: "call";
  id?: number;
  room?: string;
  name: string;
  arguments?: {
    [k: string]: any;
  };
}
/**
 * A page of the public rooms, or of those where you have a seat, newest first.
 */
export interface ListRooms {
  type: "list";
  id?: number;
  game?: string;
  status?: ("closed" | "finished" | "playing" | "waiting") | ("closed" | "finished" | "playing" | "waiting")[];
  mine?: boolean;
  before?: number;
  limit?: number;
}
/**
 * Get a room's description without entering it.
 */
export interface Look {
  type: "look";
  id?: number;
  room: string;
  code?: string;
}
/**
 * Open a room and take a seat in it, bringing `entry`.
 */
export interface Create {
  type: "create";
  id?: number;
  game: string;
  entry?: any;
  options?: {
    [k: string]: any;
  };
  table?: {
    [k: string]: any;
  };
  seats?: number;
  bots?: BotSeat[];
  private?: boolean;
}
/**
 * A seat for one of the game's bots, and what it brings.
 */
export interface BotSeat {
  name: string;
  entry?: any;
}
/**
 * Take a seat, bringing `entry`, or return to the one that you have.
 */
export interface Join {
  type: "join";
  id?: number;
  room: string;
  entry?: any;
  code?: string;
}
/**
 * Agree to start. `randomness` is mixed into the seeds that the server has committed to.
 */
export interface Ready {
  type: "ready";
  id?: number;
  room: string;
  randomness?: string;
}
/**
 * Follow the public view: from a snapshot, or from after update `seq`.
 */
export interface Watch {
  type: "watch";
  id?: number;
  room: string;
  code?: string;
  seq?: number;
}
/**
 * Return to your seat: from a snapshot, or from after update `seq`.
 */
export interface Resume {
  type: "resume";
  id?: number;
  room: string;
  seq?: number;
}
/**
 * A page of the stored updates of the view that you follow.
 */
export interface GetHistory {
  type: "history";
  id?: number;
  room: string;
  after?: number;
  limit?: number;
}
/**
 * Stop following a room. Before its game has begun, this gives up your seat too.
 */
export interface Leave {
  type: "leave";
  id?: number;
  room: string;
}
/**
 * Answer your open prompt.
 */
export interface Answer {
  type: "answer";
  id?: number;
  room: string;
  prompt: number;
  confirm?: boolean;
  answer: any;
}
/**
 * Take back the action that a `cancellable` prompt belongs to.
 */
export interface Cancel {
  type: "cancel";
  id?: number;
  room: string;
  prompt: number;
  confirm?: boolean;
}
/**
 * Give up your seat for good.
 */
export interface Concede {
  type: "concede";
  id?: number;
  room: string;
}
/**
 * Send one of the game's commands.
 */
export interface Command {
  type: "command";
  id?: number;
  room: string;
  name: string;
  arguments?: {
    [k: string]: any;
  };
}
/**
 * The reply to `hello`. Keep `token`, and keep it secret.
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  user: string;
  name: string;
  token: string;
  games: GameInfo[];
  public_url?: string;
  roles?: string[];
  badge?: string;
  id?: number;
}
/**
 * `view` is the path of its browser module. `features` are those that its tables may use.
 */
export interface GameInfo {
  name: string;
  title: string;
  min_seats: number;
  max_seats: number;
  drop_in: boolean;
  bots: string[];
  view?: string;
  queries?: string[];
  features?: string[];
}
/**
 * `next` is the `before` of the following page, if there is one.
 */
export interface RoomList {
  type: "rooms";
  rooms: RoomInfo[];
  next?: number;
  id?: number;
}
/**
 * `players` is in seat order. `parked` says why the room cannot be played at present.
 *
 * `failed` names the features that were switched off in this room because their code failed. While a game is
 * played, `edition` names its printed data.
 */
export interface RoomInfo {
  room: string;
  game: string;
  status: "closed" | "finished" | "playing" | "waiting";
  seats: number;
  players: Player[];
  options: {
    [k: string]: any;
  };
  private: boolean;
  commitments: string[];
  created: number;
  table?: {
    [k: string]: any;
  };
  parked?: string;
  result?: Result;
  failed?: string[];
  edition?: string;
  seat_for?: string;
  paused?: string;
}
/**
 * Who holds a seat. `badge` is a word to show beside the name, such as "guest".
 */
export interface Player {
  name: string;
  ready: boolean;
  bot?: boolean;
  gone?: boolean;
  staked?: boolean;
  badge?: string;
}
/**
 * How a game ended. No winners means no result. A trivial end is one that was hardly played.
 */
export interface Result {
  winners: number[];
  reason: string;
  trivial?: boolean;
}
/**
 * A finished room's first page has the `printed` data that its updates were played with.
 */
export interface History {
  type: "history";
  room: string;
  updates: Update[];
  printed?: {
    [k: string]: any;
  };
  id?: number;
}
/**
 * `prompt` and `waiting` replace the earlier ones. `answered` acknowledges this seat's answer or cancel.
 *
 * `rolls` has the counter, range and result of each public roll.
 */
export interface Update {
  type: "update";
  room: string;
  seq: number;
  ops: Op[];
  events: {
    [k: string]: any;
  }[];
  waiting: number[];
  prompt?: Prompt;
  answered?: number;
  result?: Result;
  rolls?: [number, number, number][];
}
/**
 * One operation of a patch.
 */
export interface Op {
  op: "add" | "remove" | "replace";
  path: string;
  value?: any;
}
/**
 * Pick `min` to `max` different options. The answer is a list of positions.
 */
export interface Pick {
  kind: "pick";
  seat: number;
  text: string;
  id?: number;
  source?: Source;
  purpose?: string;
  amount?: number;
  cancellable?: boolean;
  options: Option[];
  min: number;
  max: number;
  default: number[];
  groups?: "different" | "same";
  min_weight?: number;
  max_weight?: number;
}
/**
 * The card or rule behind a prompt or a queue entry.
 */
export interface Source {
  ability?: string;
  code?: string;
  name: string;
  object?: string;
}
/**
 * One thing to pick, order or give to. Answers name options by their position, from 0.
 */
export interface Option {
  code?: string;
  detail?: string;
  group?: string;
  kind?: string;
  label: string;
  max?: number;
  min?: number;
  object?: string;
  passive?: boolean;
  weight?: number;
}
/**
 * Share out `total`, within each option's `min` and `max`. The answer is one number an option.
 */
export interface Distribute {
  kind: "distribute";
  seat: number;
  text: string;
  id?: number;
  source?: Source;
  purpose?: string;
  amount?: number;
  cancellable?: boolean;
  options: Option[];
  total: number;
  default: number[];
}
/**
 * Put all the options in order. The answer is every position once, the first first.
 */
export interface Order {
  kind: "order";
  seat: number;
  text: string;
  id?: number;
  source?: Source;
  purpose?: string;
  amount?: number;
  cancellable?: boolean;
  options: Option[];
  default: number[];
}
/**
 * Choose a whole number from `min` to `max`.
 */
export interface Number {
  kind: "number";
  seat: number;
  text: string;
  id?: number;
  source?: Source;
  purpose?: string;
  amount?: number;
  cancellable?: boolean;
  min: number;
  max: number;
  default: number;
}
/**
 * Type a line. `suggest` names a list in the game's catalogue that a client may complete from.
 */
export interface Text {
  kind: "text";
  seat: number;
  text: string;
  id?: number;
  source?: Source;
  purpose?: string;
  amount?: number;
  cancellable?: boolean;
  max_length: number;
  default: string;
  suggest?: string;
}
/**
 * A request about a room was carried out.
 */
export interface Ok {
  type: "ok";
  room: string;
  id?: number;
}
/**
 * What a query, a call or a request about your user gave.
 */
export interface Value {
  type: "result";
  value?: any;
  id?: number;
}
/**
 * A refusal. `message` is a sentence to show to a person.
 */
export interface Error {
  type: "error";
  code: Code;
  message: string;
  room?: string;
  id?: number;
}
/**
 * A room that you follow, sent as you enter and when it changes. Only players get `seat` and `code`.
 */
export interface Presence {
  type: "room";
  info: RoomInfo;
  seat?: number;
  code?: string;
  watch_code?: string;
}
/**
 * You no longer follow this room.
 */
export interface Left {
  type: "left";
  room: string;
}
/**
 * What you may see of one of a room's features, such as its clock. It replaces the last of that name.
 */
export interface FeatureState {
  type: "feature";
  room: string;
  name: string;
  state: any;
}
/**
 * Changes the state that you hold of that feature. It is sent only if `hello` asked for it.
 */
export interface FeaturePatch {
  type: "feature_patch";
  room: string;
  name: string;
  ops: Op[];
}
/**
 * A plugin's word of something outside any room. It is sent only after a call has asked for its topic.
 */
export interface News {
  type: "news";
  topic: string;
  value: any;
}
/**
 * The whole view as of update `seq`. It replaces all that a client holds.
 */
export interface Snapshot {
  type: "snapshot";
  room: string;
  seq: number;
  view: any;
  waiting: number[];
  prompt?: Prompt;
  result?: Result;
}
