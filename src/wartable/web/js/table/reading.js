// Pointing at things only to read about them.

/** @import { Hand } from "../board/gestures.js" */
/** @import { Point } from "../types.js" */
/** @import { View } from "./view.js" */

/** @implements {Hand} */
export class Reading {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {Point | undefined} point @param {number} [selected] Whose card to go back to. */
  hover(point, selected) {
    const { board } = this.view;
    const piece = point && board.pieceAt(point, 0);
    const terrain = point && board.terrainAt(point);
    const marker = point && board.markerAt(point);
    const subject = piece ?? (point && selected);
    if (subject !== undefined) this.view.inspect(subject);
    if (marker) this.view.nameGround(marker.name);
    else this.view.nameGround(terrain?.name, terrain?.note);
  }

  /** @param {Point} point @param {boolean} touch */
  tap(point, touch) {
    const { board } = this.view;
    const subject = board.pieceAt(point, board.units(touch ? 14 : 4)) ?? board.terrainAt(point);
    this.view.nameGround(board.markerAt(point)?.name);
    if (subject !== undefined) this.view.inspect(subject);
    this.view.openTab(subject === undefined ? "actions" : "card");
  }

  grab() {
    return undefined;
  }

  back() {}
}
