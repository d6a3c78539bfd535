// What pointing, tapping and dragging on the board mean in a live game.

/** @import { Drag, Hand } from "../board/gestures.js" */
/** @import { Point } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Offer, Target } from "./selection.js" */
/** @import { Session } from "./session.js" */

import { direction, distance, pointOf } from "../plane.js";
import { Reading } from "./reading.js";
import { boardOffers, selectedPiece, selectedPieces, selects } from "./selection.js";

// How many pixels a pointer may miss by.
const MOUSE_SLACK = 10;
const TOUCH_SLACK = 22;
/** Narrower than this, in pixels, a piece is too small for a finger. */
const SPECK = 12;

/** @implements {Hand} */
export class Pointing {
  /** Where a mouse or the keyboard's cursor rests. @type {Point | undefined} */
  #resting;
  /** The facing that the player has given, if any. @type {Point | undefined} */
  #facing;

  /** @param {Session} session @param {Aim} aim */
  constructor(session, aim) {
    this.session = session;
    this.aim = aim;
    this.board = session.view.board;
    this.reading = new Reading(session.view);
  }

  get placing() {
    return this.session.stages.at(-1)?.question.placing;
  }

  /** Starts afresh for a new question, with whatever the pointer now rests on. */
  renew() {
    this.#facing = undefined;
    if (this.#resting) this.hover(this.#resting);
  }

  /** @param {Point | undefined} point */
  hover(point) {
    this.#resting = point;
    const target = point && this.#targetAt(point, false);
    this.reading.hover(point, selectedPiece(this.session.stages));
    this.board.element.classList.toggle("on-choice", Boolean(target && "choice" in target));
    this.aim.hover(target);
  }

  /** @param {Point} point @param {boolean} touch */
  tap(point, touch) {
    const { session, aim } = this;
    if (session.phase === "showing") return session.view.playback.skip();
    if (this.#isOnGhost(point, touch)) return aim.confirm();
    const target = this.#targetAt(point, touch);
    if (target && aim.pinned && !touch && "spot" in target) return void aim.pin(target);
    if (target) return void aim.pick(target, touch);
    const piece = this.board.pieceAt(point, this.#slack(touch));
    const selected = selectedPieces(session.stages);
    const isSelected = this.#meantBy(piece, touch).some((meant) => selected.includes(meant));
    if (isSelected || (piece === undefined && session.stages.length > 1)) this.back();
    else if (aim.pinned) aim.cancel();
    else this.reading.tap(point, touch);
  }

  /** @param {Point} point @param {boolean} touch @returns {Drag | undefined} */
  grab(point, touch) {
    const { session, aim } = this;
    if (session.phase !== "ready" && session.phase !== "drafting") return undefined;
    const piece = session.game.scene.pieces[this.placing?.piece ?? -1];
    const { pose, target } = aim;
    const spot = target && "spot" in target ? pointOf(target.spot) : undefined;
    const turns = this.placing?.turns;
    if (piece && pose && spot && aim.pinned) {
      const onHandle = distance(point, this.board.turnHandle(piece, pose)) < this.board.units(20);
      if (turns && onHandle) return this.#turning(spot, pointOf(pose));
      if (this.#isOnGhost(point, touch)) return this.#carrying(true);
    }
    const held = this.board.pieceAt(point, this.board.units(touch ? 6 : 0));
    const isSelected = held !== undefined && selectedPieces(session.stages).includes(held);
    const selecting = this.#offerOf(held);
    if (isSelected) return this.#carrying(touch, this.#leadOver(held, point));
    if (selecting && selects(selecting.choice)) {
      const lead = selecting.choice.joins ? this.#leadOver(held, point) : undefined;
      return this.#carrying(touch, lead, session.choose(selecting));
    }
    const canTurn = turns && !touch && !aim.pinned && aim.isLegal && spot;
    return canTurn ? this.#turning(point, pose ? pointOf(pose) : point) : undefined;
  }

  back() {
    if (this.session.phase === "showing") this.session.view.playback.skip();
    else if (this.aim.pinned) {
      this.#facing = undefined;
      this.aim.cancel();
    } else this.session.clear();
  }

  /** Turns the ghost to a facing, or a piece that has none yet where it stands. */
  face(/** @type {Point} */ facing) {
    const { target, pinned } = this.aim;
    const [own] = this.board.pointsOf([this.placing?.piece]);
    const point = target && "spot" in target ? pointOf(target.spot) : own;
    if (!point || !this.placing?.turns) return;
    this.#facing = facing;
    if (pinned || point === own) this.aim.pin(this.#spotAt(point));
    else this.aim.hover(this.#spotAt(point));
  }

  /** The facing that turning starts from. @returns {Point} */
  get facing() {
    const own = this.board.scene.pieces[this.placing?.piece ?? -1]?.pose;
    return this.#facing ?? (this.aim.pose ?? own)?.facing ?? [0, -1];
  }

  /**
   * @param {boolean} pins Whether the drop waits for a confirmation.
   * @param {Point} [lead] From the pointer to the point that it stands for.
   * @param {Promise<void>} [selecting] A quick drag can end before the server has answered this.
   * @returns {Drag}
   */
  #carrying(pins, lead, selecting) {
    const { aim } = this;
    /** @param {Point} point */
    const targetAt = ([x, y]) =>
      lead ? this.#spotAt([x + lead[0], y + lead[1]]) : this.#targetAt([x, y], pins, true);
    aim.pinned = false;
    this.#resting = undefined;
    return {
      move: (point) => aim.hover(targetAt(point)),
      drop: async (point) => {
        await selecting;
        const target = targetAt(point);
        if (target) aim.pick(target, pins);
        else aim.cancel();
      },
      cancel: () => aim.cancel(),
    };
  }

  /**
   * A point is always for the selected piece, so a group that is held elsewhere keeps its offset.
   * @param {number | undefined} held @param {Point} point @returns {Point | undefined}
   */
  #leadOver(held, [x, y]) {
    const [first, ...companions] = selectedPieces(this.session.stages);
    const [centre] = this.board.pointsOf([first]);
    if (!centre || (held === first && !companions.length)) return undefined;
    return [centre[0] - x, centre[1] - y];
  }

  /** It ends pinned, so that a drag that was meant to pan moves nobody. @returns {Drag} */
  #turning(/** @type {Point} */ spot, /** @type {Point} */ pivot) {
    /** @param {Point} point */
    const turn = (point) => {
      this.#facing = direction(pivot, point);
      this.aim.pin(this.#spotAt(spot));
    };
    return { move: turn, drop: turn };
  }

  /** @param {Point} point @param {boolean} touch */
  #isOnGhost(point, touch) {
    const { pinned, target, pose, isLegal } = this.aim;
    if (!pinned || !isLegal || !target || !("spot" in target)) return false;
    const reach = Math.max(this.board.base * 0.6, touch ? this.board.units(16) : 0);
    return [pose, target.spot].some((place) => place && distance(pointOf(place), point) < reach);
  }

  /** @param {Point} point @param {boolean} touch @returns {Target | undefined} */
  #targetAt(point, touch, carrying = false) {
    const { board, placing } = this;
    const selected = selectedPieces(this.session.stages);
    const offers = boardOffers(this.session.stages).filter(
      ({ choice }) => !selects(choice) || (!carrying && !selected.includes(choice.piece ?? -1)),
    );
    // While any point will do, a near miss on a piece is a point.
    const slack = placing ? 0 : this.#slack(touch);
    const places = offers
      .flatMap((offer) => {
        const { pose } = offer.choice;
        return pose ? [{ offer, gap: distance(board.handleOf(pose), point) }] : [];
      })
      .filter(({ gap }) => gap < board.base * (board.scene.board.grid ? 0.62 : 0.5) + slack)
      .sort((a, b) => a.gap - b.gap);
    const exact = board.pieceAt(point, 0);
    const isOnPlace =
      places.length > 0 && (exact === undefined || places[0].gap < board.base * 0.4);
    if (isOnPlace) return places[0].offer;
    const isStanding = exact !== undefined && board.scene.pieces[exact].state !== "fallen";
    const offered = offers.flatMap(({ choice }) => choice.piece ?? []);
    const piece = isStanding ? exact : board.pieceAt(point, slack, offered);
    const offer = this.#meantBy(piece, touch)
      .map((meant) => offers.find(({ choice }) => choice.piece === meant))
      .find(Boolean);
    if (offer) return offer;
    const isOnSelection = this.#meantBy(piece, touch).some((meant) => selected.includes(meant));
    return placing && (!isOnSelection || this.#facing) ? this.#spotAt(point) : undefined;
  }

  /**
   * A piece and the one that it stands in, the likelier first. A finger cannot single out a speck.
   * @param {number | undefined} piece @param {boolean} touch
   */
  #meantBy(piece, touch) {
    if (piece === undefined) return [];
    const { host, width } = this.board.scene.pieces[piece];
    if (host === undefined) return [piece];
    return touch && width < this.board.units(SPECK) ? [host, piece] : [piece, host];
  }

  /** @param {number | undefined} piece @returns {Offer | undefined} */
  #offerOf(piece) {
    if (piece === undefined) return undefined;
    return boardOffers(this.session.stages).find(({ choice }) => choice.piece === piece);
  }

  /** @param {Point} point @returns {Target} */
  #spotAt([x, y]) {
    return { level: this.session.stages.length - 1, spot: { x, y, facing: this.#facing } };
  }

  /** @param {boolean} touch */
  #slack(touch) {
    return this.board.units(touch ? TOUCH_SLACK : MOUSE_SLACK);
  }
}
