// What the player is about to choose. It asks the server what that would do, and shows the answer.

/** @import { Outlook } from "../types.js" */
/** @import { Target } from "./selection.js" */
/** @import { Session } from "./session.js" */

import { api } from "../api.js";
import { same } from "../documents.js";
import { html, redraw, set } from "../dom.js";
import { outlookOf, spoken } from "../panels/preview.js";
import { button } from "../panels/widgets.js";
import { boxOf, middleOf, pointOf } from "../plane.js";
import { placeCallout } from "./callout.js";
import { answerOf, draftTo, selectedPiece, selects } from "./selection.js";

export class Aim {
  /** @type {Target | undefined} */
  target;
  /** A pinned aim stays where it is until it is confirmed or cancelled. */
  pinned = false;
  /** The last reply, and what it was about. @type {{ target: Target, outlook: Outlook } | undefined} */
  #seen;
  /** @type {Promise<void> | undefined} */
  #asking;
  #floating = html("div.preview.floating", { hidden: true });
  #docked = html("div.docked", { hidden: true });

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.view = session.view;
    this.view.window.append(this.#floating);
    this.view.actions.append(this.#docked);
    this.view.board.onMove = () => this.#placeFloating();
  }

  /** Where the ghost stands. */
  get pose() {
    const target = this.#seen?.target;
    return (
      this.#seen?.outlook.preview?.pose ??
      (target && "choice" in target ? target.choice.pose : undefined)
    );
  }

  /** Whether the server has accepted what is aimed at. */
  get isLegal() {
    return this.#seen?.outlook.refusal === null;
  }

  /** @param {Target | undefined} target */
  hover(target) {
    if (!this.pinned) this.#aim(target);
  }

  /** @param {Target} target */
  pin(target) {
    this.pinned = true;
    this.view.openTab("actions");
    this.view.playback.clearTray();
    return this.#aim(target);
  }

  cancel() {
    this.pinned = false;
    this.#aim(undefined);
  }

  confirm() {
    if (this.target) this.session.choose(this.target);
  }

  /**
   * Chooses. A finger cannot hover, so its first tap only shows what a commit would do.
   * @param {Target} target @param {boolean} touch
   */
  async pick(target, touch) {
    if (this.session.phase === "ready" && touch && ("spot" in target || target.choice.commits)) {
      const isSecondTap = this.pinned && isSame(target, this.target);
      if (!isSecondTap) {
        await this.pin(target);
        if (this.#hasContent || !this.#seen || !isSame(target, this.target)) return;
      }
    }
    await this.session.choose(target);
  }

  /** Whether there is anything to see before committing. */
  get #hasContent() {
    if (!this.#seen) return false;
    const { target, outlook } = this.#seen;
    const onBoard = "spot" in target || target.choice.pose || target.choice.piece !== undefined;
    return Boolean(onBoard || outlook.preview || outlook.refusal);
  }

  /** @param {Target | undefined} target */
  #aim(target) {
    if (target && this.session.phase !== "ready") return;
    if (!isSame(target, this.target)) this.target = target;
    // A ghost stays until the next reply moves it, or it would flicker.
    if (!this.#fits(this.#seen?.target)) this.#seen = undefined;
    this.#draw();
    if (this.#isUnanswered) this.#asking ??= this.#ask();
    return this.#asking;
  }

  get #isUnanswered() {
    return this.target !== undefined && this.target !== this.#seen?.target;
  }

  /** Whether a reply about `other` may be shown. @param {Target | undefined} other */
  #fits(other) {
    const { target } = this;
    return Boolean(target && other && (target === other || ("spot" in target && "spot" in other)));
  }

  /** One request at a time, always about the latest target. */
  async #ask() {
    while (this.target && this.#isUnanswered) {
      const { target } = this;
      const { game, stages } = this.session;
      const outlook = await api
        .preview(game, draftTo(stages, target.level), answerOf(target))
        .catch((error) => ({ preview: null, refusal: String(error.message) }));
      if (stages !== this.session.stages) {
        if (target === this.target) this.cancel();
      } else if (this.#fits(target)) {
        this.#seen = { target, outlook };
        this.#draw();
      }
    }
    this.#asking = undefined;
  }

