// Finds room over the board for a floating note.

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../types.js" */

import { clamp } from "../plane.js";

const MARGIN_PIXELS = 8;
/** Hiding what the note is about is as bad as hiding this many other pieces. */
const WEIGHT_OF_SUBJECT = 20;

/**
 * Puts a note beside the first of its subjects, wherever it hides least.
 * @param {HTMLElement} note @param {Board} board @param {Point[]} subjects
 * @param {Point[]} [marks] Other places that it is better not to hide.
 */
export function placeCallout(note, board, subjects, marks = []) {
  const { camera, element } = board;
  const { offsetWidth: width, offsetHeight: height } = note;
  const radius = board.base * camera.shot.scale * 0.6;
  const important = subjects.map((point) => camera.toWindow(point));
  const others = [...board.standingPoints, ...marks].map((point) => camera.toWindow(point));
  const [x, y] = important.at(0) ?? [element.clientWidth, 0];

  const corners = [1, 3, 5].flatMap((radii) => {
    const gap = radius * radii + 14;
    const [lefts, tops] = [
      [x + gap, x - gap - width],
      [y - gap - height, y + gap],
    ];
    return [
      ...lefts.map((left) => [left, y - height / 2]),
      ...tops.map((top) => [x - width / 2, top]),
      ...lefts.flatMap((left) => tops.map((top) => [left, top])),
    ];
  });
  const candidates = corners.map(([wantedLeft, wantedTop]) => {
    const left = clamp(wantedLeft, MARGIN_PIXELS, element.clientWidth - width - MARGIN_PIXELS);
    const top = clamp(wantedTop, MARGIN_PIXELS, element.clientHeight - height - MARGIN_PIXELS);
    /** @param {Point} pixel */
    const isHidden = ([px, py]) =>
      Math.abs(px - left - width / 2) < width / 2 + radius &&
      Math.abs(py - top - height / 2) < height / 2 + radius;
    const cost =
      important.filter(isHidden).length * WEIGHT_OF_SUBJECT + others.filter(isHidden).length;
    return { left, top, cost };
  });
  const [{ left, top }] = candidates.sort((a, b) => a.cost - b.cost);
  note.style.left = `${left}px`;
  note.style.top = `${top}px`;
}
