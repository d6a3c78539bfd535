// What the server says of a hint and of a finished game. Chances and luck are side 0's.

import type { Pose } from "../types.js";

export interface Action {
  text: string;
  piece?: number;
  target?: number;
  pose?: Pose;
}

export interface Hint extends Action {
  keys: string[];
  reason: string;
  chance?: number;
}

export interface Regret {
  /** The event after which its step began, and how far that step had got. */
  event: number;
  stage: number;
  /** The last event before the decision. */
  after: number;
  side: number;
  seat: number;
  cost: number;
  played: Action;
  better: Action;
  reason: string;
}

export interface Luck {
  opening: number;
  dice: number;
  play: number;
  swings: { event: number; luck: number }[];
}

/** Each part comes once it has been worked out. */
export interface Review {
  progress: number;
  chances?: { event: number; chance: number }[];
  luck?: Luck;
  /** With more than two sides: the same for each. */
  by_side?: { chances: { event: number; chance: number }[]; luck?: Luck }[];
  skipped?: number;
  costliest?: Regret[][];
}
