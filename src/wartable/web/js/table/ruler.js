// Measures between two points. While it is out, it takes the pointer from the game.

/** @import { Drag, Hand } from "../board/gestures.js" */
/** @import { Point } from "../types.js" */
/** @import { View } from "./view.js" */

import { iconButton } from "../panels/widgets.js";

/** @implements {Hand} */
export class Ruler {
  button = iconButton("ruler", "Ruler", () => this.toggle());
  isOut = false;
  /** The end that is held while the other follows the pointer. @type {Point | undefined} */
  #start;
  /** Called with the ends of what is measured, or with none. */
  onMeasure = (/** @type {[Point, Point] | undefined} */ _ends) => {};

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.button.ariaPressed = "false";
  }

  toggle() {
    this.isOut = !this.isOut;
    this.#start = undefined;
    this.button.ariaPressed = String(this.isOut);
    this.view.board.element.classList.toggle("measuring", this.isOut);
    this.#measure();
    this.view.nameGround(this.isOut ? "Ruler" : "", this.isOut ? "Drag, or pick two points." : "");
  }

  /** @param {Point | undefined} point */
  hover(point) {
    if (point && this.#start) this.#measure([this.#start, point]);
  }

  /** @param {Point} point */
  tap(point) {
    this.view.narrate(this.#measure([this.#start ?? point, point]));
    this.#start = this.#start ? undefined : point;
  }

  /** @param {Point} start @returns {Drag} */
  grab(start) {
    this.#start = start;
    return { move: (point) => this.hover(point), drop: (point) => this.tap(point) };
  }

  back() {
    this.toggle();
  }

  /** @param {[Point, Point]} [ends] */
  #measure(ends) {
    this.onMeasure(ends);
    return this.view.board.measure(ends);
  }

  /** A hand that is this ruler while it is out, then any borrower's, and otherwise `other`. */
  over(/** @type {Hand} */ other) {
    const holder = () => /** @type {Hand} */ (this.isOut ? this : (this.view.borrower ?? other));
    /** @type {Hand} */
    const hand = {
      hover: (point) => holder().hover(point),
      tap: (point, touch) => holder().tap(point, touch),
      grab: (point, touch) => holder().grab(point, touch),
      back: () => holder().back(),
    };
    return hand;
  }
}
