// The duel's view and catalogue, as /games/duel/schemas.json and catalogue.json give them.
import type { DuelView as View } from "/sdk/games/duel.js";
import type { Reference, Table } from "/web/types.js";

export type { View };
export type { CardView as Card, DieView as Die, PlayerView as Player } from "/sdk/games/duel.js";
export type { QueueEntry, SeenCard as Seen } from "/sdk/games/duel.js";

export interface Printed {
  code: string;
  name: string;
  set: string;
  position?: number;
  type: string;
  affiliation: string;
  color: string;
  cost: number;
  playable?: boolean;
  subtitle?: string;
  subtypes?: string[];
  unique?: boolean;
  health?: number;
  points?: number[];
  sides?: string[];
  text?: string;
  deck_limit?: number;
  image?: [folder: string, code: string];
}

export interface Member {
  code: string;
  dice: number;
}

export interface Deck {
  name: string;
  characters: Member[];
  plots: Member[];
  battlefields: string[];
  cards: Record<string, number>;
  outside: Record<string, number>;
}

export interface Format {
  code: string;
  name: string;
  playable?: boolean;
  checks_building?: boolean;
  deck_size?: number;
  team_points?: number;
  /** The point values that it changes, by code. */
  points?: Record<string, number[]>;
}

export interface Catalogue {
  cards: Record<string, Printed>;
  sets: Record<string, string>;
  /** The addresses of the sets' own pictures, by card code. */
  art: Record<string, string>;
  /** The same, by the name of a token or a symbol. */
  icons: Record<string, string>;
  formats: Format[];
  default_format: string;
  decks: (Deck & { formats: string[] })[];
  keywords: Record<string, string>;
  symbols: Record<string, string>;
  die_costs: Record<string, string>;
}

export interface Side {
  symbol: string;
  value?: number | string;
  cost?: number | string;
  /** A cost in something other than resources, named by the catalogue's `die_costs`. */
  toll?: { kind: string; amount: number | string };
  modifier?: boolean;
}

export type DuelTable = Table<View, Catalogue>;

/** The catalogue, and the ways to ask the server. */
export type Server = Reference<Catalogue>;

export interface Question {
  id: string;
  text: string;
  options: { id: string; label: string }[];
  taken: string | null;
}

/** The report of the `deck` query (docs/decks.md). */
export interface Verdict {
  deck?: Deck | null;
  legal: boolean;
  problems: string[];
  unscripted: string[];
  legal_in?: string[];
  notes?: string[];
  questions?: Question[];
}
