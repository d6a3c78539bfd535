// The terms of wartable/kernel/scene.py, which explains them.

export type Point = [number, number];
export type Tone = "neutral" | "good" | "warning" | "bad" | "grave";

export type Pose = { x: number; y: number; facing: Point };
export type Terrain = { name: string; look: string; points: Point[]; rule: string; note: string };
export type Marker = { name: string; icon: string; x: number; y: number; side?: number };
export type Badge = { icon: string; label: string; tone: Tone };
export type Stat = { label: string; value: string; rule?: string };
export type Card = { subtitle: string; stats: Stat[]; traits: Stat[]; origin: string };
export type Token = { text: string; state: "full" | "used" | "unknown" };
export type Ranks = { files: number; cells: string; loose: boolean };

export interface Board {
  width: number;
  height: number;
  unit: string;
  ground: string;
  grid?: "hex";
  base?: number;
  picture?: { name: string; x: number; y: number; width: number; height: number; terrain: boolean };
}

export interface Shape {
  form: "area" | "patches" | "line" | "arrow";
  rings: Point[][];
  style: string;
  side?: number;
  label?: string;
}

export interface Piece {
  name: string;
  tag: string;
  side: number;
  glyph: string;
  width: number;
  depth: number;
  outline?: "hex" | "round";
  ranks?: Ranks;
  host?: number;
  caption?: string;
  health?: number;
  veiled?: boolean;
  pose?: Pose;
  state: "ready" | "spent" | "fallen" | "waiting";
  badges: Badge[];
  card: Card;
}

export interface Gauge {
  label: string;
  value?: string;
  tokens?: Token[];
  side?: number;
  rule?: string;
}

export interface Scene {
  title: string;
  goals: string[];
  board: Board;
  sides: string[];
  active: number;
  terrain: Terrain[];
  shapes: Shape[];
  markers: Marker[];
  pieces: Record<string, Piece>;
  gauges: Gauge[];
  lesson?: string;
  hand?: HandCard[];
  hand_sizes?: number[];
}

export type HandCard = { id: number; name: string; text: string };

export interface Choice {
  key: string;
  label: string;
  commits: boolean;
  group?: string;
  cost?: string;
  rule?: string;
  piece?: number;
  pose?: Pose;
  card?: number;
  joins?: boolean;
  shapes?: Shape[];
  section?: string;
  closing?: boolean;
  compact?: boolean;
}

export type Unavailable = {
  label: string;
  cost: string;
  reason: string;
  rule?: string;
  shapes?: Shape[];
};
export type Reaction = { kind: string; label: string; always: string; never: string };

export type Share = { outcome: string; chance: number; fraction?: string; tone: Tone };
export type Bar = { label: string; side: number; shares: Share[]; hangs_on?: string };

export interface Preview {
  title: string;
  pose?: Pose;
  path?: Point[];
  others?: Record<string, Pose>;
  terms: Stat[];
  bars: Bar[];
  notes: { text: string; tone: Tone; chance?: number; fraction?: string; hangs_on?: string }[];
  shapes: Shape[];
}

export interface Prompt {
  text: string;
  piece?: number;
  companions?: number[];
  supersedes?: boolean;
  choices: Choice[];
  unavailable: Unavailable[];
  default?: string;
  placing?: { piece: number; turns: boolean; hint?: string; ghost?: boolean };
  reaction?: Reaction;
  shapes: Shape[];
}
