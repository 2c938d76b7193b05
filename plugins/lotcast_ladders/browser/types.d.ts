// What the calls in docs/ladders.md give.

/** What kind of match something is about. */
export interface Format {
  game: string;
  options: Record<string, any>;
}

export interface Season extends Format {
  season: string;
  title: string;
  open: boolean;
  opened: number;
  closes: number | null;
  players: number;
  matches: number;
}

export interface OwnSeason extends Season {
  you: Player;
  table: string | null;
  manages: boolean;
}

export interface Player {
  user: string;
  name: string;
  rank: number | null;
  rating: number;
  wins: number;
  losses: number;
  draws: number;
  needs: { games: number; opponents: number };
  removed: boolean;
}

export interface Side {
  user: string;
  name: string;
  team: string;
  result: "won" | "lost" | "drew";
  rating: number;
  change: number;
}

export interface Match {
  room: string;
  ended: number;
  trivial: boolean;
  sides: Side[];
}

export interface Search {
  room: string | null;
  waited: number;
  reach: number;
  others: number;
  overplayed: number;
}

export interface Contender {
  name: string;
  team: string;
  bot: boolean;
}

export interface LiveMatch extends Format {
  room: string;
  standing: { stage: string; unit: string; scores: [left: number, whole: number][] };
  audience: number;
  occasion: string;
  players: Contender[];
}

export interface Replay extends Format {
  room: string;
  players: Contender[];
  winners: number[];
  ended: number;
}
