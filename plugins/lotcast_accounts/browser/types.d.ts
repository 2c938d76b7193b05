// The types of `lotcast_protocol/accounts.py`.
export interface Person {
  user: string;
  name: string;
}

export type Who = string | { room: string; seat: number; code?: string };

export interface Mute {
  until: number;
  reason: string;
}

export interface Profile extends Person {
  roles: string[];
  badge: string;
  blocked: Person[];
  mute: Mute | null;
  requires: string[];
}

export interface SessionInfo {
  id: string;
  label: string;
  seen: number;
  current: boolean;
}

export interface Holdings {
  name: string;
  documents: number;
  unfinished: number;
  played: boolean;
}

export interface ChatLine extends Person {
  id: string;
  at: number;
  text: string;
  badge?: string;
}

export interface Report {
  id: string;
  at: number;
  by: Person;
  about: Person;
  reason: string;
  room: string | null;
  chat: ChatLine[];
}

export interface Sanction {
  id: string;
  penalty: "mute" | "ban";
  person: Person;
  address: boolean;
  until: number;
  reason: string;
}

export interface Act {
  id: string;
  at: number;
  by: Person | null;
  act: "mute" | "ban" | "lift" | "close" | "grant" | "revoke" | "notice" | "recover";
  about: Person | null;
  detail: string;
}

export interface Staff {
  person: Person;
  roles: string[];
}
