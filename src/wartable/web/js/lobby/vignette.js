// The picture at the top of the first page, made of the table's own art.

/** @import { Piece, Terrain } from "../types.js" */

import { landscape } from "../art/landscape.js";
import { PieceView } from "../board/pieces.js";
import { svg } from "../dom.js";
import { facingAt } from "../plane.js";

/** A look, and its corners as pairs of x and y. @type {[Terrain["look"], string][]} */
const SCENERY = [
  ["woods", "0,0 5,0 6,2 4,4 0,5"],
  ["field", "9,5 14,4.6 14.3,8 9.3,8.4"],
  ["road", "0,3.1 17,3.2 22,2.9 34,3.4 34,4.6 22,4.2 17,4.4 0,4.3"],
  ["water", "22.4,0 24.6,0 24.9,2 24.5,4.5 25.4,8 23,8 22.3,4.6 22.7,2"],
  ["bridge", "21.9,2.9 25.3,3 25.3,4.4 21.9,4.3"],
  ["hut", "17,0.5 19.4,0.3 19.6,2 17.2,2.2"],
  ["fence", "16.4,5.7 20.4,5.5 20.4,5.7 16.4,5.9"],
  ["woods", "28.5,0 34,0 34,3 31,2.7 29,1.8"],
  ["rock", "28.4,5.2 29.3,4.8 30.2,5.3 30,6.2 28.8,6.4"],
  ["tree", "21,0.9 21.6,1.3 21.4,2 20.6,2 20.4,1.3"],
];

/** The side, glyph, x, y and bearing of each piece. @type {[number, Piece["glyph"], ...number[]][]} */
const COMPANY = [
  [0, "shield", 23.15, 3.62, 91],
  [0, "crown", 21.2, 3.3, 95],
  [0, "spear", 20.3, 4.3, 80],
  [0, "bow", 21.3, 5, 70],
  [1, "axe", 23.98, 3.64, 271],
  [1, "banner", 26.2, 3.5, 268],
  [1, "hammer", 26, 2.2, 240],
  [1, "sling", 27, 4.8, 285],
];

export function vignette() {
  /** @type {Terrain[]} */
  const terrain = SCENERY.map(([look, corners]) => {
    const points = corners.split(" ").map((pair) => pair.split(",").map(Number));
    return { look, points, name: "", rule: "", note: "" };
  });
  const pieces = COMPANY.map(([side, glyph, x, y, degrees]) => {
    const view = new PieceView(0.8).draw({ side, glyph, width: 0.8, depth: 0.8 });
    return view.place({ x, y, facing: facingAt(degrees) }).element;
  });
  const ground = landscape({ width: 34, height: 20, unit: "", ground: "grass" }, terrain);
  const view = { viewBox: "6 0.2 26 6.6", preserveAspectRatio: "xMaxYMid slice" };
  return svg("svg.vignette", { "aria-hidden": "true", ...view }, ground, pieces);
}