  #draw() {
    const { board, glossary } = this.view;
    const { target } = this;
    const outlook = this.#seen?.outlook;
    const pointed = target && "choice" in target ? target.choice.piece : undefined;
    board.pieces.point(pointed);
    const ghost = this.#ghost();
    const isAiming = this.session.stages.at(-1)?.question.placing?.ghost === false;
    board.foresee(outlook?.preview?.shapes ?? [], ghost && { ...ghost, isAiming });
    const verdict = this.isLegal ? "legal" : "refused";
    set(board.element, {
      "data-aim": target && (this.#seen?.target === target ? verdict : "asking"),
    });

    const content =
      outlook && (outlook.preview || outlook.refusal) ? outlookOf(outlook, glossary) : [];
    const isDocked = this.pinned && this.#hasContent;
    this.#docked.hidden = !isDocked;
    this.#floating.hidden = this.pinned || content.length === 0;
    if (isDocked) this.#dock(content);
    else redraw(this.#floating, content);
    this.#floating.classList.toggle("wide", Boolean(outlook?.preview?.bars.length));
    this.#placeFloating();
    if (outlook) this.view.narrate(spoken(outlook));
  }

  /** @param {(HTMLElement | false)[]} content */
  #dock(content) {
    const { target } = this;
    const label = html("h2", target && "choice" in target ? target.choice.label : "Here?");
    const isPlace = target && "spot" in target;
    const advice = this.isLegal ? "Confirm, or pick another place." : "Pick another place.";
    const next = isPlace && html("p.note.tone-neutral", advice);
    const cancel = button("Cancel", () => this.cancel());
    const confirm = button("Confirm", () => this.confirm(), "primary", { disabled: !this.isLegal });
    const preview = html("div.preview", { tabindex: 0 }, content.length ? content : label, next);
    redraw(this.#docked, preview, html("div.footer", cancel, confirm));
  }

  #ghost() {
    const { stages, game } = this.session;
    const piece = game.scene.pieces[selectedPiece(stages) ?? -1];
    const target = this.#seen?.target;
    if (!piece || !target || ("choice" in target && selects(target.choice))) return undefined;
    const { path, others } = this.#seen?.outlook.preview ?? {};
    if (!("spot" in target)) return this.pose && { piece, pose: this.pose, path, others };
    const facing = target.spot.facing ?? piece.pose?.facing ?? [0, -1];
    const turnable = this.pinned && this.isLegal && stages.at(-1)?.question.placing?.turns;
    const pose = this.pose ?? { ...target.spot, facing };
    return { piece, pose, path, others, turnable, refused: !this.isLegal };
  }

  #placeFloating() {
    const { board } = this.view;
    const target = this.#seen?.target;
    if (this.#floating.hidden || !target) return;
    const place = this.pose ?? ("spot" in target ? target.spot : undefined);
    const pointed = "choice" in target ? target.choice.piece : undefined;
    const pieces = board.pointsOf([pointed, selectedPiece(this.session.stages)]);
    pieces.push(...Object.values(this.#seen?.outlook.preview?.others ?? {}).map(pointOf));
    const shapes = this.#seen?.outlook.preview?.shapes ?? [];
    const dangers = shapes.filter(({ style }) => style === "danger");
    pieces.push(...dangers.flatMap(middlesOf));
    const lit = ("choice" in target && target.choice.shapes) || [];
    const marks = [...shapes, ...lit].flatMap(middlesOf);
    placeCallout(this.#floating, board, place ? [pointOf(place), ...pieces] : pieces, marks);
  }
}

/** @param {import("../types.js").Shape} shape */
const middlesOf = ({ rings }) => rings.map((ring) => middleOf(boxOf(ring)));

/** @param {Target | undefined} a @param {Target | undefined} b */
function isSame(a, b) {
  if (!a || !b) return a === b;
  return a.level === b.level && same(answerOf(a), answerOf(b));
}
