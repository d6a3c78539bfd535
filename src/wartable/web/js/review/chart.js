// Each side's chance of winning through the game. It is also the replay's slider.

/** @import { CostlyDecision, Review } from "../types.js" */
/** @import { Player } from "./player.js" */

import { fill, html, set, sideClass, svg } from "../dom.js";
import { crest } from "../panels/widgets.js";

/** As a share of the chart's, on a phone. */
const PIN_WIDTH = 0.04;

export class Chart {
  #plot = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #pins = html("div.pins");
  #cursor = html("div.now");
  /** @type {HTMLElement[]} */
  #figures;
  /**
   * The sides' shares are stacked, with side 0 lowest. Each line between two of them has its
   * height once each number of events has been shown. @type {number[][]}
   */
  #lines = [];

  /** @param {Player} player @param {string[]} sides */
  constructor(player, sides) {
    this.player = player;
    this.sides = sides;
    this.#figures = sides.map(() => html("b"));
    const [first, ...rest] = this.#figures.map((figure, side) =>
      html("span", { class: sideClass(side) }, crest(side), html("span", sides[side]), figure),
    );
    const heading = html("small", "Chance of winning");
    this.element = html(
      "figure.chances",
      rest.length > 1
        ? html("figcaption.many", heading, first, rest)
        : html("figcaption", first, heading, rest),
      html("div.plot", this.#plot, this.#pins, this.#cursor, player.slider),
    );
  }

  /** @param {NonNullable<Review["chances"]>[]} bySide The last side's may be left out. */
  draw(bySide) {
    const { player } = this;
    const last = player.events.length;
    const counts = Array.from({ length: last + 1 }, (_, count) => count);
    this.#lines = [];
    for (const points of bySide.slice(0, this.sides.length - 1)) {
      const known = new Map(points.map(({ event, chance }) => [player.countAt(event), chance]));
      const below = this.#lines.at(-1);
      let chance = points[0].chance;
      const heights = counts.map((count) => {
        chance = known.get(count) ?? chance;
        return chance + (below?.[count] ?? 0);
      });
      this.#lines.push(heights);
    }
    /** @type {(side: number, edge: number) => string[]} */
    const edge = (side, at) => counts.map((count) => `${count} ${1 - this.#band(side, count)[at]}`);
    const shares = this.sides.map((_, side) => {
      const outline = [...edge(side, 1), ...edge(side, 0).reverse()];
      return svg("path", { class: `share ${sideClass(side)}`, d: `M${outline.join("L")}z` });
    });
    fill(
      set(this.#plot, { viewBox: `0 0 ${Math.max(1, last)} 1` }),
      shares,
      shares.length === 2 && svg("path.even", { d: `M0 .5H${last}` }),
      this.#lines.map((_, side) => svg("path.course", { d: `M${edge(side, 1).join("L")}` })),
    );
    this.follow();
  }

  /** Numbers the decisions on the line. @param {CostlyDecision[]} regrets */
  pin(regrets) {
    /** @type {(other: CostlyDecision, count: number) => boolean} */
    const isNear = ({ after }, count) =>
      Math.abs(this.player.countAt(after) - count) < PIN_WIDTH * this.player.events.length;
    const pins = regrets.map(({ after, side }, rank) => {
      const pin = html("span", { class: `rank ${sideClass(side)}` }, String(rank + 1));
      const count = this.player.countAt(after);
      pin.style.left = this.#across(count);
      const [low, high] = this.#band(side, count);
      const chance = this.#lines.length > 1 ? (low + high) / 2 : this.#lines[0][count];
      // Pins that would cover each other are stacked toward the middle.
      const covered = regrets.slice(0, rank).filter((other) => isNear(other, count)).length;
      const lift = covered * (chance < 0.5 ? 1.1 : -1.1);
      pin.style.bottom = `calc(clamp(0.6rem, ${100 * chance}%, 100% - 0.6rem) + ${lift}rem)`;
      return pin;
    });
    fill(this.#pins, pins);
  }

  /** Moves to where the replay has got. */
  follow() {
    const { shown, slider } = this.player;
    this.#cursor.style.left = this.#across(shown);
    if (!this.#lines.length) return;
    const figures = this.sides.map((_, side) => {
      const [low, high] = this.#band(side, shown);
      return `${Math.round(100 * high) - Math.round(100 * low)}%`;
    });
    for (const [side, figure] of figures.entries()) this.#figures[side].textContent = figure;
    const chances = figures.map((figure, side) => `${this.sides[side]} ${figure}`);
    set(slider, { "aria-valuetext": `Event ${shown}: ${chances.join(", ")}` });
  }

  /** From where to where a side's share reaches. @param {number} side @param {number} count */
  #band(side, count) {
    return [this.#lines[side - 1]?.[count] ?? 0, this.#lines[side]?.[count] ?? 1];
  }

  /** @param {number} count */
  #across(count) {
    return `${(100 * count) / Math.max(1, this.player.events.length)}%`;
  }
}
