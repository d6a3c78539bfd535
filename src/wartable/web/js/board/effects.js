// Brief animations on the board.

/** @import { Point, Pose } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @typedef {(share: number) => void} Frame Draws an effect, and clears it away at 1. */

import { set, svg } from "../dom.js";
import {
  ahead,
  along,
  bearing,
  between,
  carried,
  direction,
  facingAt,
  lineThrough,
  pointOf,
} from "../plane.js";
import { eased } from "./motion.js";

/**
 * @param {Board} board @param {number} id @param {Pose} from @param {Pose} to
 * @param {Point[]} [path]
 * @returns {Frame}
 */
export function glide(board, id, from, to, path = []) {
  const route = [pointOf(from), ...path, pointOf(to)];
  const start = bearing(from.facing);
  const turn = ((bearing(to.facing) - start + 540) % 360) - 180;
  return shownWith(board, svg("path.trail", { d: lineThrough(route) }), (share) => {
    const [x, y] = along(route, eased(share));
    const now = { x, y, facing: facingAt(start + turn * eased(share)) };
    board.pieces.views.get(id)?.place(now);
    for (const [key, { host, pose }] of Object.entries(board.scene.pieces)) {
      if (host === id && pose) board.pieces.views.get(Number(key))?.place(carried(pose, to, now));
    }
  });
}

/** @param {Board} board @param {number} id @param {Pose} pose @param {Point} target @returns {Frame} */
export function lunge(board, id, pose, target) {
  const heading = direction(pointOf(pose), target);
  return (share) => {
    const [x, y] = ahead(pointOf(pose), heading, Math.sin(share * Math.PI) * board.base * 0.35);
    board.pieces.views.get(id)?.place({ ...pose, x, y });
  };
}

/** @param {Board} board @param {Point} from @param {Point} to @returns {Frame} */
export function missile(board, from, to) {
  const streak = svg("path.missile");
  return shownWith(board, streak, (share) => {
    const ends = [Math.max(0, share - 0.2), share].map((at) => between(from, to, at));
    set(streak, { d: lineThrough(ends) });
  });
}

/** @param {Board} board @param {Point} centre @param {string} kind @returns {Frame} */
export function burst(board, [cx, cy], kind) {
  const ring = svg("circle", { class: `burst ${kind}`, cx, cy });
  return shownWith(board, ring, (share) => {
    set(ring, { r: board.base * (0.5 + share), opacity: 1 - share * share });
  });
}

/** @param {Board} board @param {SVGElement} element @param {Frame} frame @returns {Frame} */
function shownWith(board, element, frame) {
  board.effects.append(element);
  return (share) => {
    frame(share);
    if (share === 1) element.remove();
  };
}
