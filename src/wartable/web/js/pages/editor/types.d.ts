// The terms of wartable/formats/parts/scenarios.py, which explains them.

import type { Input, Section } from "../../forms/types.js";
import type { Doc } from "../../library/types.js";
import type { Board, Point } from "../../types.js";

export type Stroke = "freehand" | "box" | "round" | "line" | "corners";

export interface Tool {
  label: string;
  values: Doc;
  look?: string;
  style?: string;
  icon?: string;
  glyph?: string;
  stroke?: Stroke;
  size?: number;
  placed?: boolean;
  help?: string;
}

export interface Layer {
  key: string;
  label: string;
  form: "area" | "point" | "cell" | "cells" | "none";
  at: string;
  tools: Tool[];
  inputs: Input[];
  per_side?: boolean;
  convex?: boolean;
  most_corners?: number;
}

export type Cell = { id: number[]; points: Point[] };

export interface Opened {
  document: Doc;
  sections: Section[];
  layers: Layer[];
  board: Board;
  cells: Cell[];
}

export interface Checked {
  board?: Board;
  cells?: Cell[];
  problem?: string;
}

/** One thing in a scenario, as it is drawn. */
export interface Item {
  /** Its path in the document, such as "terrain.3". */
  id: string;
  layer: Layer;
  index: number;
  tool: Tool;
  name: string;
  side?: number;
  look?: string;
  facing?: string;
  /** The outline of an area, or of each cell of a set of cells. */
  rings: Point[][];
  point?: Point;
}

/** A tool that has been picked up. */
export interface Armed {
  layer: Layer;
  tool: Tool;
  stroke: Stroke;
  /** The item whose place is drawn anew. Without one, an item is added. */
  redraws?: string;
}
