// The tools that terrain is painted with. Lengths are in art units: a small base is about 0.8.

/** @import { Attributes } from "../dom.js" */
/** @import { Point } from "../types.js" */

import { svg } from "../dom.js";
import {
  bearing,
  between,
  boxOf,
  contains,
  direction,
  distance,
  edgesOf,
  lineThrough,
  middleOf,
  outlineOf,
} from "../plane.js";

const MAX_SCATTERED = 1500;
const SHADOW = "#0a12084d";
let clipsMade = 0;

/** One polygon being painted. The same polygon always gets the same picture. */
export class Canvas {
  /** @param {Point[]} ring @param {boolean} [atSea] Where nothing is built of stone. */
  constructor(ring, atSea = false) {
    this.atSea = atSea;
    this.ring = ring;
    this.box = boxOf(ring);
    this.middle = middleOf(this.box);
    this.outline = outlineOf(ring);
    this.group = svg("g", { "stroke-linejoin": "round", "stroke-linecap": "round" });
    /** Where paint goes now. */
    this.layer = this.group;
    this.seed = ring.reduce((sum, [x, y]) => (sum * 31 + x * 977 + y * 613) % 2147483647, 7) | 0;

    // The grain of planks, rails and furrows runs along the longest edge.
    const [[start, end]] = edgesOf(ring).sort((a, b) => distance(...b) - distance(...a));
    this.grain = direction(start, end);
    const [gx, gy] = this.grain;
    this.frame = boxOf(ring.map(([x, y]) => [x * gx + y * gy, y * gx - x * gy]));
    this.length = this.frame.right - this.frame.left;
    this.breadth = this.frame.bottom - this.frame.top;
  }

