// A small picture of a battlefield.

/** @import { Shape, Terrain } from "../types.js" */
/** @import { Board } from "../types.js" */

import { landscape } from "../art/landscape.js";
import { svg } from "../dom.js";
import { shapeMark } from "./marks.js";

/** @param {Board} board @param {Terrain[]} terrain @param {Shape[]} [shapes] */
export function thumbnail(board, terrain, shapes = []) {
  const viewBox = `0 0 ${board.width} ${board.height}`;
  const view = { viewBox, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" };
  const marks = shapes.map((shape) => shapeMark({ ...shape, label: undefined }));
  return svg("svg", { ...view, "data-ground": board.ground }, landscape(board, terrain), marks);
}
