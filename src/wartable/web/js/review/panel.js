// The review beside a replay. It fills in while the server works it out.

/** @import { CostlyDecision, Review, WholeGame } from "../types.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Player } from "./player.js" */

import { messageOf, request } from "../api.js";
import { pause } from "../board/motion.js";
import { fill, html } from "../dom.js";
import { button } from "../panels/widgets.js";
import { luckSection } from "./luck.js";
import { Regrets } from "./regrets.js";

/** A guest who asked faster than this would run out of requests. */
const SHORTEST_ROUND_MILLISECONDS = 500;

export class ReviewPanel {
  #luck = html("div");
  #decisions = html("div");
  #status = html("div.working");
  element = html("div.findings", this.#luck, this.#decisions, this.#status);
  /** @type {Regrets | undefined} */
  regrets;

  /**
   * @param {WholeGame} game @param {Player} player @param {Chart} chart @param {number} side
   * @param {((regret: CostlyDecision) => unknown) | undefined} playOn
   */
  constructor(game, player, chart, side, playOn) {
    this.game = game;
    this.player = player;
    this.chart = chart;
    this.side = side;
    this.playOn = playOn;
  }

  async load() {
    const { leaving } = this.player.view;
    /** @type {Review} */
    let review = { progress: 0 };
    try {
      while (review.progress < 1 && !leaving.aborted) {
        const bar = html("progress", { value: review.progress });
        fill(this.#status, html("label.quiet", "Reviewing the game…", bar));
        const rested = pause(SHORTEST_ROUND_MILLISECONDS, leaving);
        review = await request("POST", `games/${this.game.id}/review`, {});
        this.#show(review);
        if (review.progress < 1) await rested;
      }
      fill(this.#status, Boolean(review.skipped) && html("small", skipping(review.skipped)));
    } catch (error) {
      const again = button("Try again", () => this.load());
      const cause = html("p", { role: "alert" }, `The review stopped. ${messageOf(error)}`);
      fill(this.#status, cause, again);
    }
  }

  /** @param {Review} review */
  #show({ chances, luck, costliest, by_side: bySide }) {
    const { player, chart } = this;
    if (chances) chart.draw(bySide?.map((side) => side.chances) ?? [chances]);
    if (luck && !this.#luck.firstChild) {
      // Of more than two sides, one is set against all the rest.
      const pair = bySide ? [this.side, -1] : [0, 1];
      const names = pair.map((side) => chart.sides[side] ?? "the others");
      fill(this.#luck, luckSection(bySide?.[this.side].luck ?? luck, names, pair, player));
    }
    if (costliest) {
      this.regrets = new Regrets(costliest, this.side, player, chart, this.playOn);
      fill(this.#decisions, this.regrets.element);
    }
  }
}

/** @param {number | undefined} count */
const skipping = (count) =>
  `The rules have changed since this game, so the review leaves out ${count} of its steps.`;
