// What the server sends.

import type { Point, Preview, Prompt, Scene } from "./scene.js";

export type * from "./scene.js";

export type Order = "ask" | "always" | "never";

export type Question = Prompt & {
  seat: number;
  side: number;
  delegate: string | null;
  /** With real dice: how many to roll and type in. */
  dice?: number;
  sides?: number;
};
export type Spot = { x: number; y: number; facing?: Point };
export type Answer = string | Spot;
export type Outlook = { preview: Preview | null; refusal: string | null };
export type Result = { winner: number | null; reason: string };

export interface Facts {
  kind: string;
  text: string;
  piece?: number;
  target?: number;
  path?: Point[];
  dice?: number[];
  sides?: number[];
}

export type Happening = Facts & { patch: Partial<Scene> };

/** A built-in name, or a document. */
export type Source = string | Record<string, unknown>;
export type Origin = { label: string; page: string };

export interface Recipe {
  ruleset: string;
  scenario?: Source | null;
  forces?: Source[] | null;
  settings?: string[];
  players?: string[];
  real_dice?: boolean;
  open_forces?: boolean;
  origin?: Origin | null;
}

export interface Seat {
  name: string;
  side: number;
  /** One of the company, or the name of a bot. */
  player: string;
  own: boolean;
  autopilot: string | null;
}

export type Companion = { player: string; name: string; joined: boolean };
export type Line = { player: string | null; text: string; time: number };

export interface Online {
  started: boolean;
  /** Null for a spectator. */
  player: string | null;
  /** Whose view this is. */
  seat: number;
  company: Companion[];
  stand_in: boolean;
  commitment: string;
  reveal: { commitment: string; seed: string; entropy: string[] } | null;
  take_back: { by: string; consenters: string[] } | null;
  rematch: { id: string; by: string } | null;
}

export interface Game {
  id: string;
  revision: number;
  version: number;
  recipe: { ruleset: string; settings: string[]; players: string[]; origin: Origin | null };
  owner: boolean;
  master: boolean;
  hints: boolean;
  seats: Seat[];
  /** The viewer's own seats. */
  people: { seat: number; side: number; orders: Record<string, Order> }[];
  reactions: Record<string, string>;
  scene: Scene;
  /** Null unless it is the viewer's move. */
  question: Question | null;
  /** The seat that is to move. */
  deciding: number | null;
  thinking: boolean;
  can_undo: boolean;
  result: Result | null;
  online: Online | null;
}

export type WholeGame = Game & { log: Facts[]; chat: Line[]; glossary: Record<string, string> };
/** A game but for its scene, which is large and changes little. */
export type News = Omit<Game, "scene">;
export type Update = News & { since: number; patch: object; events: Happening[]; chat: Line[] };
export type Recording = { scene: Scene; events: (Happening & { number: number })[] };

export type Pointer = { at: Point | null; ruler: [Point, Point] | null };
export type Presence = { players: string[]; spectators: number };
export type Link = {
  kind: "invitation" | "seat" | "watch";
  player?: string;
  url: string;
  qr: string;
};

export type Listing = { id: string; name: string; summary: string };
export type Scenario = Listing & { forces: string[]; guided: boolean };

export interface Invitation {
  ruleset: Listing;
  scene: Scene;
  player: string;
  name: string;
  seats: Seat[];
  company: Companion[];
  started: boolean;
  commitment: string;
  /** The side whose force the guest may change. */
  open_side: number | null;
  forces: Listing[];
}

export interface Ruleset extends Listing {
  scenarios: Scenario[];
  forces: Listing[];
  settings: (Listing & { people_only: boolean })[];
  /** It has a game master, and a seat for each character. */
  mastered: boolean;
}

export type Offer = { rulesets: Ruleset[]; levels: Listing[] };

export interface SoundSummary {
  damaged: false;
  ruleset: string;
  title: string;
  sides: string[];
  own_sides: number[];
  deciding: number | null;
  waiting_for: "you" | "another" | "computer" | "company" | null;
  /** The names of those who play from elsewhere. */
  guests: string[];
  result: Result | null;
}

export type Summary = { id: string; updated?: number } & (SoundSummary | { damaged: true });
