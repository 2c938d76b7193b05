// The protocol's messages (docs/protocol.md), and the interface of a game's view module (docs/browser.md).
import type { Narration } from "/sdk/follower.js";
import type { Distribute, GameInfo, Op, Option, Pick, Result, RoomInfo, Text } from "/sdk/protocol.js";
import type { Prompt as AnyPrompt, Update as AnyUpdate } from "/sdk/protocol.js";
import type { Room } from "./room/room.js";
import type { Child } from "./core/dom.js";
import type { Choice } from "./prompts/choice.js";

export type { Child, Choice };
export type { VNode } from "./core/dom.js";

export type { GameInfo, Narration, Op, Option, Result, RoomInfo };

type Fields<Kind> = Omit<Kind, "kind" | "default">;

/** Any kind of prompt, so that a field of one kind can be read without asking which it is. */
export interface Prompt extends Partial<Fields<Pick> & Fields<Distribute> & Fields<Text>> {
  kind: AnyPrompt["kind"];
  id: number;
  text: string;
  default: any;
}

export interface Update extends Omit<AnyUpdate, "events" | "prompt"> {
  events: Narration[];
  prompt?: Prompt;
}

export interface Replay {
  info: RoomInfo;
  seat?: number | null;
  seats: number[];
  printed?: Record<string, any>;
  randomness: string[];
  secrets: (string | null)[];
  voided: [first: number, last: number][];
  updates: Update[];
}

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  enum?: any[];
  default?: any;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export interface Schemas {
  options?: Schema;
  entry?: Schema;
  commands?: Record<string, Schema>;
}

/** What the view shows at one time, whether that comes from a live room, a caster's feed or a replay. */
export interface Moment<View = any> {
  view: View;
  waiting: number[];
  result?: Result;
  log: Narration[];
}

export interface Reference<Catalogue = any> {
  catalogue: Catalogue;
  schemas: Schemas;
  query(name: string, parameters?: object): Promise<any>;
  /** Any request of the protocol. Gives its reply, or rejects with the refusal. */
  request(type: string, fields?: object): Promise<any>;
}

/** Its fields always hold the present values. */
export interface Table<View = any, Catalogue = any> extends Moment<View>, Reference<Catalogue> {
  info: RoomInfo;
  /** Undefined for a spectator. */
  seat?: number;
  /** This seat's open prompt, and its answer so far. */
  choice: Choice | null;
  /** False in a replay. */
  live: boolean;
  /** The state of each of the room's features. A replay has none. */
  features?: Record<string, any>;
  cancel(): void;
  /** False if it was refused; the reason has then been shown. */
  command(name: string, parameters?: object): Promise<boolean>;
  clock(seat: number): Child;
}

export interface GameView {
  draw(): Child;
  onEvents?(events: Narration[]): void;
  onPrompt?(choice: Choice): void;
  menu?: { label: string; act(): unknown }[];
  /** The view takes exactly the window's height, and does its own scrolling. */
  fills?: boolean;
  /** The view tells its own story, so the side panel holds only the chat. */
  ownLog?: boolean;
  /** The game has invitations of its own, so the menu offers only links to watch. */
  ownInvitation?: boolean;
  /** Types of event that the log shows as headings, and in bold. */
  headings?: string[];
  highlights?: string[];
  /** Types of event that are no part of ordinary play, and get a colour of their own. */
  notices?: string[];
  /** Whether an event is in bold although its type is not among the `highlights`. */
  opens?(event: Narration): boolean;
}

export interface SetupContext<Catalogue = any> extends Reference<Catalogue> {
  /** The table's options, when joining one that exists. */
  options?: Record<string, any>;
  bots: boolean;
}

export interface Setup {
  draw(): Child;
  /** Null while something is missing. */
  value(): { options?: object; entry?: unknown; botEntries?: unknown[] } | null;
}

/** A page beside the lobby, at `#/NAME/SUBJECT?FIELDS`. */
export interface GamePage<Catalogue = any> {
  name: string;
  /** For its tab. */
  title: string;
  /** Called again on the next connection if this one is lost first. */
  open(context: Reference<Catalogue> & { subject: string; fields: Record<string, string> }): Promise<{ draw(): Child }>;
}

export interface GameModule {
  createView(table: Table): GameView;
  createSetup?(context: SetupContext): Setup;
  /** What a player brings, such as "deck". If given, they may change it for a rematch. */
  entryName?: string;
  /** Words for a table's options, in the lobby's lists. */
  describeOptions?(options: Record<string, any>, catalogue: any): string;
  beforeMatch?(context: {
    room: string;
    rooms: RoomInfo[];
    request: Reference["request"];
  }): Promise<{ draw(): Child } | null>;
  /** Opens a dialog for the changes of the game's letter `mend`, and closes it once `submit` has resolved. */
  openMending?(
    context: { view: any; catalogue: any; info?: RoomInfo; seat?: number; changes?: object[] },
    submit: (changes: object[]) => Promise<unknown>,
  ): void;
  stylesheets?: string[];
  /** The first game that gives this heads the lobby. */
  home?: {
    pitch: string;
    picture?(catalogue: any): Child;
    guide?(catalogue: any): unknown;
    note?(catalogue: any): Child;
  };
  pages?: GamePage[];
  /** A sentence for each of the game's own reasons for a result. */
  endings?: Endings;
}

/** A sentence, or a function of the loser as the reader would name them: "You" and "Your", or "Bob" and "Bob's". */
export type Endings = Map<string, string | ((loser: { who: string; whose: string }) => string)>;

/** The parts of the client's screens that an extension may add to. */
export interface Slots {
  /** Above every screen. */
  banner(): Child;
  /** In the lobby, under the ways to start. */
  lobby(): Child;
  /** Above a table or its waiting room. `clean` is for a stream. */
  strips(room: Room, clean: boolean): Child;
  /** In a table's menu. */
  menu(room: Room): { label: string; act(): unknown }[];
  /** At the top of the dialog that the player's name opens. */
  identity(): Child;
  /** Where a code from another device is asked for, in place of the warning. */
  pairing(): Child;
  /** In place of the name on a line of a table's chat. Null hides the line. */
  speaker(room: Room, line: { user: string; name: string; badge?: string }): Child;
}

export interface Extension {
  /** At `/#/NAME/SUBJECT?FIELDS`. One has a tab while `title` gives any; a lower `order` puts it further left. */
  pages?: {
    name: string;
    title?(): string | false;
    order?: number;
    open(subject: string, fields: Record<string, string>): Screen;
  }[];
  slots?: Partial<Slots>;
  stylesheets?: string[];
}

export interface Screen {
  draw(): Child;
  close?(): void;
}
