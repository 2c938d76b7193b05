// Written by `python -m tests.clients.js_types` from /games/duel/schemas.json. Do not edit it.
export type Shown = DuelView | DuelNarration;

/**
 * All that one audience sees. Collections are keyed by id.
 */
export interface DuelView {
  cards: {
    [k: string]: CardView;
  };
  dice: {
    [k: string]: DieView;
  };
  lasting: LastingView[];
  players: {
    [k: string]: PlayerView;
  };
  queue: QueueView;
  revealed: SeenCard[];
  secrets: {
    [k: string]: Secrets;
  };
  status: Status;
}
/**
 * A public card. Its printed data is in the catalogue, under `code`.
 */
export interface CardView {
  code: string;
  colors?: string[];
  controller?: number;
  damage?: number;
  defeated?: boolean;
  exhausted?: boolean;
  health?: number;
  host?: string;
  keywords?: string[];
  links?: {
    [k: string]: string;
  };
  notes?: string[];
  numbers?: {
    [k: string]: number;
  };
  owner: number;
  playable_for?: number;
  power_used?: boolean;
  powers_used?: string[];
  shields?: number;
  tokens?: {
    [k: string]: number;
  };
  twin?: string;
  type?: string;
  zone: "aside" | "discard" | "play" | "queue";
}
/**
 * A die on the card `card` or, if it has a `pool`, in that seat's pool showing side number `up`.
 */
export interface DieView {
  card?: string;
  code: string;
  cost?: number;
  modifier?: boolean;
  pool?: number;
  symbol?: string;
  toll?: Toll;
  up?: number;
  value?: number;
}
/**
 * A die's cost other than resources. The catalogue's `die_costs` names each `kind`.
 */
export interface Toll {
  amount: number;
  kind: string;
}
/**
 * An effect of the card `code` that goes on `until` a moment, and what it has `marked`.
 */
export interface LastingView {
  code: string;
  label: string;
  marked: string[];
  seat: number;
  until: string;
}
/**
 * A seat. `hand`, `deck` and `face_down` count its hidden cards.
 */
export interface PlayerView {
  deck: number;
  detected?: {
    [k: string]: string;
  };
  face_down?: number;
  hand: number;
  has_replaced?: boolean;
  name: string;
  out?: boolean;
  resources: number;
}
/**
 * What is being resolved, and what comes next.
 */
export interface QueueView {
  resolving: QueueEntry[];
  waiting: QueueEntry[];
}
/**
 * An ability, a card or a die that is resolving or waiting to.
 */
export interface QueueEntry {
  ability?: string;
  code?: string;
  label: string;
  name?: string;
  object?: string;
  seat: number;
  timing: string;
}
/**
 * A hidden card that was shown during the last few turns.
 */
export interface SeenCard {
  code: string;
  owner: number;
  zone: string;
}
/**
 * What only one seat sees.
 */
export interface Secrets {
  hand: {
    [k: string]: HeldCard;
  };
  seen: SeenCard[];
}
/**
 * A hidden card that its owner may see.
 */
export interface HeldCard {
  code: string;
  under?: string;
}
/**
 * Where the game stands.
 */
export interface Status {
  battlefield: string | null;
  claimed: number[];
  extras: number[];
  passes: number;
  phase: "action" | "setup" | "upkeep";
  round: number;
  turn: number | null;
}
/**
 * An event. The protocol's page says which fields each `type` has.
 */
export interface DuelNarration {
  ability?: string;
  ahead_of?: string;
  amount?: number;
  card?: string;
  choice?: string;
  code?: string;
  codes?: string[];
  dealt?: number;
  dice?: string[];
  die?: string;
  from?: string;
  host?: string;
  lines?: string[];
  name?: string;
  object?: string;
  round?: number;
  seat?: number;
  seats?: number[];
  sides?: string[];
  symbol?: string;
  text: string;
  timing?: string;
  to?: string;
  token?: string;
  type: string;
  up?: number;
}
