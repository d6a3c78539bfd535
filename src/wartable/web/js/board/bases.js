// The part of a piece that turns with it: its outline, its front, and any models in ranks.

/** @import { Point, Ranks } from "../types.js" */
/** @import { Looks } from "./pieces.js" */

import { GLYPHS, symbol } from "../art/symbols.js";
import { svg } from "../dom.js";
import { outlineOf } from "../plane.js";

/** How much wider than deep a regular hex is at each side, as a share of its width. */
const HEX_SHOULDER = Math.sqrt(3) / 4;

const COMMAND = new Map([
  ["c", "sword"],
  ["s", "banner"],
  ["m", "horn"],
]);

/** @param {Looks} piece @param {number} w @param {number} d Its size as it is drawn. */
export function baseOf({ outline, ranks }, w, d) {
  /** @type {(name: string, grow: number, rx: number) => SVGElement} */
  const plate = (name, grow, rx) => {
    const [width, height] = [w + 2 * grow, d + 2 * grow];
    if (outline === "hex") return svg("path", { class: name, d: outlineOf(hex(width, height)) });
    const corner = outline === "round" ? Math.min(width, height) / 2 : rx;
    return svg("rect", { class: name, x: -width / 2, y: -height / 2, width, height, rx: corner });
  };
  const half = outline === "hex" ? w / 4 + 1 : w / 2;
  const [top, thick] = [1 - d / 2, ranks ? 3 : 5];
  const front = `M${1 - half} ${top}H-7L0 ${top - 5.5}L7 ${top}H${half - 1}v${thick}H${1 - half}z`;
  return [
    plate("base-shadow", 1.5, 5),
    plate("halo", 2.5, 5),
    plate(ranks?.loose ? "base loose" : "base", -1, 3),
    ...(ranks ? modelsOf(ranks, w, d) : []),
    outline !== "round" && svg("path.front", { d: front }),
  ];
}

/** @param {number} w @param {number} d @returns {Point[]} */
function hex(w, d) {
  const waist = Math.max(0, d / 2 - w * HEX_SHOULDER);
  /** @type {Point[]} */
  const right = [
    [w / 4, -d / 2],
    [w / 2, -waist],
    [w / 2, waist],
    [w / 4, d / 2],
  ];
  return [...right, ...right.map(([x, y]) => [-x, -y])];
}

/** @param {Ranks} ranks @param {number} w @param {number} d */
function modelsOf({ files, cells, loose }, w, d) {
  if (cells.length < 2) return [];
  const [across, deep] = [w / files, d / Math.ceil(cells.length / files)];
  const size = Math.min(across, deep);
  const [rx, ry] = loose ? [size * 0.26, size * 0.26] : [across * 0.36, deep * 0.38];
  let discs = "";
  const notables = [];
  for (const [at, cell] of [...cells].entries()) {
    const stray = loose ? (((at * 7) % 5) - 2) * 0.08 : 0;
    const x = ((at % files) + 0.5 + stray) * across - w / 2;
    const y = (Math.floor(at / files) + 0.5 - stray) * deep - d / 2;
    const glyph = COMMAND.get(cell);
    if (glyph) {
      const parts = [svg("circle", { r: size * 0.45 }), symbol(GLYPHS, glyph, size * 0.65)];
      notables.push(svg("g.command", { transform: `translate(${x} ${y})` }, parts));
    } else if (cell === "o") {
      discs += `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
    }
  }
  return [svg("path.models", { d: discs }), ...notables];
}