  /** @param {number} [least] @param {number} [most] */
  random(least = 0, most = 1) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return least + ((this.seed >>> 8) / 2 ** 24) * (most - least);
  }

  /** @template Item @param {Item[]} items */
  pick(items) {
    return items[Math.floor(this.random(0, items.length))];
  }

  /** The point so far along the grain, and so far across it. @returns {Point} */
  at(/** @type {number} */ along, /** @type {number} */ across) {
    const [u, v] = [this.frame.left + along, this.frame.top + across];
    const [gx, gy] = this.grain;
    return [u * gx - v * gy, u * gy + v * gx];
  }

  /** Path data for a rectangle that lies with the grain. */
  slab(
    /** @type {number} */ along,
    /** @type {number} */ across,
    /** @type {number} */ length,
    /** @type {number} */ breadth,
  ) {
    const [far, wide] = [along + length, across + breadth];
    const corners = [this.at(along, across), this.at(far, across), this.at(far, wide)];
    return outlineOf([...corners, this.at(along, wide)]);
  }

  /** @param {string} d @param {string} colour @param {Attributes} [more] */
  paint(d, colour, more) {
    this.layer.append(svg("path", { d, fill: colour, ...more }));
  }

  /** @param {string} d @param {string} colour @param {number} width @param {Attributes} [more] */
  draw(d, colour, width, more) {
    this.paint(d, "none", { stroke: colour, "stroke-width": width, ...more });
  }

  /** Light falls from the top left. @param {string} d @param {number} height */
  shadow(d, height) {
    this.paint(d, SHADOW, { transform: `translate(${height} ${height * 1.2})` });
  }

  /** Paints without going over the edge. @param {() => void} work */
  inside(work) {
    const id = `clip-${clipsMade++}`;
    this.layer = svg("g", { "clip-path": `url(#${id})` });
    this.group.append(svg("clipPath", { id }, svg("path", { d: this.outline })), this.layer);
    work();
    this.layer = this.group;
  }

  /** Bands that follow the edge inwards. @param {string} colour @param {number[]} depths */
  rim(colour, ...depths) {
    this.inside(() => {
      for (const depth of depths) this.draw(this.outline, colour, depth * 2);
    });
  }

  /** Points all over the polygon, about `gap` apart. @param {number} gap */
  scatter(gap) {
    const { left, top, right, bottom } = this.box;
    const step = Math.max(gap, Math.sqrt(((right - left) * (bottom - top)) / MAX_SCATTERED));
    /** @type {Point[]} */
    const points = [];
    for (let y = top + step / 2, row = 0; y < bottom; y += step * 0.87, row++) {
      for (let x = left + step * (row % 2 ? 0.75 : 0.25); x < right; x += step) {
        /** @type {Point} */
        const point = [x + this.random(-0.3, 0.3) * step, y + this.random(-0.3, 0.3) * step];
        if (contains(this.ring, point)) points.push(point);
      }
    }
    return points.length ? points : [this.middle];
  }

  /** Path data for one mark at each scattered point. */
  sprinkle(/** @type {number} */ gap, /** @type {(point: Point) => string} */ mark) {
    return this.scatter(gap).map(mark).join("");
  }

  /** The polygon drawn in towards its middle. @param {number} share @param {number} [lift] */
  shrunk(share, lift = 0) {
    /** @type {Point} */
    const peak = [this.middle[0] - lift, this.middle[1] - lift];
    return this.ring.map((point) => between(peak, point, share));
  }

  /** Path data for a lumpy round shape. @param {Point} centre @param {number} radius */
  blob([x, y], radius, lobes = 8, bulge = 1.22) {
    const turn = this.random(0, 6.3);
    /** @type {(step: number, reach: number) => string} */
    const at = (step, reach) => {
      const angle = turn + (step / lobes) * 2 * Math.PI;
      const [dx, dy] = [Math.cos(angle) * reach * radius, Math.sin(angle) * reach * radius];
      return `${(x + dx).toFixed(3)} ${(y + dy).toFixed(3)}`;
    };
    let d = `M${at(0, 0.85)}`;
    for (let lobe = 1; lobe <= lobes; lobe++) {
      const reach = lobe === lobes ? 0.85 : this.random(0.74, 0.92);
      d += `Q${at(lobe - 0.5, bulge)} ${at(lobe, reach)}`;
    }
    return `${d}Z`;
  }

  /** Slopes from the polygon's edge up to `top`, each lit by the way that it faces. */
  facets(/** @type {Point[]} */ top, /** @type {number} */ strength) {
    edgesOf(this.ring).forEach(([a, b], at) => {
      const facing = bearing(direction(this.middle, between(a, b, 0.5)));
      const light = Math.cos(((facing + 35) * Math.PI) / 180);
      const face = outlineOf([a, b, top[(at + 1) % top.length], top[at]]);
      const opacity = (Math.abs(light) * 0.8 + this.random(0, 0.2)) * strength;
      this.paint(face, light > 0 ? "#fffbe8" : "#10130f", { opacity: opacity.toFixed(2) });
    });
  }

  /** Path data for lines across the grain. @param {number} gap */
  crossLines(gap) {
    return steps(this.length, gap)
      .map((along) => lineThrough([this.at(along, 0), this.at(along, this.breadth)]))
      .join("");
  }

  /** Path data for lines with the grain. @param {number} gap */
  longLines(gap) {
    return steps(this.breadth, gap)
      .map((across) => lineThrough([this.at(0, across), this.at(this.length, across)]))
      .join("");
  }
}

/** Even steps of about `gap` from 0 to `length`, both included. */
export function steps(/** @type {number} */ length, /** @type {number} */ gap) {
  const count = Math.max(1, Math.round(length / gap));
  return Array.from({ length: count + 1 }, (_, at) => (at * length) / count);
}

/** Path data that goes on from a point. @param {Point} point @param {string} rest */
export const from = ([x, y], rest) => `M${x.toFixed(3)} ${y.toFixed(3)}${rest}`;

/** Path data that a round pen draws as a dot. @param {Point} point */
export const dot = (point) => from(point, "h.001");

/** Path data for a few blades of grass. @param {Point} point */
export const tuft = (point) => from(point, "l-.07-.11m.1.11l.01-.16m.03.16l.08-.1");
