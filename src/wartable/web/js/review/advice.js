// Shows on the board what the computer would do.

/** @import { Action, Shape } from "../types.js" */
/** @import { View } from "../table/view.js" */

import { pointOf } from "../plane.js";

/** With no action, it clears the marks. @param {View} view @param {Action} [action] */
export function showAdvice({ board }, action) {
  const piece = board.scene.pieces[action?.piece ?? -1];
  const end = action?.pose ?? board.scene.pieces[action?.target ?? -1]?.pose;
  /** @type {Shape[]} */
  const arrows =
    piece?.pose && end && (end.x !== piece.pose.x || end.y !== piece.pose.y)
      ? [{ form: "arrow", style: "intent", rings: [[pointOf(piece.pose), pointOf(end)]] }]
      : [];
  board.foresee(arrows, piece && action?.pose && { piece, pose: action.pose });
  if (!action) return;
  board.pieces.highlight(new Map().set(action.target, "target").set(action.piece, "acting"));
  board.camera.reveal([...board.pointsOf([action.piece]), ...(end ? [pointOf(end)] : [])]);
}
