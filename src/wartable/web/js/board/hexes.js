// The hex grid that a board may have. See `Board.grid` in wartable/kernel/scene.py.

/** @import { Point, Board } from "../types.js" */

import { svg } from "../dom.js";
import { ahead, facingAt, outlineOf } from "../plane.js";

/** From a hex's centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);

/** @param {Point} centre */
const hexAround = (centre) =>
  [30, 90, 150, 210, 270, 330].map((degrees) => ahead(centre, facingAt(degrees), RADIUS));

/** @param {Board} board @returns {Point[]} */
function hexCentres({ width, height }) {
  /** @type {Point[]} */
  const centres = [];
  for (let column = 0; RADIUS * (2 + 1.5 * column) < width + 0.01; column++) {
    for (let y = 0.5 + (column % 2) / 2; y + 0.5 < height + 0.01; y++) {
      centres.push([RADIUS * (1 + 1.5 * column), y]);
    }
  }
  return centres;
}

/** @param {Board} board */
export function hexGrid(board) {
  const outlines = hexCentres(board).map((centre) => outlineOf(hexAround(centre)));
  return svg("path.grid", { d: outlines.join("") });
}
