// The states of a tournament's features and of its tables' (docs/events.md).

export interface Settings {
  title: string;
  about: string;
  game: string;
  options: Record<string, any>;
  structure: "basic" | "advanced" | "round_robin";
  starts: number | null;
  open_lists: boolean;
  most_players: number;
  rounds: number | null;
  cut: number | null;
  best_of: number;
  round_minutes: number;
  cut_best_of: number | null;
  cut_minutes: number | null;
  final_minutes: number | null;
  clock_minutes: number | null;
  arrival_minutes: number;
  break_minutes: number;
}

export type Phase = "registration" | "rounds" | "finished" | "cancelled";

export interface Entrant {
  name: string;
  badge?: string;
  checked_in?: boolean;
  team?: string;
  missed?: boolean;
  dropped?: boolean;
}

export interface Played {
  room: string;
  code?: string;
  winner?: string;
  reason?: string;
  unplayed?: boolean;
}

export interface Match {
  players: string[];
  games?: Played[];
  over?: boolean;
  winner?: string;
  corrected?: boolean;
  call?: string;
}

export interface Round {
  name: string;
  matches: Match[];
  best_of: number;
  minutes: number;
  elimination?: boolean;
}

export interface Standing {
  player: string;
  points: number;
  losses: number;
  sos: number;
  extended: number;
}

export interface Line {
  number: number;
  at: number;
  text: string;
}

export interface Tournament {
  settings: Settings;
  organiser: string;
  judges: Record<string, string>;
  seed: string | null;
  commitment: string;
  phase: Phase;
  capacity: number;
  entrants: Record<string, Entrant>;
  plan: { pairing: "swiss" | "round_robin"; rounds: number; cut: number };
  /** All but the latest. */
  rounds: Round[];
  round: (Omit<Round, "matches"> & { matches: Record<string, Match> }) | null;
  standings: Standing[];
  places: string[];
  teams: { team: string; players: number; best: number; wins: number; losses: number }[];
  logged: number;
  notable: Line[];
}

export interface Timer {
  left: number;
  running: boolean;
}

export interface EventTable {
  event: string;
  code: string | null;
  title: string;
  round_name: string;
  table: number;
  best_of: number;
  wins: number[];
  records: string[];
  teams: string[];
  judges: Record<string, boolean>;
  arrival: Timer;
  time: Timer | null;
  time_called: boolean;
  tiebreaks: boolean;
  outcome: string;
  received: number;
}
