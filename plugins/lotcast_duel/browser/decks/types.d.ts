// What the server says of a deck that is being built (docs/decks.md).
import type { Format, Printed, Verdict } from "../types.js";

export interface Totals {
  points: number;
  discount: number;
  deck_size: number;
  battlefields: number;
  outside: string[];
  missing: string[];
}

/** A verdict, with the format that it speaks of. */
export type Report = Verdict & { totals?: Totals | null; format: string };

export interface Fit {
  format: string[];
  team: string[];
  outside: string[];
}

export type Printing = Printed & { reprint_of?: string };
export type FormatRules = Format & { sets?: string[] };
