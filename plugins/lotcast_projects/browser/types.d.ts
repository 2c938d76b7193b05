// The view, as view.py builds it.
export type Pool = "aspect" | "domain" | "persona" | "treasure";
export type Amounts = Record<string, number>;

export interface Member {
  id: string;
  name: string;
  seated: boolean;
}

export interface Character extends Record<Pool, number> {
  id: string;
  name: string;
  player: string | null;
  retired: boolean;
  unplaced: number;
  held: number;
}

export interface Miracle {
  wording: string;
  summary: string;
}

export interface Draft {
  id: string;
  miracle: Miracle;
  reply: string | null;
}

export interface Project {
  id: string;
  title: string;
  owner: string;
  status: "open" | "completed" | "abandoned";
  destiny: number;
  progress: number;
  owed: number;
  unspoken: number;
  standing: string;
  waiting: number;
  advancements: number;
  summary: string;
  draft: Draft | null;
}

export interface Trouble {
  id: string;
  character: string;
  text: string;
  since: number;
  struggled: boolean;
  goes_on: boolean | null;
}

export interface Question {
  question: string;
  answer: string;
}

export interface Terms {
  kind: string;
  project: string | null;
  character: string | null;
  trouble: string | null;
  mp: Amounts;
  why: string;
  questions: Question[];
  split: Amounts;
}

export interface Claim {
  id: string;
  terms: Terms;
  at: number;
  by: string;
  member: string | null;
  acting_for: string | null;
  replay: string | null;
}

export interface Stake {
  id: string;
  match: string;
  member: string;
  character: string;
  project: string;
  status: "asked" | "placed" | "void";
  problem: string;
}

export interface Entry {
  number: number;
  at: number;
  story: number;
  by: string;
  acting_for: string | null;
  claimed_by: string | null;
  kind: string;
  rule: string;
  text: string;
  why: string;
  effects: string[];
  questions: Question[];
  miracle: Miracle | null;
  replay: string | null;
  reversed_by: number | null;
  reversible: boolean;
}

export interface Kind {
  id: string;
  title: string;
  destiny: number;
  min_mp: number;
  max_mp: number;
  scope: "project" | "character" | "trouble";
  questions: boolean;
}

export interface Note {
  id: string;
  at: number;
  text: string;
}

export interface View {
  title: string;
  story: number;
  ending: { paying: string[]; refills: Record<string, Amounts> } | null;
  hg: string;
  settings: Record<string, any>;
  kinds: Record<string, Kind>;
  house_rules: Record<string, { title: string; on: boolean }>;
  members: Record<string, Member>;
  characters: Record<string, Character>;
  projects: Record<string, Project>;
  troubles: Record<string, Trouble>;
  claims: Record<string, Claim>;
  stakes: Record<string, Stake>;
  feed: Record<string, Entry>;
  entries: number;
  closed_projects: number;
  you: {
    role: "hg" | "player" | "spectator";
    member: string | null;
    codes: { invitation: string; recovery: string; seats: Record<string, string> } | null;
  };
}

export interface Preview {
  changes: { name: string; label: string; before: number; after: number }[];
  remarks: string[];
  as_of: number;
}

export interface Chapter {
  story: number;
  gained: number;
  total: number;
  miracles: { entry: number; summary: string }[];
}

export interface Share {
  character: string;
  name: string;
  awards: number;
  earned: number;
  gave: number;
}

export interface Course extends Pick<Project, "id" | "title" | "owner" | "status"> {
  chapters: Chapter[];
  shares: Share[];
}

export interface StakeChoices {
  title: string;
  characters: Character[];
  projects: Project[];
  stakes: Stake[];
}
