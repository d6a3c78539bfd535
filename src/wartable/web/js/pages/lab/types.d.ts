import type { Doc } from "../../library/types.js";

export type Kind = "simulate" | "sweep" | "balance";

/** A built-in name, or a whole document. */
export type Source = string | Record<string, unknown>;

export interface Plan {
  kind: Kind;
  ruleset: string;
  scenario: Source;
  forces?: Source[];
  bots: string[];
  settings: string[];
  games: number;
  seed: number;
  swap?: boolean;
  vary?: string;
  profiles?: unknown[];
  points?: number;
}

export interface Run {
  id: string;
  kind: Kind;
  title: string;
  about: string;
  done: number;
  total: number;
  state: "running" | "stopping" | "stopped" | "finished" | "failed" | "damaged";
  problem: string;
  /** Its report, as HTML in which the server has escaped every name. */
  article?: string;
  ruleset?: string;
  /** Each profile that it found to be wrongly costed, and the same at a better cost. */
  corrections?: [Doc, Doc][];
}

export interface Variable {
  owner: string;
  label: string;
  path: string;
  values: string;
}

/** What the form starts with. `id` is that of a document in the library. */
export interface Preset {
  ruleset?: string;
  kind?: string;
  id?: string;
}
