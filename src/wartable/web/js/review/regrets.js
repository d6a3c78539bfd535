// A side's costliest decisions, each with what the computer would have done.

/** @import { CostlyDecision } from "../types.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Player } from "./player.js" */

import { fill, html, set, sideClass } from "../dom.js";
import { button, numbered, segments } from "../panels/widgets.js";
import { showAdvice } from "./advice.js";
import { points } from "./luck.js";

export class Regrets {
  #list = html("ol");

  /**
   * @param {CostlyDecision[][]} costliest For each side. @param {number} side The one to show first.
   * @param {Player} player @param {Chart} chart
   * @param {((regret: CostlyDecision) => unknown) | undefined} playOn
   */
  constructor(costliest, side, player, chart, playOn) {
    this.player = player;
    this.chart = chart;
    this.playOn = playOn;

    this.element = html(
      "section.regrets",
      html("h3", "Costliest decisions"),
      segments("Whose decisions", numbered(chart.sides), side, (each) =>
        this.#show(costliest[each]),
      ),
      this.#list,
    );
    this.#show(costliest[side]);
  }

  /** None is the current one any longer. */
  release() {
    for (const item of this.#list.children) set(item, { "aria-current": false });
  }

  /** @param {CostlyDecision[]} regrets */
  #show(regrets) {
    const none = html("li.quiet", "The computer finds nothing clearly better.");
    fill(this.#list, regrets.length ? regrets.map((each, rank) => this.#item(each, rank)) : none);
    this.chart.pin(regrets);
  }

  /** @param {CostlyDecision} regret @param {number} rank */
  #item(regret, rank) {
    const { player, playOn } = this;
    const visit = async () => {
      await player.seek(player.countAt(regret.after));
      showAdvice(player.view, regret.better);
      player.view.say(`Better: ${regret.better.text}`, regret.side);
      set(item, { "aria-current": "true" });
    };
    const cost = points(regret.cost);
    const summary = html(
      "button.regret",
      { onclick: visit },
      html("span", { class: `rank ${sideClass(regret.side)}` }, String(rank + 1)),
      html("span", regret.played.text),
      html("b", { title: `It cost about ${cost} in 100 of the chance of winning.` }, `−${cost}`),
      html("span.better", html("b", "Better: "), regret.better.text, [
        html("small", regret.reason),
      ]),
    );

    /** @type {HTMLLIElement} */
    const item = html(
      "li",
      summary,
      playOn && button("Try it again from here", () => playOn(regret)),
    );
    return item;
  }
}
