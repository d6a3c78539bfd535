// What the scenario editor makes of a document.

import type { Layer, Point, Tool } from "../../types.js";

export type Stroke = "freehand" | "box" | "round" | "line" | "corners";

/** One thing in a scenario, as it is drawn. */
export interface Item {
  /** Its path in the document, such as "terrain.3". */
  id: string;
  layer: Layer;
  index: number;
  tool: Tool;
  name: string;
  side?: number;
  look?: Tool["look"];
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
